#include "config.h"

#include "app/games/conquer/ml-conquer-panels.h"

#include <glib/gi18n.h>

#include "app/panels/ml-entry-list.h"
#include "games/conquer/model/ml-conquer.h"

#define FIRST_FACTOR 2

static const char *const role_names[ML_N_ROLES] = { N_ ("Counts"), N_ ("Mandatory"), N_ ("Blocker"),
                                                    N_ ("Multiplier") };

static MlMember *
modify_member (MlEdit *edit, MlPanel *panel, gpointer widget)
{
  MlGroup *group = ml_edit_modify (edit, ml_panel_get_subject_id (panel));

  return &g_array_index (group->members, MlMember, ml_entry_list_get_index (widget));
}

static void
on_role_chosen (MlPanel *panel, GParamSpec *spec, GtkDropDown *roles)
{
  g_autoptr (MlEdit) edit = NULL;
  MlMember *member;

  if (ml_panel_is_refreshing (panel))
    return;

  edit = ml_edit_begin (ml_panel_get_map (panel), _ ("Set Role"));
  member = modify_member (edit, panel, roles);
  member->role = gtk_drop_down_get_selected (roles);
  member->bad_role = NULL;
  if (member->role != ML_ROLE_MULTIPLIER)
    ml_number_unset (&member->amount);
  else if (!member->amount.is_valid)
    ml_number_set (&member->amount, FIRST_FACTOR);
  ml_edit_commit (edit);
}

static void
on_factor_committed (MlPanel *panel, MlField *factor)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_panel_get_map (panel), _ ("Set Factor"));
  const MlGroup *group = ml_panel_get_subject (panel);

  if (group != NULL && ml_entry_list_get_index (factor) < group->members->len)
    ml_field_read_number (factor, &modify_member (edit, panel, factor)->amount);
  ml_edit_commit (edit);
}

GtkWidget *
ml_component_options_new (MlPanel *panel)
{
  const char *names[ML_N_ROLES + 1] = { NULL };
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  MlField *factor = g_object_new (ML_TYPE_FIELD, "title", _ ("Factor"), "numeric", TRUE, "decimal",
                                  TRUE, "required", TRUE, "hexpand", FALSE, NULL);
  GtkWidget *roles;

  for (MlRole role = 0; role < ML_N_ROLES; role++)
    names[role] = _ (role_names[role]);
  roles = gtk_drop_down_new_from_strings (names);
  gtk_widget_add_css_class (roles, "quiet");
  gtk_widget_set_halign (roles, GTK_ALIGN_END);

  g_signal_connect_swapped (roles, "notify::selected", G_CALLBACK (on_role_chosen), panel);
  g_signal_connect_swapped (factor, "committed", G_CALLBACK (on_factor_committed), panel);
  gtk_box_append (GTK_BOX (box), roles);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (factor));
  return box;
}

void
ml_component_options_show (GtkWidget *options, MlMap *map, const MlMember *member)
{
  GtkWidget *roles = gtk_widget_get_first_child (options);
  GtkWidget *factor = gtk_widget_get_last_child (options);
  g_autofree char *name =
      g_strdup_printf (_ ("Role of %s"), ml_map_get_ref_name (map, &member->ref));

  /* Only territories take a role, though a file may have given a continent one. */
  gtk_widget_set_visible (options, (member->ref.kinds & ML_MASK (ML_KIND_PLACE))
                                       || member->role != ML_ROLE_PLAIN);
  gtk_widget_set_visible (factor, member->role == ML_ROLE_MULTIPLIER);
  ml_widget_set_accessible_name (roles, name);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (roles), member->role);
  ml_field_set_number (ML_FIELD (factor), &member->amount);
}

char *
ml_component_dup_caption (const MlMember *member)
{
  if (member->role == ML_ROLE_MULTIPLIER)
    return g_strdup_printf ("×%g", member->amount.value);
  return member->role != ML_ROLE_PLAIN ? g_strdup (_ (role_names[member->role])) : NULL;
}
