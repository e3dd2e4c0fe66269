/* What is found with several numbers of players gets one card, which tells of the nearest to the
 * number on show. Cards stay while their figures sharpen, and do not move from under the pointer.
 */

#include "config.h"

#include "app/games/conquer/balance/ml-balance-panels.h"

#include <glib/gi18n.h>

#include "base/ml-table.h"
#include "games/conquer/balance/ml-balance-shifts.h"
#include "games/conquer/balance/ml-balance-words.h"
#include "games/conquer/model/ml-sentences.h"

#define MAX_CARDS 40
#define MAX_SHIFTS 4

typedef struct
{
  char *key;
  guint order; /* in which it came up */
  gboolean is_on_show;
  MlBalanceFindingKind kind;
  MlPlayerCounts counts;
  const MlBalanceFinding *findings[ML_MAX_PLAYERS + 1];
} Topic;

struct _MlFindingsPanel
{
  MlPanel parent_instance;

  GtkWidget *shifts_card;
  GtkLabel *verdict, *basis, *shifts, *overflow, *limits;
  GtkBox *box;

  GHashTable *cards; /* by the key of their topic */
};

G_DEFINE_FINAL_TYPE (MlFindingsPanel, ml_findings_panel, ML_TYPE_PANEL)

static void
topic_free (gpointer topic)
{
  g_free (((Topic *) topic)->key);
  g_free (topic);
}

static int
compare_topics (gconstpointer a, gconstpointer b)
{
  const Topic *first = *(Topic *const *) a, *second = *(Topic *const *) b;

  if (first->is_on_show != second->is_on_show)
    return second->is_on_show - first->is_on_show;
  return first->kind != second->kind ? (int) first->kind - (int) second->kind
                                     : (int) first->order - (int) second->order;
}

/* Findings that are about no one item or seat are told apart by their place among those of their
 * kind. */
static void
add_topics (GPtrArray *topics, GHashTable *by_key, GPtrArray *findings, guint n_players)
{
  guint n_without_item[ML_N_BALANCE_FINDING_KINDS] = { 0 };

  for (guint i = 0; findings != NULL && i < findings->len; i++)
    {
      const MlBalanceFinding *finding = findings->pdata[i];
      gboolean is_seat =
          finding->kind == ML_BALANCE_STRONG_SEAT || finding->kind == ML_BALANCE_WEAK_SEAT;
      g_autofree char *key =
          is_seat ? g_strdup_printf ("%d %s", finding->kind, finding->subject)
                  : g_strdup_printf ("%d %u %u", finding->kind, finding->item,
                                     finding->item == 0 ? n_without_item[finding->kind]++ : 0);
      Topic *topic = g_hash_table_lookup (by_key, key);

      if (topic == NULL)
        {
          topic = g_new0 (Topic, 1);
          *topic = (Topic){ g_steal_pointer (&key), topics->len, FALSE, finding->kind };
          g_ptr_array_add (topics, topic);
          g_hash_table_insert (by_key, topic->key, topic);
        }
      topic->counts |= 1U << n_players;
      topic->findings[n_players] = finding;
    }
}

static GPtrArray *
list_topics (const MlBalanceRun *run, MlPlayerCounts counts, guint shown)
{
  GPtrArray *topics = g_ptr_array_new_with_free_func (topic_free);
  g_autoptr (GHashTable) by_key = g_hash_table_new (g_str_hash, g_str_equal);

  ML_FOR_EACH_PLAYER_COUNT (n, counts)
    add_topics (topics, by_key, run->series[n].findings, n);
  for (guint i = 0; i < topics->len; i++)
    ((Topic *) topics->pdata[i])->is_on_show =
        ((Topic *) topics->pdata[i])->findings[shown] != NULL;
  g_ptr_array_sort (topics, compare_topics);
  return topics;
}

/* "2, 4–6 and 9" */
static char *
format_counts (MlPlayerCounts counts)
{
  g_autoptr (GPtrArray) ranges = g_ptr_array_new_with_free_func (g_free);

  ML_FOR_EACH_PLAYER_COUNT (n, counts & ~(counts << 1))
    {
      MlPlayerRange range = { n, n };

      while (counts >> (range.most + 1) & 1)
        range.most++;
      g_ptr_array_add (ranges, ml_player_range_format (range));
    }
  return ml_join_names (ranges, FALSE);
}

static char *
describe_counts (const Topic *topic, const MlBalanceFinding *told)
{
  g_autofree char *numbers = format_counts (topic->counts);

  ML_FOR_EACH_PLAYER_COUNT (n, topic->counts)
    if (!g_str_equal (topic->findings[n]->subject, told->subject))
      return g_strdup_printf (_ ("Found with %s players, though in different places"), numbers);
  /* Translators: %s is like “4” or “2, 4–6 and 9”. */
  return g_strdup_printf (_ ("Found with %s players"), numbers);
}

static gboolean
is_in_use (MlFindingsPanel *self)
{
  return (gtk_widget_get_state_flags (GTK_WIDGET (self->box))
          & (GTK_STATE_FLAG_PRELIGHT | GTK_STATE_FLAG_FOCUS_WITHIN))
         != 0;
}

static GtkWidget *
take_card (MlFindingsPanel *self, const char *key)
{
  GtkWidget *card = g_hash_table_lookup (self->cards, key);

  if (card == NULL)
    gtk_box_append (self->box, card = g_object_new (ML_TYPE_FINDING_CARD, NULL));
  g_hash_table_remove (self->cards, key);
  return card;
}

static void
remove_card (gpointer key, gpointer card, gpointer panel)
{
  if (gtk_widget_get_focus_child (card) != NULL)
    gtk_widget_activate_action (panel, "balance.focus-play", NULL);
  gtk_box_remove (ML_FINDINGS_PANEL (panel)->box, card);
}

static void
show_cards (MlFindingsPanel *self, MlBalanceSession *session, GPtrArray *topics)
{
  const MlBalanceRun *run = ml_balance_session_get_run (session);
  GHashTable *shown = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GtkWidget *previous = NULL;

  for (guint i = 0; i < MIN (topics->len, MAX_CARDS); i++)
    {
      const Topic *topic = topics->pdata[i];
      guint n =
          ml_player_counts_find_nearest (topic->counts, ml_balance_session_get_n_players (session));
      GtkWidget *card = take_card (self, topic->key);
      g_autofree char *others = describe_counts (topic, topic->findings[n]);

      g_hash_table_insert (shown, g_strdup (topic->key), card);
      ml_finding_card_show (ML_FINDING_CARD (card), run->series[n].findings, topic->findings[n], n,
                            others);
      if (!is_in_use (self))
        gtk_box_reorder_child_after (self->box, card, previous);
      previous = card;
    }

  g_hash_table_foreach (self->cards, remove_card, self);
  g_hash_table_unref (self->cards);
  self->cards = shown;
  gtk_widget_set_visible (GTK_WIDGET (self->box), topics->len > 0);
}

static void
show_shifts (MlFindingsPanel *self, MlBalanceSeries *series)
{
  GPtrArray *shifts = series != NULL ? ml_balance_series_get_shifts (series) : NULL;
  g_autoptr (GString) text = g_string_new (NULL);
  guint count = 0;

  for (guint i = 0; shifts != NULL && i < shifts->len && count < MAX_SHIFTS; i++)
    {
      const MlBalanceShift *shift = shifts->pdata[i];

      if (shift->is_clear)
        g_string_append_printf (text, "%s• %s", count++ > 0 ? "\n" : "", shift->message);
    }

  gtk_label_set_text (
      self->shifts, count > 0 ? text->str : _ ("No figure has moved by more than luck explains."));
  gtk_widget_set_visible (self->shifts_card, shifts != NULL);
}

static void
show_verdict (MlFindingsPanel *self, const MlBalanceSeries *series, guint n_players, guint n_topics)
{
  guint count = series != NULL ? series->findings->len : 0;
  gboolean has_others = n_topics > count;
  guint n_games = series != NULL ? series->balance->n_games : 0;
  g_autofree char *games = ml_format_count (n_games);
  g_autofree char *verdict =
      count > 0 ? g_strdup_printf (
          ngettext ("%u Finding with %u Players", "%u Findings with %u Players", count), count,
          n_players)
      : series != NULL ? g_strdup_printf (_ ("Nothing Stands Out with %u Players"), n_players)
                       : g_strdup_printf (_ ("No Games Yet with %u Players"), n_players);
  g_autofree char *basis = g_strdup_printf (
      has_others ? ngettext ("In %s game. Findings for other numbers follow.",
                             "In %s games. Findings for other numbers follow.", n_games)
                 : ngettext ("In %s game. Every style of bot must agree.",
                             "In %s games. Every style of bot must agree.", n_games),
      games);

  gtk_label_set_text (self->verdict, verdict);
  gtk_label_set_text (self->basis, basis);
}

static void
show_overflow (MlFindingsPanel *self, guint n_topics)
{
  guint count = n_topics - MIN (n_topics, MAX_CARDS);
  g_autofree char *text = g_strdup_printf (
      ngettext ("There is %u more finding. Export the figures to read all.",
                "There are %u more findings. Export the figures to read all.", count),
      count);

  gtk_label_set_text (self->overflow, text);
  gtk_widget_set_visible (GTK_WIDGET (self->overflow), count > 0);
}

static void
ml_findings_panel_refresh (MlPanel *panel)
{
  MlFindingsPanel *self = ML_FINDINGS_PANEL (panel);
  MlBalanceSession *session = ml_panel_get_balance_session (self);
  const MlBalanceRun *run = ml_balance_session_get_run (session);
  g_autoptr (GPtrArray) topics =
      list_topics (run, run != NULL ? ml_balance_session_get_counts (session) : 0,
                   ml_balance_session_get_n_players (session));
  MlBalanceSeries *series = ml_balance_session_get_series (session);

  show_verdict (self, series, ml_balance_session_get_n_players (session), topics->len);
  if (!is_in_use (self) || ml_balance_session_get_state (session) != ML_BALANCE_PLAYING)
    show_shifts (self, series);
  show_cards (self, session, topics);
  show_overflow (self, topics->len);
}

static void
ml_findings_panel_finalize (GObject *object)
{
  g_hash_table_unref (ML_FINDINGS_PANEL (object)->cards);

  G_OBJECT_CLASS (ml_findings_panel_parent_class)->finalize (object);
}

static void
ml_findings_panel_class_init (MlFindingsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ml_findings_panel_finalize;
  ML_PANEL_CLASS (klass)->set_up = ml_panel_follow_balance_session;
  ML_PANEL_CLASS (klass)->refresh = ml_findings_panel_refresh;

  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-findings-panel"));
  gtk_widget_class_bind_template_child (widget_class, MlFindingsPanel, shifts_card);
  gtk_widget_class_bind_template_child (widget_class, MlFindingsPanel, verdict);
  gtk_widget_class_bind_template_child (widget_class, MlFindingsPanel, basis);
  gtk_widget_class_bind_template_child (widget_class, MlFindingsPanel, shifts);
  gtk_widget_class_bind_template_child (widget_class, MlFindingsPanel, overflow);
  gtk_widget_class_bind_template_child (widget_class, MlFindingsPanel, limits);
  gtk_widget_class_bind_template_child (widget_class, MlFindingsPanel, box);
}

static void
ml_findings_panel_init (MlFindingsPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_label_set_text (self->limits, ml_balance_describe_limits ());
  self->cards = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}
