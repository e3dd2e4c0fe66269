#pragma once

#include "games/conquer/review/ml-rules-sheet.h"

G_BEGIN_DECLS

/* What the files that fill a rules sheet share. */

typedef struct
{
  MlMap *map;
  GPtrArray *lines;
  GHashTable *unexplained; /* the ids of the helpers that no line has spelt out yet */
} MlRulesDraft;

void ml_rules_line_free (gpointer line);

MlRulesLine *ml_rules_draft_add (MlRulesDraft *draft, MlTopic topic, const char *subject);
/* A line under the title of @group, about all its territories. */
MlRulesLine *ml_rules_draft_add_group (MlRulesDraft *draft, MlTopic topic, const MlGroup *group);

/* Adds one more sentence to @line. */
void ml_rules_line_say (MlRulesLine *line, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* If @id is a helper, says in @line what it stands for, and so for the helpers within it. */
void ml_rules_draft_explain (MlRulesDraft *draft, MlRulesLine *line, MlId id);

/* The names of the components that count towards holding @group. */
GPtrArray *ml_group_list_component_names (MlMap *map, const MlGroup *group);

G_END_DECLS
