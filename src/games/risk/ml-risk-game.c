#include "config.h"

#include "games/risk/ml-risk-game.h"

#include <glib/gi18n.h>

#include "base/ml-decode.h"
#include "games/conquer/model/ml-conquer.h"
#include "games/risk/ml-risk-formats.h"
#include "games/risk/ml-risk-text.h"

/* The first section counts too, so that the reader can explain a file that is cut off. */
static gboolean
recognise_conquest (GFile *file, GBytes *content)
{
  return ml_risk_has_section (content, (const char *[]){ "territories", NULL })
         || (ml_risk_has_section (content, (const char *[]){ "map", NULL })
             && !ml_risk_has_section (content, (const char *[]){ "countries", "borders", NULL }));
}

static gboolean
recognise_domination (GFile *file, GBytes *content)
{
  return ml_risk_has_section (content, (const char *[]){ "countries", "borders", "files", NULL });
}

/* The readers know no encoding but UTF-8 and the games' own. */
static GBytes *
apply_encoding (const MlInput *input, GError **error)
{
  g_autoptr (GString) text = NULL;
  guint misfit_line;

  if (input->encoding == NULL)
    return g_bytes_ref (input->content);

  text = ml_decode (input->content, input->encoding, &misfit_line);
  if (misfit_line == 0)
    return g_string_free_to_bytes (g_steal_pointer (&text));
  ml_refuse_misfit (error, input->encoding, misfit_line);
  return NULL;
}

static MlMap *
read_conquest (const MlInput *input, MlNotices *notices, GError **error)
{
  g_autoptr (GBytes) content = apply_encoding (input, error);

  return content != NULL ? ml_conquest_read (input->file, content, notices, error) : NULL;
}

static MlMap *
read_domination (const MlInput *input, MlNotices *notices, GError **error)
{
  g_autoptr (GBytes) content = apply_encoding (input, error);

  return content != NULL ? ml_domination_read (input->file, content, notices, error) : NULL;
}

static const MlFormat conquest_format = {
  .id = "conquest",
  .label = N_ ("Conquest"),
  .extension = "map",
  .game = &ml_conquer_game,
  .is_lossy = TRUE,
  .recognise = recognise_conquest,
  .read = read_conquest,
  .write = ml_conquest_write,
  .list_parts = ml_conquest_list_parts,
};

static const MlFormat domination_format = {
  .id = "domination",
  .label = N_ ("Domination"),
  .extension = "map",
  .game = &ml_conquer_game,
  .is_lossy = TRUE,
  .recognise = recognise_domination,
  .read = read_domination,
  .write = ml_domination_write,
  .list_parts = ml_domination_list_parts,
};

const MlGame ml_risk_game = {
  .formats = (const MlFormat *const[]){ &conquest_format, &domination_format, NULL },
};
