#pragma once

#include "render/ml-scene.h"

G_BEGIN_DECLS

/* A whole Conquer Club map in plain sentences, grouped as a legend would be. Ordinary two-way
 * borders are left to the picture. */

typedef enum
{
  ML_TOPIC_INCOME,
  ML_TOPIC_BONUSES,
  ML_TOPIC_ONE_WAY,
  ML_TOPIC_CONDITIONS,
  ML_TOPIC_BOMBARDMENTS,
  ML_TOPIC_TROOPS,
  ML_TOPIC_POSITIONS,
  ML_TOPIC_GOALS,
} MlTopic;

typedef struct
{
  MlTopic topic;
  char *subject;
  gboolean is_titled; /* the subject stands before the sentence, rather than in it */
  GString *sentence;
  MlId group;     /* the continent, rule, position or goal that it tells of, or 0 */
  GArray *places; /* MlId: the territories that it is about */
  GArray *links;  /* MlLinkKey */
} MlRulesLine;

/* A GPtrArray of MlRulesLine, topic by topic. */
GPtrArray *ml_rules_sheet_new (MlMap *map);

const char *ml_topic_get_title (MlTopic topic);
/* For scripts. */
const char *ml_topic_get_name (MlTopic topic);

/* The sentence after its title, if it has one: as plain text, and as Pango markup. The second is
 * cut after @max_length characters. */
char *ml_rules_line_dup_text (const MlRulesLine *line);
char *ml_rules_line_dup_markup (const MlRulesLine *line, glong max_length);

static inline gboolean
ml_rules_sheet_starts_topic (GPtrArray *sheet, guint index)
{
  const MlRulesLine *const *lines = (gpointer) sheet->pdata;

  return index == 0 || lines[index]->topic != lines[index - 1]->topic;
}

G_END_DECLS
