#include "config.h"

#include <math.h>
#include <string.h>

#include "ml-test.h"
#include "model/ml-board-edits.h"
#include "model/ml-history.h"
#include "model/ml-markers.h"
#include "model/ml-moves.h"
#include "model/ml-references.h"
#include "render/ml-scene.h"

#define WIDTH 840
#define HEIGHT 800
#define ARMY_RADIUS 12.5

static const MlSceneStyle everything = { .names = TRUE,
                                         .links = TRUE,
                                         .groups = TRUE,
                                         .badges = TRUE,
                                         .thin_out = TRUE };

static MlId
get_sheet (MlMap *map)
{
  return ml_conquer_get_sheet (map, ML_SHEET_LARGE);
}

static MlId
get_place (MlMap *map, guint index)
{
  return ((const MlItem *) ml_map_nth (map, ML_KIND_PLACE, index))->id;
}

static MlMap *
make_map (const MlPoint *centres, guint count, const char *continents)
{
  g_autoptr (GString) xml = g_string_new ("<map>");
  g_autoptr (MlEdit) edit = NULL;
  MlMap *map;

  for (guint i = 0; i < count; i++)
    g_string_append_printf (xml, "<territory><name>Land %u</name>%s</territory>", i,
                            i % 5 == 4 ? "<neutral>2</neutral><bonus>1</bonus>" : "");
  g_string_append_printf (xml, "%s</map>", continents);
  map = ml_test_read_xml (xml->str);

  edit = ml_edit_begin (map, "Place");
  for (guint i = 0; i < count; i++)
    ml_edit_set_centre (edit, get_place (map, i), get_sheet (map), 0, centres[i]);
  ml_edit_commit (edit);
  return map;
}

static MlPoint
pick_point (GRand *random)
{
  return (MlPoint){ g_rand_int_range (random, 30, WIDTH - 30),
                    g_rand_int_range (random, 30, HEIGHT - 30) };
}

static MlMap *
scatter (GRand *random, guint count)
{
  g_autofree MlPoint *centres = g_new (MlPoint, count);

  for (guint i = 0; i < count; i++)
    centres[i] = pick_point (random);
  return make_map (centres, count, "");
}

static void
add_link (MlMap *map, guint from, guint to, guint type)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "Link");

  if (type == ML_LINK_BORDER)
    ml_edit_set_link_both_ways (edit, get_place (map, from), get_place (map, to), type, TRUE);
  else
    ml_edit_set_link (edit, get_place (map, from), get_place (map, to), type, TRUE);
  ml_edit_commit (edit);
}

static void
move (MlMap *map, guint index, MlPoint centre)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "Move");

  ml_edit_set_centre (edit, get_place (map, index), get_sheet (map), 0, centre);
  ml_edit_commit (edit);
}

static void
paint_area (MlScene *scene, cairo_surface_t *image, cairo_region_t *area)
{
  g_autoptr (cairo_t) cr = cairo_create (image);
  cairo_rectangle_int_t part;

  for (int i = 0; area != NULL && i < cairo_region_num_rectangles (area); i++)
    {
      cairo_region_get_rectangle (area, i, &part);
      cairo_rectangle (cr, part.x, part.y, part.width, part.height);
    }
  if (area != NULL)
    cairo_clip (cr);
  ml_scene_draw (scene, cr, 1);
  cairo_surface_flush (image);
}

static cairo_surface_t *
paint (MlScene *scene)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);

  paint_area (scene, image, NULL);
  return image;
}

static int
get_green (cairo_surface_t *image, int x, int y)
{
  return (int) (ml_image_get_row (image, y)[x] >> 8 & 0xFF);
}

/* Clipping changes how cairo smooths an edge, so small differences do not count. */
static guint
count_differences (cairo_surface_t *a, cairo_surface_t *b)
{
  guint count = 0;

  for (int y = 0; y < HEIGHT; y++)
    if (memcmp (ml_image_get_row (a, y), ml_image_get_row (b, y), WIDTH * sizeof (guint32)) != 0)
      for (int x = 0; x < WIDTH; x++)
        count += ABS (get_green (a, x, y) - get_green (b, x, y)) > 48;
  return count;
}

static guint
count_clear_names (MlScene *scene, MlMap *map)
{
  guint count = 0;
  MlBox box, other_box;
  MlPoint centre;

  ML_FOR_EACH_ITEM (MlItem, place, map, ML_KIND_PLACE)
    {
      if (!ml_scene_get_name_box (scene, place->id, &box))
        continue;

      count++;
      ML_FOR_EACH_ITEM (MlItem, other, map, ML_KIND_PLACE)
        {
          g_assert_true (ml_scene_get_centre (scene, other->id, 0, &centre));
          g_assert_cmpfloat (ml_point_distance (centre, ml_box_get_nearest (box, centre)), >=,
                             ARMY_RADIUS);
          if (other != place && ml_scene_get_name_box (scene, other->id, &other_box))
            g_assert_false (ml_box_meets (ml_box_widen (box, -0.5), other_box));
        }
    }
  return count;
}

static void
note_damage (MlScene *scene, const MlBox *box, gboolean is_link, cairo_region_t *damage)
{
  MlBox area = box != NULL
                   ? ml_box_widen (*box, is_link ? ML_LINK_MARGIN : ml_scene_get_margin (scene, 1))
                   : (MlBox){ 0, 0, WIDTH, HEIGHT };

  cairo_region_union_rectangle (damage,
                                &(cairo_rectangle_int_t){ floor (area.left), floor (area.top),
                                                          ceil (area.right - area.left) + 1,
                                                          ceil (area.bottom - area.top) + 1 });
}

static void
change_something (MlScene *scene, MlMap *map, GRand *random, guint step)
{
  guint count = ml_map_count (map, ML_KIND_PLACE);
  guint index = g_rand_int_range (random, 1, (int) count);
  g_autoptr (GArray) ids = ml_array_new (MlId);
  g_autoptr (MlEdit) edit = NULL;

  g_array_append_vals (ids, (MlId[]){ get_place (map, index), get_place (map, index - 1) }, 2);
  switch (step % 7)
    {
    case 0:
      add_link (map, index, index - 1, g_rand_boolean (random));
      break;
    case 1:
      edit = ml_edit_begin (map, "Neutral");
      ml_number_set (&((MlTerritory *) ml_edit_modify (edit, get_place (map, index)))->neutral,
                     step);
      ml_edit_commit (edit);
      break;
    case 2:
      edit = ml_edit_begin (map, "Delete");
      ml_edit_delete (edit, &g_array_index (ids, MlId, 0), ids->len);
      ml_edit_commit (edit);
      break;
    case 3:
      ml_history_undo (ml_history_for_map (map));
      break;
    case 4:
      ml_scene_set_focus (scene, step > 10 ? ids : NULL);
      break;
    default:
      move (map, index, pick_point (random));
    }
}

/* After any edit, no name covers another or a marker, and repainting the damage is enough. */
static void
test_edits (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (7);
  g_autoptr (MlMap) map = scatter (random, 70);
  g_autoptr (MlScene) scene = ml_scene_new (map, get_sheet (map), &everything);
  g_autoptr (cairo_surface_t) kept = NULL;

  for (guint i = 1; i < 20; i++)
    add_link (map, i, i - 1, i % 4 == 0);
  kept = paint (scene);

  for (guint step = 0; step < 35; step++)
    {
      cairo_region_t *damage = cairo_region_create ();
      gulong handler = g_signal_connect (scene, "damaged", G_CALLBACK (note_damage), damage);
      g_autoptr (cairo_surface_t) fresh = NULL;

      change_something (scene, map, random, step);
      paint_area (scene, kept, damage);
      fresh = paint (scene);
      g_assert_cmpuint (count_differences (kept, fresh), ==, 0);
      g_assert_cmpuint (count_clear_names (scene, map), >=, 60);
      g_signal_handler_disconnect (scene, handler);
      cairo_region_destroy (damage);
    }
}

/* For a few places, so that a mark which is left behind shows. */
static GArray *
make_levels (MlMap *map, GRand *random)
{
  GArray *levels = g_array_set_size (ml_array_new (MlLevel), ml_map_get_id_limit (map));

  for (guint i = 0; i < 400; i += 45)
    g_array_index (levels, MlLevel, get_place (map, i)) =
        g_rand_int_range (random, ML_LEVEL_NOTE, ML_LEVEL_ERROR + 1);
  return levels;
}

/* Among dots and hairlines too, repainting the damage gives what a new scene would. */
static void
test_crowded_edits (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  g_autoptr (MlMap) map = NULL;
  g_autoptr (MlScene) scene = NULL;
  g_autoptr (cairo_surface_t) kept = NULL;
  MlPoint centres[1200];

  for (guint i = 0; i < G_N_ELEMENTS (centres); i++)
    centres[i] = (MlPoint){ 20 + 12 * (i % 40), 20 + 12 * floor (i / 40.0) };
  map = make_map (centres, G_N_ELEMENTS (centres), "");
  for (guint i = 40; i < 400; i++)
    add_link (map, i, i - 40, ML_LINK_BORDER);
  scene = ml_scene_new (map, get_sheet (map), &everything);
  g_assert_true (ml_scene_is_crowded (scene, 1));
  kept = paint (scene);

  for (guint step = 0; step < 8; step++)
    {
      cairo_region_t *damage = cairo_region_create ();
      gulong handler = g_signal_connect (scene, "damaged", G_CALLBACK (note_damage), damage);
      guint index = g_rand_int_range (random, 0, 400);
      MlPoint spot = { centres[index].x + 5, centres[index].y + 3 };
      g_autoptr (GArray) levels = make_levels (map, random);
      g_autoptr (MlScene) other = NULL;
      g_autoptr (cairo_surface_t) fresh = NULL;

      move (map, index, spot);
      ml_scene_set_levels (scene, levels);
      paint_area (scene, kept, damage);
      other = ml_scene_new (map, get_sheet (map), &everything);
      ml_scene_set_levels (other, levels);
      fresh = paint (other);
      g_assert_cmpuint (count_differences (kept, fresh), ==, 0);
      g_assert_cmpuint (ml_scene_find_marker (scene, spot, 20), ==, get_place (map, index));
      g_signal_handler_disconnect (scene, handler);
      cairo_region_destroy (damage);
    }
}

/* Stripes stand for lettering. */
static MlPicture *
make_picture (MlBox lettered)
{
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);

  for (int y = (int) lettered.top; y < lettered.bottom; y++)
    for (int x = (int) lettered.left; x < lettered.right; x++)
      ml_image_get_row (image, y)[x] = x % 4 < 2 ? 0xFFFFFF : 0;
  cairo_surface_mark_dirty (image);
  return ml_picture_new_for_surface (image);
}

static void
test_printed_names (void)
{
  const MlBox lettered = { 360, 412, 440, 430 };
  g_autoptr (MlMap) map = make_map (&(MlPoint){ 400, 400 }, 1, "");
  g_autoptr (MlScene) scene = ml_scene_new (map, get_sheet (map), &everything);
  g_autoptr (MlPicture) picture = make_picture (lettered);
  MlSceneStyle sparing = everything;
  MlBox box;

  cairo_surface_destroy (paint (scene));
  g_assert_true (ml_scene_get_name_box (scene, get_place (map, 0), &box));
  g_assert_true (ml_box_meets (box, lettered));

  ml_scene_set_picture (scene, picture);
  cairo_surface_destroy (paint (scene));
  g_assert_true (ml_scene_get_name_box (scene, get_place (map, 0), &box));
  g_assert_false (ml_box_meets (box, lettered));

  sparing.spares_pictures = TRUE;
  ml_scene_set_style (scene, &sparing);
  cairo_surface_destroy (paint (scene));
  g_assert_false (ml_scene_get_name_box (scene, get_place (map, 0), &box));
}

static MlSize
measure_label (MlScene *scene, MlId place, cairo_rectangle_t view)
{
  g_autoptr (cairo_surface_t) recording =
      cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, &view);
  g_autoptr (cairo_t) cr = cairo_create (recording);
  cairo_rectangle_t ink;

  ml_scene_forget_labels (scene);
  ml_scene_draw_label (scene, cr, 1, place, "Northern Reach", ML_COLOUR_RGB (0xFFFFFF));
  cairo_recording_surface_ink_extents (recording, &ink.x, &ink.y, &ink.width, &ink.height);
  return (MlSize){ ink.width, ink.height };
}

static void
test_labels_in_view (void)
{
  g_autoptr (MlMap) map = make_map (&(MlPoint){ 400, 400 }, 1, "");
  g_autoptr (MlScene) scene = ml_scene_new (map, get_sheet (map), &(MlSceneStyle){ 0 });
  MlSize whole = measure_label (scene, get_place (map, 0), (cairo_rectangle_t){ 0, 0, 800, 800 });

  /* The marker is in each corner of the view, at each side and in its middle. */
  for (int left = 110; left <= 390; left += 140)
    for (int top = 110; top <= 390; top += 140)
      {
        MlSize shown =
            measure_label (scene, get_place (map, 0), (cairo_rectangle_t){ left, top, 300, 300 });

        g_assert_cmpfloat (shown.width, >=, whole.width);
        g_assert_cmpfloat (shown.height, >=, whole.height);
      }
}

static void
test_routes (void)
{
  static const MlPoint centres[] = { { 200, 400 }, { 640, 400 }, { 300, 396 }, { 540, 406 } };
  g_autoptr (MlMap) map = make_map (centres, G_N_ELEMENTS (centres), "");
  g_autoptr (MlScene) scene = ml_scene_new (map, get_sheet (map), &everything);
  MlLinkKey there = { get_place (map, 0), get_place (map, 1) }, found;
  MlLinkShape shape, back;

  add_link (map, 0, 1, ML_LINK_BORDER);
  g_assert_true (ml_scene_get_link_shape (scene, there, &shape));
  g_assert_cmpfloat (ml_link_shape_get_distance (&shape, centres[2]), >, ARMY_RADIUS + 1);
  g_assert_cmpfloat (ml_link_shape_get_distance (&shape, centres[3]), >, ARMY_RADIUS + 1);

  g_assert_true (ml_scene_get_link_shape (scene, (MlLinkKey){ there.to, there.from }, &back));
  ml_link_shape_turn (&back);
  g_assert_true (ml_link_shape_equal (&shape, &back));
  g_assert_true (ml_scene_find_link (scene, ml_link_shape_get_point (&shape, 100), 2, &found));
  g_assert_false (ml_scene_find_link (scene, centres[2], 2, &found));

  move (map, 2, (MlPoint){ 300, 100 });
  move (map, 3, (MlPoint){ 540, 100 });
  g_assert_true (ml_scene_find_link (scene, centres[2], 5, &found));
}

static void
test_dense_links (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  g_autoptr (MlMap) map = scatter (random, 40);
  g_autoptr (MlScene) scene = ml_scene_new (map, get_sheet (map), &everything);
  g_autoptr (MlScene) exported =
      ml_scene_new (map, get_sheet (map), &(MlSceneStyle){ .links = TRUE });
  g_autoptr (GArray) selected = ml_array_new (MlId);
  g_autoptr (cairo_surface_t) summarised = NULL;
  g_autoptr (cairo_surface_t) marked = NULL;
  MlLinkKey key = { get_place (map, 0), get_place (map, 1), ML_LINK_BOMBARDMENT }, found;
  MlLinkShape shape;
  MlPoint on_link;

  for (guint i = 1; i <= 4; i++)
    add_link (map, 0, i, ML_LINK_BOMBARDMENT);
  g_assert_true (ml_scene_get_link_shape (scene, key, &shape));
  on_link = ml_link_shape_get_point (&shape, 40);
  g_assert_true (ml_scene_find_link (scene, on_link, 2, &found));

  for (guint i = 5; i < 40; i++)
    add_link (map, 0, i, ML_LINK_BOMBARDMENT);
  g_assert_false (ml_scene_find_link (scene, on_link, 2, &found));
  g_assert_true (ml_scene_find_link (exported, on_link, 2, &found));

  /* A target has one line, and the gun marks on all its targets. */
  ml_scene_set_subjects (scene, g_array_append_val (selected, key.to), 0);
  g_assert_true (ml_scene_find_link (scene, on_link, 2, &found));
  summarised = paint (scene);
  ml_scene_set_subjects (scene, NULL, key.from);
  marked = paint (scene);
  g_assert_cmpuint (count_differences (summarised, marked), >, 39UL * 50);
}

/* Borders to neighbours are drawn, until their common end moves far from them. */
static void
test_far_borders (void)
{
  MlPoint centres[60];
  g_autoptr (MlMap) map = NULL;
  g_autoptr (MlScene) scene = NULL;
  g_autoptr (GArray) links = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (centres); i++)
    centres[i] = (MlPoint){ 40 + 50 * (i % 6), 40 + 50 * floor (i / 6.0) };
  map = make_map (centres, G_N_ELEMENTS (centres), "");
  for (guint i = 1; i <= 10; i++)
    add_link (map, 0, i, ML_LINK_BORDER);
  scene = ml_scene_new (map, get_sheet (map), &everything);
  links = ml_scene_list_links (scene, get_place (map, 0));
  g_assert_false (g_array_index (links, MlSceneLink, 0).is_summarised);

  move (map, 0, (MlPoint){ 800, 700 });
  g_array_unref (links);
  links = ml_scene_list_links (scene, get_place (map, 0));
  g_assert_cmpuint (links->len, ==, 10);
  g_assert_true (g_array_index (links, MlSceneLink, 0).is_summarised);
}

static void
change_links (MlMap *map, GRand *random)
{
  guint count = ml_map_count (map, ML_KIND_PLACE);
  guint hub = g_rand_int_range (random, 0, 3), other = g_rand_int_range (random, 3, (int) count);
  g_autoptr (MlEdit) edit = NULL;

  switch (g_rand_int_range (random, 0, 6))
    {
    case 0:
      move (map, g_rand_boolean (random) ? hub : other, pick_point (random));
      break;
    case 1:
      edit = ml_edit_begin (map, "Delete");
      ml_edit_delete (edit, (MlId[]){ get_place (map, g_rand_boolean (random) ? hub : other) }, 1);
      ml_edit_commit (edit);
      ml_history_undo (ml_history_for_map (map));
      break;
    case 2:
      edit = ml_edit_begin (map, "Unlink");
      ml_edit_set_link (edit, get_place (map, hub), get_place (map, other), hub % 2, FALSE);
      ml_edit_commit (edit);
      break;
    default:
      add_link (map, hub == 2 ? other : hub, hub == 2 ? hub : other, hub > 0);
    }
}

/* The counts of summarised links are kept up edit by edit, and must not drift. */
static void
test_link_counts (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (11);
  g_autoptr (MlMap) map = scatter (random, 60);
  g_autoptr (MlScene) scene = ml_scene_new (map, get_sheet (map), &everything);
  g_autoptr (GArray) looks = ml_array_new (MlLook);

  for (guint round = 0; round < 12; round++)
    {
      g_autoptr (MlScene) other = NULL;
      g_autoptr (cairo_surface_t) kept = NULL;
      g_autoptr (cairo_surface_t) fresh = NULL;

      for (guint step = 0; step < 25; step++)
        change_links (map, random);
      /* Has the captions placed anew, and counts nothing. */
      ml_scene_set_looks (scene, looks);
      ml_scene_set_looks (scene, NULL);
      other = ml_scene_new (map, get_sheet (map), &everything);
      kept = paint (scene);
      fresh = paint (other);
      g_assert_cmpuint (count_differences (kept, fresh), ==, 0);
    }
}

static void
test_focus (void)
{
  static const MlPoint centres[] = { { 200, 400 }, { 640, 400 } };
  g_autoptr (MlMap) map = make_map (centres, G_N_ELEMENTS (centres), "");
  g_autoptr (MlScene) scene = ml_scene_new (map, get_sheet (map), &everything);
  g_autoptr (GArray) focus = ml_array_new (MlId);
  g_autoptr (cairo_surface_t) plain = paint (scene);
  g_autoptr (cairo_surface_t) dimmed = NULL;

  ml_scene_set_focus (scene, g_array_append_vals (focus, (MlId[]){ get_place (map, 0) }, 1));
  dimmed = paint (scene);
  g_assert_cmpint (get_green (dimmed, 200, 380), ==, get_green (plain, 200, 380));
  g_assert_cmpint (get_green (dimmed, 640, 380), <, get_green (plain, 640, 380) * 2 / 3);
}

static void
test_colours (void)
{
  g_autoptr (GString) xml = g_string_new (NULL);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (MlMap) map = NULL;
  g_autoptr (MlEdit) edit = NULL;

  for (guint i = 0; i < 24; i++)
    g_string_append_printf (xml, "<continent><name>C%u</name><bonus>1</bonus></continent>", i);
  map = make_map (NULL, 0, xml->str);

  /* The last picks the colour that the first has had so far. */
  edit = ml_edit_begin (map, "Colour");
  ((MlGroup *) ml_edit_modify (edit, ml_test_find (map, ML_KIND_GROUP, "C23")))->colour =
      ml_colour_from_palette (0);
  ml_edit_commit (edit);
  ML_FOR_EACH_ITEM (MlGroup, group, map, ML_KIND_GROUP)
    g_assert_true (
        g_hash_table_add (seen, GUINT_TO_POINTER (ml_map_get_group_colour (map, group))));
}

static void
note_move (MlMap *map, const MlChangeSet *set, gboolean *only_moves)
{
  *only_moves = ml_change_set_only_moves (set);
}

static void
test_moves (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (MlMap) map = scatter (random, 2);
  g_autoptr (MlEdit) edit = NULL;
  gboolean only_moves = FALSE;

  g_signal_connect (map, "changed", G_CALLBACK (note_move), &only_moves);
  move (map, 0, (MlPoint){ 5, 5 });
  g_assert_true (only_moves);
  add_link (map, 0, 1, ML_LINK_BORDER);
  g_assert_false (only_moves);

  edit = ml_edit_begin (map, "Neutral");
  ml_number_set (&((MlTerritory *) ml_edit_modify (edit, get_place (map, 0)))->neutral, 2);
  ml_edit_commit (edit);
  g_assert_false (only_moves);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/scene/edits", test_edits);
  g_test_add_func ("/scene/crowded-edits", test_crowded_edits);
  g_test_add_func ("/scene/printed-names", test_printed_names);
  g_test_add_func ("/scene/labels-in-view", test_labels_in_view);
  g_test_add_func ("/scene/routes", test_routes);
  g_test_add_func ("/scene/dense-links", test_dense_links);
  g_test_add_func ("/scene/far-borders", test_far_borders);
  g_test_add_func ("/scene/link-counts", test_link_counts);
  g_test_add_func ("/scene/focus", test_focus);
  g_test_add_func ("/scene/colours", test_colours);
  g_test_add_func ("/scene/moves", test_moves);
  return g_test_run ();
}
