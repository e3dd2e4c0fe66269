/* Checks the pictures, and where the army numbers stand on each. Overlapping numbers are found
 * with a spatial hash whose cells are the size of one number. */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "games/conquer/checks/ml-conquer-checks.h"
#include "model/ml-markers.h"

static const MlCheck off_image = { "off-image", ML_LEVEL_WARNING, N_ ("Numbers off the picture") };
static const MlCheck image_size = { "image-size", ML_LEVEL_WARNING,
                                    N_ ("Pictures over the size limit") };
static const MlCheck numbers_overlap = { "numbers-overlap", ML_LEVEL_WARNING,
                                         N_ ("Numbers that overlap") };

/* The box of "888", and how far it reaches left of the marker's centre. */
#define BOX_WIDTH 24
#define BOX_HEIGHT 12
#define BOX_LEFT 8

typedef struct
{
  MlPoint centre;
  MlId next_in_cell;
  gboolean reported_off_image;
  gboolean reported_overlap;
} Spot;

typedef struct
{
  MlProblems *problems;
  MlMap *map;
  Spot *spots; /* by id */

  MlSheetSize size;
  MlId sheet;
  MlSize bounds;
  GHashTable *cells; /* the latest place in each cell of a grid of boxes */
} Checker;

static gboolean
exceeds (MlSize size, MlSize limit)
{
  return size.width > limit.width || size.height > limit.height;
}

static char *
describe_size (MlSize size)
{
  return g_strdup_printf ("%d×%d", (int) size.width, (int) size.height);
}

static void
check_picture (Checker *checker)
{
  static const char *const sentences[][2] = {
    [ML_SHEET_SMALL] = { N_ ("The small picture is %s. Shrink it to %s, or get special permission."),
                         N_ ("The small picture is %s, too large even with special permission. Shrink it to %s.") },
    [ML_SHEET_LARGE] = { N_ ("The large picture is %s. Shrink it to %s, or get special permission."),
                         N_ ("The large picture is %s, too large even with special permission. Shrink it to %s.") },
  };
  MlSize size = ml_map_get_picture_size (checker->map, checker->sheet);
  gboolean hopeless = exceeds (size, ml_conquer_get_size_limit (checker->size, TRUE));
  MlSize limit = ml_conquer_get_size_limit (checker->size, FALSE);
  g_autofree char *size_text = describe_size (size);
  g_autofree char *limit_text = describe_size (limit);

  if (exceeds (size, limit))
    ml_problems_add_sentence (checker->problems, &image_size, checker->sheet,
                              ml_conquer_get_settings (checker->map)->item.origin,
                              _ (sentences[checker->size][hopeless]),
                              ML_NAMES (size_text, limit_text))
        ->sheet = checker->sheet;
}

static void
move_number (MlEdit *edit, const MlProblem *problem, const MlFix *fix)
{
  ml_edit_set_centre (edit, problem->subject, problem->sheet, 0, *(const MlPoint *) fix->data);
}

static void
check_bounds (Checker *checker, const MlPlace *place)
{
  Spot *spot = &checker->spots[place->item.id];
  MlPoint inside = {
    MAX (BOX_LEFT, MIN (spot->centre.x, checker->bounds.width - (BOX_WIDTH - BOX_LEFT))),
    MAX (BOX_HEIGHT / 2.0, MIN (spot->centre.y, checker->bounds.height - BOX_HEIGHT / 2.0))
  };
  const MlMarker *marker;
  MlProblem *problem;

  if (spot->reported_off_image || (inside.x == spot->centre.x && inside.y == spot->centre.y))
    return;

  spot->reported_off_image = TRUE;
  marker = ml_place_find_marker (place, checker->sheet, 0);
  problem = ml_problems_add (
      checker->problems, &off_image, place->item.id,
      inside.x != spot->centre.x ? marker->x.origin : marker->y.origin,
      checker->size == ML_SHEET_SMALL
          ? _ ("An 888 on “%s” would leave the small picture. Move the number inside.")
          : _ ("An 888 on “%s” would leave the large picture. Move the number inside."),
      ml_problems_name (checker->problems, place->item.id));
  problem->sheet = checker->sheet;
  ml_problem_offer (problem, (MlFix){ move_number, _ ("Move Inside"),
                                      .data = ml_problems_keep_data (checker->problems, &inside,
                                                                     sizeof inside) });
}

static gpointer
get_cell (MlPoint centre, int right, int down)
{
  guint column = (int) floor (centre.x / BOX_WIDTH) + right;
  guint row = (int) floor (centre.y / BOX_HEIGHT) + down;

  return GUINT_TO_POINTER (column * 65599 + row);
}

/* Boxes in one cell always overlap. So only the first in a cell has to look at the cells round it,
 * and the search stays linear however crowded the map. */
static MlId
find_overlap (Checker *checker, MlPoint centre)
{
  static const int steps[] = { 0, -1, 1 };

  for (guint i = 0; i < 9; i++)
    for (MlId id = GPOINTER_TO_UINT (
             g_hash_table_lookup (checker->cells, get_cell (centre, steps[i % 3], steps[i / 3])));
         id != 0; id = checker->spots[id].next_in_cell)
      if (fabs (checker->spots[id].centre.x - centre.x) < BOX_WIDTH
          && fabs (checker->spots[id].centre.y - centre.y) < BOX_HEIGHT)
        return id;
  return 0;
}

static void
check_overlap (Checker *checker, const MlItem *item, const char *sentence)
{
  Spot *spot = &checker->spots[item->id];
  MlId other = spot->reported_overlap ? 0 : find_overlap (checker, spot->centre);
  gpointer cell = get_cell (spot->centre, 0, 0);
  MlProblem *problem;

  spot->next_in_cell = GPOINTER_TO_UINT (g_hash_table_lookup (checker->cells, cell));
  g_hash_table_insert (checker->cells, cell, GUINT_TO_POINTER (item->id));
  if (other == 0)
    return;

  spot->reported_overlap = TRUE;
  problem = ml_problems_add_sentence (checker->problems, &numbers_overlap, item->id, item->origin,
                                      sentence,
                                      ML_NAMES (ml_problems_name (checker->problems, item->id),
                                                ml_problems_name (checker->problems, other)));
  problem->other = other;
  problem->sheet = checker->sheet;
}

static void
check_sheet (Checker *checker, MlSheetSize size)
{
  g_autoptr (GHashTable) cells = g_hash_table_new (NULL, NULL);
  const char *sentence =
      size == ML_SHEET_SMALL
          ? _ ("888s on “%s” and “%s” would overlap on the small picture. Move them apart.")
          : _ ("888s on “%s” and “%s” would overlap on the large picture. Move them apart.");

  checker->size = size;
  checker->sheet = ml_conquer_get_sheet (checker->map, size);
  checker->cells = cells;
  checker->bounds = ml_map_get_picture_size (checker->map, checker->sheet);
  if (checker->bounds.width == 0)
    checker->bounds = ml_conquer_get_size_limit (size, TRUE);

  check_picture (checker);
  ML_FOR_EACH_ITEM (MlPlace, place, checker->map, ML_KIND_PLACE)
    if (ml_map_get_centre (checker->map, place, checker->sheet, 0,
                           &checker->spots[place->item.id].centre))
      {
        check_bounds (checker, place);
        check_overlap (checker, &place->item, sentence);
      }
}

void
ml_conquer_check_markers (MlProblems *problems, const MlCheckOptions *options)
{
  MlMap *map = ml_problems_get_map (problems);
  g_autofree Spot *spots = g_new0 (Spot, ml_map_get_id_limit (map));
  Checker checker = { problems, map, spots };

  check_sheet (&checker, ML_SHEET_SMALL);
  check_sheet (&checker, ML_SHEET_LARGE);
}

void
ml_conquer_check_pictures (MlProblems *problems, const MlCheckOptions *options)
{
  static const char *const taken[] = { "PNG", "JPEG", "GIF", NULL };
  MlMap *map = ml_problems_get_map (problems);

  ML_FOR_EACH_ITEM (MlSheet, sheet, map, ML_KIND_SHEET)
    {
      MlPictureState state = ml_map_get_picture_state (map, sheet->item.id);
      const char *cause = state.fault;

      if (cause == NULL && state.size.width > 0 && state.format != NULL
          && !g_strv_contains (taken, state.format))
        /* Translators: %s is a format, such as BMP. */
        cause = ml_problems_keep (
            problems, _ ("The site does not take %s pictures. Export it as PNG, JPEG or GIF."),
            state.format);
      if (cause != NULL)
        ml_report_bad_picture (problems, sheet, ml_conquer_get_settings (map)->item.origin, cause);
    }
}
