#include "config.h"

#include "app/ml-application.h"

#include <glib/gi18n.h>
#ifdef G_OS_UNIX
#include <glib-unix.h>
#endif

#include "app/core/ml-keys.h"
#include "app/core/ml-preferences.h"
#include "app/manual/ml-manual-window.h"
#include "app/widgets/ml-dialogs.h"
#include "app/window/ml-preferences-window.h"
#include "app/window/ml-shortcuts-window.h"
#include "app/window/ml-window.h"

struct _MlApplication
{
  AdwApplication parent_instance;

  GtkWindow *manual; /* while it is open */
};

G_DEFINE_FINAL_TYPE (MlApplication, ml_application, ADW_TYPE_APPLICATION)

static void
open_sample (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ml_window_open_sample (ml_window_find_or_create (self));
}

static void
show_preferences (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_window_present (g_object_new (ML_TYPE_PREFERENCES_WINDOW, "transient-for",
                                    gtk_application_get_active_window (self), NULL));
}

static void
show_help (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  MlApplication *self = user_data;

  if (self->manual == NULL)
    {
      self->manual = g_object_new (ML_TYPE_MANUAL_WINDOW, NULL);
      g_signal_connect_swapped (self->manual, "unrealize", G_CALLBACK (g_nullify_pointer),
                                &self->manual);
    }
  gtk_window_present (self->manual);
}

static void
show_about (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  adw_show_about_window (gtk_application_get_active_window (self), "application-name", "Marchland",
                         "application-icon", APPLICATION_ID, "version", PACKAGE_VERSION,
                         "developer-name", _ ("The Marchland contributors"), "comments",
                         _ ("An editor for territory maps"), "license-type", GTK_LICENSE_MIT_X11,
                         "translator-credits", _ ("translator-credits"), NULL);
}

/* Each window asks about its own unsaved changes. */
static void
quit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autolist (GtkWindow) windows = g_list_copy_deep (gtk_application_get_windows (self),
                                                     (GCopyFunc) (GCallback) g_object_ref, NULL);

  for (GList *link = windows; link != NULL; link = link->next)
    gtk_window_close (link->data);
}

static void
apply_style (GSettings *settings)
{
  static const AdwColorScheme schemes[] = { ADW_COLOR_SCHEME_DEFAULT, ADW_COLOR_SCHEME_FORCE_LIGHT,
                                            ADW_COLOR_SCHEME_FORCE_DARK };

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      schemes[g_settings_get_enum (settings, "style")]);
}

static void
offer_autosaves (gpointer application)
{
  ml_window_offer_autosaves (application);
}

#ifdef G_OS_UNIX
/* Nobody can be asked about unsaved work, so it is autosaved before the signal takes effect. */
static gboolean
on_told_to_end (gpointer number)
{
  ml_window_write_autosaves (GTK_APPLICATION (g_application_get_default ()));
  (void) signal (GPOINTER_TO_INT (number), SIG_DFL);
  (void) raise (GPOINTER_TO_INT (number));
  return G_SOURCE_REMOVE;
}

static void
catch_signal (int number)
{
  /* Under nohup, or in the background of a script, it is meant to be ignored. */
  if (signal (number, SIG_IGN) != SIG_IGN)
    g_unix_signal_add_full (G_PRIORITY_HIGH, number, on_told_to_end, GINT_TO_POINTER (number),
                            NULL);
}
#endif

static void
ml_application_startup (GApplication *application)
{
  static const GActionEntry entries[] = {
    { "open-sample", open_sample },
    { "preferences", show_preferences },
    { "help", show_help },
    { "about", show_about },
    { "quit", quit },
  };
  static const char *const accelerators[][2] = {
    { "win.new", "<Primary>n" },
    { "win.open", "<Primary>o" },
    { "win.save", "<Primary>s" },
    { "win.save-as", "<Primary><Shift>s" },
    { "window.close", "<Primary>w" },
    { "app.quit", "<Primary>q" },
    { "app.preferences", "<Primary>comma" },
    { "app.help", "F1" },
    { "win.show-help-overlay", "<Primary>question" },
  };

  G_APPLICATION_CLASS (ml_application_parent_class)->startup (application);

  g_signal_connect (ml_preferences_get (), "changed::style", G_CALLBACK (apply_style), NULL);
  apply_style (ml_preferences_get ());
  gtk_window_set_default_icon_name (APPLICATION_ID);
  ml_destroy_closed_colour_choosers ();
  g_action_map_add_action_entries (G_ACTION_MAP (application), entries, G_N_ELEMENTS (entries),
                                   application);
  for (gsize i = 0; i < G_N_ELEMENTS (accelerators); i++)
    {
      g_autofree char *accelerator = ml_accelerator_resolve (accelerators[i][1]);

      gtk_application_set_accels_for_action (GTK_APPLICATION (application), accelerators[i][0],
                                             (const char *[]){ accelerator, NULL });
    }

#ifdef G_OS_UNIX
  catch_signal (SIGTERM);
  catch_signal (SIGHUP);
  catch_signal (SIGINT);
#endif

  /* Deferred until there is a window to be the dialog's parent. */
  g_idle_add_once (offer_autosaves, application);
}

static void
ml_application_activate (GApplication *application)
{
  gtk_window_present (GTK_WINDOW (ml_window_find_or_create (GTK_APPLICATION (application))));
}

static void
ml_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  for (int i = 0; i < n_files; i++)
    ml_window_open (ml_window_find_or_create (GTK_APPLICATION (application)), files[i]);
}

static void
ml_application_window_added (GtkApplication *application, GtkWindow *window)
{
  GTK_APPLICATION_CLASS (ml_application_parent_class)->window_added (application, window);

  if (GTK_IS_APPLICATION_WINDOW (window))
    ml_shortcuts_window_add_action (GTK_APPLICATION_WINDOW (window));
}

static int
ml_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (g_variant_dict_contains (options, "version"))
    {
      g_print ("marchland %s\n", PACKAGE_VERSION);
      return EXIT_SUCCESS;
    }

  if (g_variant_dict_contains (options, "sample")
      && g_application_register (application, NULL, NULL))
    g_action_group_activate_action (G_ACTION_GROUP (application), "open-sample", NULL);
  return -1;
}

static void
ml_application_class_init (MlApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = ml_application_startup;
  application_class->activate = ml_application_activate;
  application_class->open = ml_application_open;
  application_class->handle_local_options = ml_application_handle_local_options;
  GTK_APPLICATION_CLASS (klass)->window_added = ml_application_window_added;
}

static void
ml_application_init (MlApplication *self)
{
  g_application_set_option_context_parameter_string (G_APPLICATION (self), _ ("[FILE…]"));
  g_application_add_main_option (G_APPLICATION (self), "sample", 0, G_OPTION_FLAG_NONE,
                                 G_OPTION_ARG_NONE, _ ("Open the sample map"), NULL);
  g_application_add_main_option (G_APPLICATION (self), "version", 0, G_OPTION_FLAG_NONE,
                                 G_OPTION_ARG_NONE, _ ("Print the version"), NULL);
}

MlApplication *
ml_application_new (void)
{
  return g_object_new (ML_TYPE_APPLICATION, "application-id", APPLICATION_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}
