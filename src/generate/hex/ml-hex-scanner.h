#pragma once

#include "base/ml-notices.h"

G_BEGIN_DECLS

/* Cuts a hex script into tokens. After an error it stays at ML_TOKEN_END, so that every loop of
 * the parser ends by itself. */

/* Any other token is its own character; the end of a line is '\n'. */
enum
{
  ML_TOKEN_END,
  ML_TOKEN_WORD = 256,
  ML_TOKEN_STRING,
  ML_TOKEN_INTEGER,
  ML_TOKEN_DECIMAL,
};

typedef struct
{
  int token;
  char *text;
  double number;
  guint line;

  const char *rest;
  guint n_tokens;
  MlNotices *notices;
  GError *error;
} MlHexScanner;

void ml_hex_scanner_init (MlHexScanner *self, const char *text, MlNotices *notices);
void ml_hex_scanner_clear (MlHexScanner *self);
void ml_hex_scanner_advance (MlHexScanner *self);

/* Each passes the token if it is the one given. A word matches in any case. */
gboolean ml_hex_scanner_take (MlHexScanner *self, int token);
gboolean ml_hex_scanner_take_word (MlHexScanner *self, const char *word);
/* Fails unless the token is the character @token. */
void ml_hex_scanner_expect (MlHexScanner *self, char token);
/* Fails unless the token is a whole number. */
int ml_hex_scanner_expect_integer (MlHexScanner *self);

/* Whether the line ends here, or another statement begins. */
gboolean ml_hex_scanner_at_statement_end (MlHexScanner *self);

void ml_hex_scanner_report (MlHexScanner *self, MlLevel level, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
#define ml_hex_scanner_warn(self, ...) ml_hex_scanner_report (self, ML_LEVEL_WARNING, __VA_ARGS__)
#define ml_hex_scanner_fail(self, ...) ml_hex_scanner_report (self, ML_LEVEL_ERROR, __VA_ARGS__)
/* @expected is a whole sentence; what was found follows it. */
void ml_hex_scanner_fail_here (MlHexScanner *self, const char *expected);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MlHexScanner, ml_hex_scanner_clear)

G_END_DECLS
