#include "config.h"

#include "app/games/conquer/picture/ml-numbers-panels.h"

#include <glib/gi18n.h>

#include "app/picture/ml-analysis.h"
#include "games/conquer/model/ml-conquer.h"
#include "imaging/fitting/ml-placement.h"
#include "model/ml-markers.h"

/* Retouching a picture can seem to move it by this many pixels. */
#define MAX_DRIFT 0.9
/* A marker this near the centre of a circle is in place. */
#define CENTRED 1.5

struct _MlCarryBanner
{
  MlPanel parent_instance;

  GtkLabel *label;

  MlId sheet;
  MlPicture *placed_on; /* the picture that the markers fit */
  guint n_misplaced;
};

G_DEFINE_FINAL_TYPE (MlCarryBanner, ml_carry_banner, ML_TYPE_PANEL)

static guint accepted_signal;

static MlPicture *
get_picture (MlCarryBanner *self)
{
  return ml_view_get_picture (ml_panel_get_view (self), self->sheet);
}

static void
dismiss (MlCarryBanner *self)
{
  g_set_object (&self->placed_on, get_picture (self));
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static void
carry_over (MlCarryBanner *self)
{
  g_signal_emit (self, accepted_signal, 0, self->sheet, self->placed_on);
}

/* The markers may fit the new picture already, as when its change was undone. */
static guint
count_misplaced (MlMap *map, const MlReading *reading)
{
  guint n_moved = 0, n_left_behind = 0, n_centred = 0, n_markers = 0;
  MlPoint centre;

  ML_FOR_EACH_ITEM (MlPlace, place, map, ML_KIND_PLACE)
    if (ml_map_get_centre (map, place, reading->sheet, 0, &centre))
      {
        const MlCircle *circle = ml_circles_find_near (reading->circles, centre, 0);
        gboolean is_centred =
            circle != NULL && ml_point_distance (centre, circle->centre) <= CENTRED;
        const MlTrack *track = ml_tracks_find (reading->tracks, centre);
        MlPoint carried = ml_transform_apply (reading->transform, centre);

        n_markers++;
        n_centred += is_centred;
        n_moved += ml_point_distance (centre, carried) > MAX_DRIFT;
        /* The part of the art that it lay on has moved on its own. */
        n_left_behind +=
            !is_centred && track != NULL && ml_point_distance (track->to, carried) > CENTRED;
      }
  return MAX (n_centred <= n_markers / 2 ? n_moved : 0, n_left_behind);
}

static void
on_read (gpointer receiver, MlReading *reading)
{
  MlCarryBanner *self = receiver;

  self->n_misplaced = count_misplaced (ml_panel_get_map (self), reading);
  if (self->n_misplaced > 0)
    gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  else
    dismiss (self);
}

static void
on_picture_changed (MlCarryBanner *self, MlId sheet)
{
  if (sheet != self->sheet || get_picture (self) == NULL)
    return;

  if (self->placed_on == NULL)
    dismiss (self);
  else
    ml_analysis_start (ml_view_get_service (ml_panel_get_view (self), ML_TYPE_ANALYSIS),
                       &(MlReading){ sheet, self->placed_on, sheet }, on_read, self);
}

/* Hides the banner once most markers have been moved some other way, since accepting it would move
 * them twice. */
static void
on_map_changed (MlCarryBanner *self, const MlChangeSet *set)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self))
      && ml_change_set_count_moves (set, self->sheet) > self->n_misplaced / 2)
    dismiss (self);
}

static void
ml_carry_banner_set_up (MlPanel *panel)
{
  MlCarryBanner *self = ML_CARRY_BANNER (panel);
  MlPictures *pictures = ml_workspace_get_pictures (ml_panel_get_workspace (self));

  gtk_label_set_label (self->label,
                       self->sheet == ml_conquer_get_sheet (ml_panel_get_map (self), ML_SHEET_LARGE)
                           ? _ ("The large picture was resized or shifted")
                           : _ ("The small picture was resized or shifted"));
  g_set_object (&self->placed_on, get_picture (self));
  g_signal_connect_object (ml_panel_get_map (self), "changed", G_CALLBACK (on_map_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (pictures, "changed", G_CALLBACK (on_picture_changed), self,
                           G_CONNECT_SWAPPED);
}

static void
ml_carry_banner_finalize (GObject *object)
{
  g_clear_object (&ML_CARRY_BANNER (object)->placed_on);

  G_OBJECT_CLASS (ml_carry_banner_parent_class)->finalize (object);
}

static void
ml_carry_banner_class_init (MlCarryBannerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ml_carry_banner_finalize;
  ML_PANEL_CLASS (klass)->set_up = ml_carry_banner_set_up;

  accepted_signal = g_signal_new ("accepted", ML_TYPE_CARRY_BANNER, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 2, G_TYPE_UINT, ML_TYPE_PICTURE);

  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-carry-banner"));
  gtk_widget_class_bind_template_child (widget_class, MlCarryBanner, label);
  gtk_widget_class_bind_template_callback (widget_class, carry_over);
  gtk_widget_class_bind_template_callback (widget_class, dismiss);
}

static void
ml_carry_banner_init (MlCarryBanner *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

MlCarryBanner *
ml_carry_banner_new (MlId sheet)
{
  MlCarryBanner *self = g_object_new (ML_TYPE_CARRY_BANNER, NULL);

  self->sheet = sheet;
  return self;
}

MlPicture *
ml_carry_banner_get_old_picture (MlCarryBanner *self, MlId sheet)
{
  return sheet == self->sheet && gtk_widget_get_visible (GTK_WIDGET (self)) ? self->placed_on
                                                                            : NULL;
}
