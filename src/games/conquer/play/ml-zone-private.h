#pragma once

#include "games/conquer/play/ml-rulebook.h"

G_BEGIN_DECLS

/* Fills in the zones of a rulebook whose lands are ready. */
void ml_rulebook_read_zones (MlRulebook *rules);
void ml_zone_clear (MlZone *zone);

/* The slot that @member of @owner names. If it names none, that is noted as left out. */
guint ml_rulebook_resolve (MlRulebook *rules, const MlItem *owner, const MlMember *member);

#define ml_rulebook_leave_out(rules, origin, ...)                                                  \
  ml_notices_add ((rules)->left_out, ML_LEVEL_WARNING, NULL, (origin).line, __VA_ARGS__)

G_END_DECLS
