#include "config.h"

#include "games/risk/ml-risk-convert.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/ml-error.h"
#include "base/ml-files.h"
#include "base/ml-portable-name.h"
#include "base/ml-text.h"
#include "checks/ml-board-checks.h"
#include "games/risk/ml-risk-areas.h"
#include "imaging/circles/ml-circles.h"
#include "imaging/regions/ml-borders.h"
#include "model/ml-markers.h"
#include "model/ml-note.h"

#define MARGIN 30
#define MAX_ROUNDING 0.501
#define MAX_PLAIN_SIDE 4096
/* Neither game can hold more, so the time would be wasted. */
#define MAX_GUESSED_AREAS 255
/* A smaller area is harder to click than a disc. */
#define MIN_TRACED_CELLS 300

static void
add_territories (MlRiskBoard *board, MlMap *map, const MlLinkGraph *graph)
{
  for (guint i = 0; i < graph->n_places; i++)
    {
      const MlItem *place = ml_map_nth (map, ML_KIND_PLACE, i);
      MlRiskTerritory *territory = ml_risk_board_add_territory (board, place->name, 0);

      ML_FOR_EACH_EDGE (edge, graph->out, i)
        if (edge->type == ML_LINK_BORDER)
          g_array_append_vals (territory->neighbours, &(MlRiskNeighbour){ edge->place }, 1);
    }
}

/* NULL for a subcontinent or an unknown name. */
static MlRiskTerritory *
get_member (const MlRiskBoard *board, MlMap *map, const MlMember *member)
{
  if (ml_map_get_place (map, member->ref.id) == NULL)
    return NULL;
  return ml_risk_board_get_territory (board, ml_map_index_of (map, member->ref.id));
}

typedef enum
{
  FITS,
  HAS_OTHER_RULES,
  OVERLAPS,
  IS_EMPTY,
  N_VERDICTS
} Verdict;

static Verdict
judge (const MlRiskBoard *board, MlMap *map, const MlContinent *continent)
{
  GArray *members = continent->group.members;
  Verdict verdict = IS_EMPTY;

  if (continent->tiers->len > 0 || continent->overrides->len > 0
      || (continent->required.is_valid && continent->required.value < members->len))
    return HAS_OTHER_RULES;

  ML_FOR_EACH (const MlMember, member, members)
    {
      const MlRiskTerritory *territory = get_member (board, map, member);

      if (member->role == ML_ROLE_BLOCKER || member->role == ML_ROLE_MULTIPLIER
          || ml_map_get_group (map, member->ref.id) != NULL)
        return HAS_OTHER_RULES;
      if (territory != NULL && verdict != OVERLAPS)
        verdict = territory->continent != ML_RISK_NONE ? OVERLAPS : FITS;
    }
  return verdict;
}

/* Returns whether it was kept whole. */
static gboolean
add_continent (MlRiskBoard *board, MlMap *map, const MlContinent *continent)
{
  MlRiskContinent *added = ml_risk_board_add_continent (board, continent->group.item.name, 0);
  gboolean is_whole = continent->bonus.is_valid;

  added->bonus = ML_NUMBER (ml_number_to_int (&continent->bonus, 0));
  added->colour = ml_map_get_group_colour (map, &continent->group);
  ML_FOR_EACH (const MlMember, member, continent->group.members)
    if (get_member (board, map, member) != NULL)
      get_member (board, map, member)->continent = board->continents->len - 1;
    else
      is_whole = FALSE;
  return is_whole;
}

static void
add_continents (MlRiskBoard *board, MlMap *map, MlNotices *losses)
{
  static const char *const messages[N_VERDICTS] = {
    [FITS] = N_ ("Continents lose unknown names, and a bonus that is no number becomes 0"),
    [HAS_OTHER_RULES] =
        N_ ("Continents with tiers, subcontinents or other special rules are left out"),
    [OVERLAPS] = N_ ("Continents that share a territory with an earlier one are left out"),
    [IS_EMPTY] = N_ ("Empty continents are left out"),
  };
  GPtrArray *names[N_VERDICTS];

  for (Verdict verdict = 0; verdict < N_VERDICTS; verdict++)
    names[verdict] = g_ptr_array_new ();

  ML_FOR_EACH_ITEM (MlContinent, continent, map, ML_KIND_GROUP)
    {
      Verdict verdict = judge (board, map, continent);

      if (verdict != FITS || !add_continent (board, map, continent))
        g_ptr_array_add (names[verdict], continent->group.item.name);
    }

  for (Verdict verdict = 0; verdict < N_VERDICTS; verdict++)
    {
      ml_risk_report (losses, ML_LEVEL_WARNING, _ (messages[verdict]), names[verdict]);
      g_ptr_array_unref (names[verdict]);
    }
}

static void
add_catch_all_continent (MlRiskBoard *board, MlNotices *losses)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (guint i = 0; i < board->territories->len; i++)
    {
      MlRiskTerritory *territory = ml_risk_board_get_territory (board, i);

      if (territory->continent == ML_RISK_NONE)
        {
          territory->continent = board->continents->len;
          g_ptr_array_add (names, territory->name);
        }
    }

  if (names->len > 0)
    ml_risk_board_add_continent (board, _ ("Other Lands"), 0)->colour = ML_COLOUR_RGB (0x808080);
  ml_risk_report (losses, ML_LEVEL_WARNING,
                  _ ("Territories in no continent are put in a new one with no bonus"), names);
}

/* Loads the large picture, or else the small one. Returns the sheet that the board is to show. */
static MlId
load_picture (MlRiskBoard *board, MlMap *map, MlNotices *losses)
{
  static const MlSheetSize sizes[] = { ML_SHEET_LARGE, ML_SHEET_SMALL };

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      MlId sheet = ml_conquer_get_sheet (map, sizes[i]);
      GObject *full = ml_map_get_sheet (map, sheet)->full_picture;
      g_autoptr (GError) error = NULL;

      board->picture = full != NULL
                           ? g_object_ref (ML_PICTURE (full))
                           : ml_picture_new_for_sheet (ml_map_get_sheet (map, sheet), &error);
      if (board->picture != NULL)
        return sheet;
      if (error != NULL)
        ml_notices_add (losses, ML_LEVEL_WARNING, ml_error_get_file (error), 0,
                        _ ("The picture is left out. %s"), error->message);
    }
  return ml_conquer_get_sheet (map, ML_SHEET_LARGE);
}

static gboolean
find_centre (MlMap *map, const MlPlace *place, MlId sheet, MlPoint *centre)
{
  if (ml_map_get_centre (map, place, sheet, 0, centre))
    return TRUE;

  ML_FOR_EACH_ITEM (MlItem, other, map, ML_KIND_SHEET)
    if (ml_map_get_centre (map, place, other->id, 0, centre))
      {
        *centre = ml_map_carry_point (map, other->id, sheet, *centre);
        return TRUE;
      }
  return FALSE;
}

/* From a reduced picture to the full one. A number that has not been moved returns to its pixel. */
static MlPoint
enlarge (const MlSheet *sheet, MlId place, MlPoint centre)
{
  MlSize full = ml_picture_get_size (ML_PICTURE (sheet->full_picture));
  MlPoint scale = { full.width / sheet->plain_size.width, full.height / sheet->plain_size.height };
  MlPoint enlarged = { centre.x * scale.x, centre.y * scale.y };
  MlPoint imported = place < sheet->full_centres->len
                         ? g_array_index (sheet->full_centres, MlPoint, place)
                         : enlarged;

  return fabs (imported.x - enlarged.x) <= scale.x * MAX_ROUNDING
                 && fabs (imported.y - enlarged.y) <= scale.y * MAX_ROUNDING
             ? imported
             : enlarged;
}

static gboolean
find_centre_on_board (MlMap *map, const MlPlace *place, MlId sheet, MlPoint *centre)
{
  if (!find_centre (map, place, sheet, centre))
    return FALSE;
  if (ml_map_get_sheet (map, sheet)->full_picture != NULL)
    *centre = enlarge (ml_map_get_sheet (map, sheet), place->item.id, *centre);
  return TRUE;
}

static MlSize
measure_plain_ground (MlMap *map, MlId sheet)
{
  MlSize size = ml_map_get_sheet (map, sheet)->plain_size;
  MlPoint centre;

  ML_FOR_EACH_ITEM (MlPlace, place, map, ML_KIND_PLACE)
    if (find_centre (map, place, sheet, &centre))
      {
        size.width = CLAMP (ceil (centre.x) + MARGIN, size.width, MAX_PLAIN_SIDE);
        size.height = CLAMP (ceil (centre.y) + MARGIN, size.height, MAX_PLAIN_SIDE);
      }
  return size;
}

static void
place_territories (MlRiskBoard *board, MlMap *map, MlId sheet, MlSize size, MlNotices *losses)
{
  g_autoptr (GPtrArray) unplaced = g_ptr_array_new ();
  guint n_columns = MAX (1, (guint) size.width / MARGIN);

  for (guint i = 0; i < board->territories->len; i++)
    {
      MlRiskTerritory *territory = ml_risk_board_get_territory (board, i);
      MlPoint centre;

      if (!find_centre_on_board (map, ml_map_nth (map, ML_KIND_PLACE, i), sheet, &centre)
          || centre.x < 0 || centre.y < 0 || centre.x > size.width - 1
          || centre.y > size.height - 1)
        {
          guint row = unplaced->len / n_columns;

          centre = (MlPoint){ (unplaced->len % n_columns + 0.5) * MARGIN, (row + 0.5) * MARGIN };
          g_ptr_array_add (unplaced, territory->name);
        }
      territory->x = (int) round (centre.x);
      territory->y = (int) round (centre.y);
      territory->is_placed = TRUE;
    }
  ml_risk_report (losses, ML_LEVEL_WARNING,
                  _ ("Territories with no coordinates on the picture are put along its top"),
                  unplaced);
}

/* The games draw no borders themselves, so without these lines nobody could play. */
static MlPicture *
draw_plain_ground (const MlRiskBoard *board, MlSize size)
{
  g_autoptr (cairo_surface_t) surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) size.width, (int) size.height);
  g_autoptr (cairo_t) cr = cairo_create (surface);

  cairo_set_source_rgb (cr, 0.87, 0.85, 0.78);
  cairo_paint (cr);
  cairo_set_source_rgb (cr, 0.35, 0.33, 0.3);
  for (guint i = 0; i < board->territories->len; i++)
    {
      const MlRiskTerritory *from = ml_risk_board_get_territory (board, i);

      ML_FOR_EACH (const MlRiskNeighbour, neighbour, from->neighbours)
        {
          const MlRiskTerritory *to = ml_risk_board_get_territory (board, neighbour->territory);

          cairo_move_to (cr, from->x, from->y);
          cairo_line_to (cr, to->x, to->y);
          cairo_stroke (cr);
        }
    }
  return ml_picture_new_for_surface (surface);
}

/* Returns the sheet whose picture the board got, or 0 for a plain one. */
static MlId
lay_out (MlRiskBoard *board, MlMap *map, MlNotices *losses)
{
  MlId sheet = load_picture (board, map, losses);
  MlSize size = board->picture != NULL ? ml_picture_get_size (board->picture)
                                       : measure_plain_ground (map, sheet);

  place_territories (board, map, sheet, size, losses);
  if (board->picture == NULL)
    {
      board->picture = draw_plain_ground (board, size);
      ml_notices_add (
          losses, ML_LEVEL_NOTE, NULL, 0,
          _ ("The map has no picture, so a plain one is made, with its borders as lines."));
      return 0;
    }

  if (ml_map_get_sheet (map, sheet)->full_picture != NULL)
    ml_notices_add (losses, ML_LEVEL_NOTE, NULL, 0,
                    _ ("In this game the picture keeps its full size of %.0f × %.0f pixels."),
                    size.width, size.height);
  else if (sheet == ml_conquer_get_sheet (map, ML_SHEET_LARGE))
    ml_notices_add (
        losses, ML_LEVEL_NOTE, NULL, 0,
        _ ("The game has one picture, so the small picture and its coordinates are left out."));
  return sheet;
}

/* NULL when the picture shows no outlines. */
static MlRegions *
trace_regions (const MlRiskBoard *board, MlMap *map, const MlSheet *sheet)
{
  /* The markers lie on the sheet's own picture, not on the full one. */
  g_autoptr (MlPicture) picture = sheet->full_picture != NULL
                                      ? ml_picture_new_for_sheet (sheet, NULL)
                                      : g_object_ref (board->picture);
  g_autoptr (GArray) circles = NULL;
  g_autoptr (MlBorderFindings) findings = NULL;

  if (picture == NULL)
    return NULL;
  circles = ml_picture_find_circles (picture, NULL);
  findings = ml_map_find_borders (map, sheet->item.id, picture, circles, NULL, NULL);
  return g_steal_pointer (&findings->regions);
}

/* The map's own regions come first, then those traced from the picture, then discs. */
static void
add_areas (MlRiskBoard *board, MlMap *map, MlId sheet, gboolean guesses, MlNotices *losses)
{
  g_autoptr (GPtrArray) traced = g_ptr_array_new ();
  g_autoptr (GPtrArray) discs = g_ptr_array_new ();
  guint n_drawn;

  ml_risk_areas_start (board);
  n_drawn = ml_risk_areas_add_regions (board, map, ml_map_get_regions (map), 1, NULL);
  guesses &= board->territories->len <= MAX_GUESSED_AREAS;
  if (guesses && sheet != 0 && n_drawn < board->territories->len)
    {
      MlRegions *regions = trace_regions (board, map, ml_map_get_sheet (map, sheet));

      ml_risk_areas_add_regions (board, map, regions, MIN_TRACED_CELLS, traced);
      g_clear_pointer (&regions, ml_item_unref);
    }
  ml_risk_areas_add_discs (board, guesses && n_drawn + traced->len == 0, discs);

  if (n_drawn > 0)
    ml_risk_report (
        losses, ML_LEVEL_NOTE,
        _ ("Territories with no region get one traced from the picture, which is a guess"), traced);
  else if (traced->len > 0)
    ml_notices_add (
        losses, ML_LEVEL_NOTE, NULL, 0,
        _ ("The map has no regions, so the areas that players click are traced from the picture. That is a guess: to see and correct them, use Trace Regions before you export."));

  if (n_drawn + traced->len > 0)
    ml_risk_report (losses, ML_LEVEL_NOTE,
                    _ ("Territories with no region become a disc round the army number"), discs);
  else
    ml_notices_add (
        losses, ML_LEVEL_NOTE, NULL, 0,
        guesses
            ? _ (
                "The map has no regions and no outlines to trace, so each territory gets the ground nearest to its army number, within a disc.")
            : _ (
                "The map has no regions, so each territory becomes a disc round its army number."));
}

static void
copy_notes (MlRiskBoard *board, MlMap *map)
{
  static const char *const topics[] = { ML_RISK_TITLE, ML_RISK_AUTHOR, ML_RISK_WRAP,
                                        ML_RISK_SCROLL };

  for (guint i = 0; i < G_N_ELEMENTS (topics); i++)
    {
      const MlNote *note = ml_map_find_note (map, topics[i], 0, 0);

      if (note != NULL)
        g_hash_table_insert (board->notes, (gpointer) topics[i], ml_text_clean_name (note->value));
    }
}

MlRiskBoard *
ml_risk_export (MlMap *map, MlRiskNameFilter filter, gboolean guesses_areas, MlNotices *losses)
{
  MlRiskBoard *board = ml_risk_board_new ();
  g_autoptr (MlLinkGraph) graph = ml_link_graph_new (map);
  g_autoptr (GPtrArray) cut_off =
      ml_map_name_cut_off_places (map, graph, ML_LINK_MASK (ML_LINK_BORDER));
  g_autoptr (GPtrArray) renamed = g_ptr_array_new_with_free_func (g_free);

  board->is_split = cut_off->len > 0;
  ml_risk_report (
      losses, ML_LEVEL_WARNING,
      _ ("The map is split, so nobody can conquer all of it. No border joins these territories to the main part"),
      cut_off);
  ml_risk_list_lost_rules (map, losses);
  add_territories (board, map, graph);
  add_continents (board, map, losses);
  add_catch_all_continent (board, losses);
  add_areas (board, map, lay_out (board, map, losses), guesses_areas, losses);
  copy_notes (board, map);

  ml_risk_board_repair_names (board, filter, TRUE, renamed);
  ml_risk_report (losses, ML_LEVEL_WARNING,
                  _ ("Names that the game cannot spell or tell apart are changed"), renamed);
  return board;
}

char *
ml_risk_name_file (GFile *map_file, MlRiskNameFilter filter, const char *suffix)
{
  g_autofree char *stem = ml_file_dup_stem (map_file);
  g_autofree char *shown = g_filename_display_name (stem);
  g_autofree char *filtered = filter (shown);
  g_autofree char *name = g_strconcat (filtered, suffix, NULL);

  /* The filter can bring in characters that mean something in a path. */
  return ml_make_portable_name (name);
}

void
ml_risk_add_file (MlOutput *output, GFile *map_file, const char *name, GBytes *content)
{
  g_autoptr (GFile) folder = g_file_get_parent (map_file);
  g_autoptr (GFile) file = g_file_get_child (folder != NULL ? folder : map_file, name);

  ml_output_add (output, file, content);
}
