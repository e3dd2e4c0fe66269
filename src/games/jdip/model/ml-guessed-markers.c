/* Two graphics of one board may differ in size, crop and projection. A point is carried by their
 * sizes, and corrected by how far that misses the known provinces, with inverse distance weighting
 * (Shepard's method). */

#include "config.h"

#include "games/jdip/model/ml-guessed-markers.h"

#include <math.h>

#include "model/ml-markers.h"

static MlPoint
scale (MlPoint point, const MlSheet *from, const MlSheet *to)
{
  return (MlPoint){ point.x * to->plain_size.width / from->plain_size.width,
                    point.y * to->plain_size.height / from->plain_size.height };
}

static MlPoint
carry (MlMap *map, MlId newcomer, MlPoint point, const MlSheet *from, const MlSheet *to)
{
  MlPoint scaled = scale (point, from, to);
  MlPoint miss = { 0, 0 };
  double total = 0;
  MlPoint here, there;

  ML_FOR_EACH_PROVINCE (known, map, from->board)
    if (known->place.item.id != newcomer
        && ml_map_get_centre (map, &known->place, from->item.id, ML_POINT_UNIT, &here)
        && ml_map_get_centre (map, &known->place, to->item.id, ML_POINT_UNIT, &there))
      {
        double weight = pow (ml_point_distance (here, point) + 1, -3);

        miss.x += weight * (there.x - scale (here, from, to).x);
        miss.y += weight * (there.y - scale (here, from, to).y);
        total += weight;
      }
  if (total > 0)
    scaled = (MlPoint){ scaled.x + miss.x / total, scaled.y + miss.y / total };
  return (MlPoint){ round (CLAMP (scaled.x, 0, to->plain_size.width)),
                    round (CLAMP (scaled.y, 0, to->plain_size.height)) };
}

void
ml_edit_guess_markers (MlEdit *edit, MlId province, MlId sheet)
{
  MlMap *map = ml_edit_get_map (edit);
  const MlSheet *from = ml_map_get_sheet (map, sheet);
  MlPoint point;

  if (!ml_map_get_centre (map, ml_map_get_place (map, province), sheet, ML_POINT_UNIT, &point))
    return;

  ML_FOR_EACH_ITEM (MlSheet, to, map, ML_KIND_SHEET)
    if (to != from && to->board == from->board)
      {
        ml_edit_set_centre (edit, province, to->item.id, ML_POINT_UNIT,
                            carry (map, province, point, from, to));
        ml_edit_set_guessed (edit, to->item.id, province, TRUE);
      }
}

void
ml_edit_set_guessed (MlEdit *edit, MlId sheet, MlId province, gboolean is_guessed)
{
  GArray *guesses = ((const MlPluginSheet *) ml_map_get (ml_edit_get_map (edit), sheet))->guesses;
  const MlMention *found = ml_mentions_find (guesses, province);

  if (is_guessed && found == NULL)
    g_array_append_vals (((MlPluginSheet *) ml_edit_modify (edit, sheet))->guesses,
                         &(MlMention){ ML_REF (province, ML_KIND_PLACE) }, 1);
  else if (!is_guessed && found != NULL)
    {
      gsize index = found - &g_array_index (guesses, MlMention, 0);

      g_array_remove_index (((MlPluginSheet *) ml_edit_modify (edit, sheet))->guesses, index);
    }
}

void
ml_edit_keep_guesses (MlEdit *edit, MlMap *before)
{
  MlMap *map = ml_edit_get_map (edit);
  MlPoint then, now;

  ML_FOR_EACH_ITEM (MlPluginSheet, old, before, ML_KIND_SHEET)
    ML_FOR_EACH (const MlMention, guess, old->guesses)
      {
        MlId sheet = old->sheet.item.id;

        if (ml_map_get_centre (map, ml_map_get_place (map, guess->ref.id), sheet, 0, &now)
            && ml_map_get_centre (before, ml_map_get_place (before, guess->ref.id), sheet, 0, &then)
            && ml_point_distance (then, now) < 0.1)
          ml_edit_set_guessed (edit, sheet, guess->ref.id, TRUE);
      }
}
