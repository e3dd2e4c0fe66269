#include "config.h"

#include <string.h>

#include "base/ml-random.h"
#include "checks/ml-checks.h"
#include "games/conquer/model/ml-collections.h"
#include "games/conquer/model/ml-sentences.h"
#include "games/conquer/play/ml-statement.h"
#include "games/conquer/rules/ml-rule-edits.h"
#include "games/conquer/rules/ml-rule-trouble.h"
#include "io/text/ml-typing.h"
#include "ml-test.h"
#include "model/ml-board-edits.h"
#include "model/ml-history.h"
#include "model/ml-references.h"

/* The maps are rows of territories T0, T1 and so on, and a mask has a bit for each. */
#define N_SMALL 10
#define N_PARTNERS 5

/* What a rule says, kept apart from the code that writes it. */
typedef struct
{
  MlRuleForm form;
  int bonus, count, cap;
  guint n_sets;
  guint64 sets[ML_RULE_MAX_SETS];
  guint64 keys, blockers;
  guint64 partners[N_PARTNERS];
  const char *tiers;
} Sentence;

static MlId
get_place (MlMap *map, int index)
{
  g_autofree char *name = g_strdup_printf ("T%d", index);

  return ml_test_find (map, ML_KIND_PLACE, name);
}

static GArray *
list_places (MlMap *map, guint64 mask)
{
  GArray *ids = ml_array_new (MlId);

  for (; mask != 0; mask &= mask - 1)
    g_array_append_vals (ids, &(MlId){ get_place (map, __builtin_ctzll (mask)) }, 1);
  return ids;
}

/* Each territory borders those up to @reach along the row. */
static MlDocument *
open_row (int n_places, int reach, const char *continents)
{
  g_autoptr (GFile) file = ml_test_get_scratch_file ("Row.xml");
  g_autoptr (GFile) sidecar = ml_test_get_scratch_file ("Row.marchland");
  g_autoptr (GString) text = g_string_append (g_string_new ("<map>\n"), continents);

  for (int i = 0; i < n_places; i++)
    {
      g_string_append_printf (text, "<territory><name>T%d</name><borders>", i);
      for (int other = MAX (0, i - reach); other <= MIN (n_places - 1, i + reach); other++)
        if (other != i)
          g_string_append_printf (text, "<border>T%d</border>", other);
      g_string_append_printf (
          text,
          "</borders><coordinates><smallx>%d</smallx><smally>40</smally><largex>%d</largex>"
          "<largey>50</largey></coordinates></territory>\n",
          30 * i + 9, 40 * i + 9);
    }
  g_file_delete (sidecar, NULL, NULL);
  g_assert_true (g_file_set_contents (g_file_peek_path (file),
                                      g_string_append (text, "</map>")->str, -1, NULL));
  return ml_document_load (file, NULL, NULL);
}

static MlDocument *
reopen (MlDocument *document)
{
  g_assert_true (ml_document_save (document, ml_document_get_file (document), NULL, NULL));
  return ml_document_load (ml_document_get_file (document), NULL, NULL);
}

static void
add_conditions (MlEdit *edit, MlId rule, guint64 mask, MlRole role)
{
  g_autoptr (GArray) places = list_places (ml_edit_get_map (edit), mask);

  ML_FOR_EACH (const MlId, place, places)
    ml_edit_set_rule_condition (edit, rule, *place, role);
}

static MlId
add_rule (MlMap *map, const Sentence *sentence)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "Add");
  g_autoptr (GArray) sets = ml_array_new (MlId);
  g_autoptr (GArray) tiers = ml_rule_tiers_parse (sentence->tiers != NULL ? sentence->tiers : "");
  MlRule *rule;
  MlId id;

  for (guint i = 0; i < sentence->n_sets; i++)
    {
      g_autoptr (GArray) places = list_places (map, sentence->sets[i]);

      id = ml_edit_add_set (edit, (const MlId *) (gpointer) places->data, places->len);
      g_array_append_val (sets, id);
    }
  id = ml_edit_add_rule (edit, sentence->form, sentence->n_sets, sets);
  rule = ml_edit_modify (edit, id);
  rule->bonus = ML_NUMBER (sentence->bonus);
  rule->count = ML_NUMBER (sentence->count);
  if (sentence->cap != 0)
    rule->cap = ML_NUMBER (sentence->cap);
  g_array_append_vals (rule->tiers, tiers->data, tiers->len);
  add_conditions (edit, id, sentence->keys, ML_ROLE_MANDATORY);
  add_conditions (edit, id, sentence->blockers, ML_ROLE_BLOCKER);
  for (guint i = 0; i < N_PARTNERS && sentence->partners[i] != 0; i++)
    ml_edit_toggle_partners (edit, id, get_place (map, __builtin_ctzll (sentence->partners[i])),
                             get_place (map, 63 - __builtin_clzll (sentence->partners[i])));
  ml_edit_commit (edit);
  return id;
}

static void
set_member (MlMap *map, MlKind kind, guint index, int place, gboolean included)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "Paint");

  ml_edit_set_member (edit, ((const MlItem *) ml_map_nth (map, kind, index))->id,
                      get_place (map, place), included);
  ml_edit_commit (edit);
}

static MlIncome *
hold (MlMap *map, guint64 mask)
{
  g_autoptr (GArray) places = list_places (map, mask);

  return ml_income_new_for_holding (map, (const MlId *) (gpointer) places->data, places->len);
}

static int
get_bonus (MlMap *map, guint64 mask)
{
  g_autoptr (MlIncome) income = hold (map, mask);

  return (int) income->bonus;
}

/* In a row with a reach of 2, territories hang together unless two in a row are missing. */
static int
count_adjoining (guint64 held, int size)
{
  int count = 0;

  for (guint64 part = held; part != 0; part = (part - 1) & held)
    {
      guint64 filled = (part | part << 1) >> __builtin_ctzll (part);

      count += __builtin_popcountll (part) == size && (filled & (filled + 1)) == 0;
    }
  return count;
}

static int
count_times (const Sentence *sentence, guint64 held)
{
  int n_held = __builtin_popcountll (held & sentence->sets[0]);
  int times = 0;

  switch (sentence->form)
    {
    case ML_FORM_ALL:
      return n_held > 0 && (sentence->sets[0] & ~held) == 0;
    case ML_FORM_ANY:
      return n_held >= sentence->count;
    case ML_FORM_EVERY:
      return n_held / sentence->count;
    case ML_FORM_PAIRS:
      for (guint i = 1; i < sentence->n_sets; i++)
        n_held = MIN (n_held, __builtin_popcountll (held & sentence->sets[i]));
      return n_held;
    case ML_FORM_PARTNERS:
      for (guint i = 0; i < N_PARTNERS; i++)
        times += sentence->partners[i] != 0 && (sentence->partners[i] & ~held) == 0;
      return times;
    default:
      return count_adjoining (held & sentence->sets[0], sentence->count);
    }
}

static int
read_sentence (const Sentence *sentence, guint64 held)
{
  int n_held = __builtin_popcountll (held & sentence->sets[0]);
  int pay;

  if ((sentence->keys & ~held) != 0 || (sentence->blockers & held) != 0)
    return 0;
  if (sentence->form == ML_FORM_TIERS)
    return n_held >= 6 ? 4 : n_held >= 3 ? 7 : n_held >= 2 ? 1 : 0;
  pay = sentence->bonus * count_times (sentence, held);
  return sentence->cap != 0 ? CLAMP (pay, -sentence->cap, sentence->cap) : pay;
}

static guint64
pick_one (MlRandom *random)
{
  return G_GUINT64_CONSTANT (1) << ml_random_below (random, N_SMALL);
}

static void
pick_partners (MlRandom *random, Sentence *sentence)
{
  for (guint i = 0; i < N_PARTNERS; i++)
    {
      guint64 pair = pick_one (random);

      pair |= pick_one (random);
      for (guint other = 0; other < i; other++)
        pair = pair == sentence->partners[other] ? 0 : pair;
      if (__builtin_popcountll (pair) != 2)
        return;
      sentence->partners[i] = pair;
    }
}

static Sentence
make_up_sentence (MlRandom *random, MlRuleForm form)
{
  static const int bonuses[] = { 1, 2, 3, -2 };
  Sentence sentence = { form, .tiers = "2: +1, 3: +7, 6: +4" };

  sentence.bonus = bonuses[ml_random_below (random, G_N_ELEMENTS (bonuses))];
  sentence.count = 1 + (int) ml_random_below (random, 4);
  if (ml_rule_form_has_cap (form) && ml_random_below (random, 2))
    sentence.cap = 1 + (int) ml_random_below (random, 7);
  sentence.n_sets =
      form == ML_FORM_PAIRS ? 2 + ml_random_below (random, 2) : form != ML_FORM_PARTNERS;
  for (guint i = 0; i < sentence.n_sets; i++)
    sentence.sets[i] = ml_random_below (random, 1 << N_SMALL);
  while (ml_random_below (random, 3) == 0)
    sentence.keys |= pick_one (random);
  while (ml_random_below (random, 3) == 0)
    sentence.blockers |= pick_one (random) & ~sentence.keys;
  if (form == ML_FORM_PARTNERS)
    pick_partners (random, &sentence);
  return sentence;
}

static void
assert_pays (MlMap *map, const Sentence *sentence, MlRandom *random)
{
  for (int i = 0; i < 24; i++)
    {
      guint64 held = ml_random_below (random, 1 << N_SMALL);

      /* Or the conditions would leave little to be seen. */
      if (i % 2 == 0)
        held =
            (held | ml_random_below (random, 1 << N_SMALL) | sentence->keys) & ~sentence->blockers;
      g_assert_cmpint (get_bonus (map, held), ==, read_sentence (sentence, held));
    }
}

static void
assert_accepted (MlMap *map)
{
  g_autoptr (MlProblems) problems = ml_map_check (map, &(MlCheckOptions){ 0 });

  for (guint i = 0; i < ml_problems_count (problems); i++)
    if (ml_problems_get (problems, i)->check->level == ML_LEVEL_ERROR)
      g_assert_cmpstr (ml_problems_get (problems, i)->message, ==, NULL);
}

static void
test_sentences_pay_what_they_say (void)
{
  for (guint seed = 0; seed < 40 * ML_N_FORMS; seed++)
    {
      MlRandom random = ml_random_seed (14, seed);
      Sentence sentence = make_up_sentence (&random, seed % ML_N_FORMS);
      g_autoptr (MlDocument) document = open_row (N_SMALL, 2, "");
      g_autoptr (MlDocument) reopened = NULL;
      g_autoptr (MlMap) bare = NULL;
      g_autofree char *xml = NULL;
      MlMap *map = ml_document_get_map (document);
      int place = (int) ml_random_below (&random, N_SMALL);

      g_test_message ("Seed %u", seed);
      add_rule (map, &sentence);
      assert_pays (map, &sentence, &random);

      reopened = reopen (document);
      map = ml_document_get_map (reopened);
      g_assert_false (((const MlRule *) ml_map_nth (map, ML_KIND_RULE, 0))->is_broken);
      if (sentence.n_sets > 0)
        {
          sentence.sets[0] ^= G_GUINT64_CONSTANT (1) << place;
          set_member (map, ML_KIND_SET, 0, place, (sentence.sets[0] >> place) & 1);
        }
      xml = ml_test_write_xml (map);
      bare = ml_test_read_xml (xml);
      assert_pays (bare, &sentence, &random);
      assert_accepted (bare);
    }
}

static guint
count_helpers (int n_places, Sentence sentence)
{
  g_autoptr (MlDocument) document = open_row (n_places, 1, "");

  add_rule (ml_document_get_map (document), &sentence);
  return ml_map_count (ml_document_get_map (document), ML_KIND_GROUP);
}

static void
test_few_continents (void)
{
  g_assert_cmpuint (
      count_helpers (20, (Sentence){ ML_FORM_EVERY, 2, 2, 6, 1, { 0xFFFF }, 1 << 17, 1 << 18 }), ==,
      1);
  g_assert_cmpuint (count_helpers (20, (Sentence){ ML_FORM_PAIRS, 1, 0, 0, 2, { 0x1, 0x3E } }), ==,
                    1);
  g_assert_cmpuint (count_helpers (20, (Sentence){ ML_FORM_PAIRS, 1, 0, 0, 2, { 0x1F, 0x3E0 } }),
                    ==, 13);
  g_assert_cmpuint (
      count_helpers (20, (Sentence){ ML_FORM_PARTNERS, 1, .partners = { 0x3, 0x5, 0x9 } }), ==, 1);
  g_assert_cmpuint (count_helpers (11, (Sentence){ ML_FORM_ADJOINING, 1, 3, 0, 1, { 0x7FF } }), ==,
                    5);
}

static const Sentence pairs = { ML_FORM_PAIRS, 2, 0, 0, 2, { 0x7, 0x38 } };

static void
test_helpers_fold (void)
{
  g_autoptr (MlDocument) document = open_row (N_SMALL, 1, "");
  MlMap *map = ml_document_get_map (document);
  MlId rule = add_rule (map, &pairs);
  g_autoptr (MlIncome) income = hold (map, 0x1B);
  g_autofree char *held = ml_income_describe_continents (income);

  g_assert_cmpuint (ml_map_count (map, ML_KIND_GROUP), ==, 7);
  ML_FOR_EACH_ITEM (MlGroup, helper, map, ML_KIND_GROUP)
    g_assert_cmpuint (helper->head, ==, rule);
  g_assert_cmpstr (held, ==, "Set + Set 2 +4");
}

static void
test_other_files_fold_and_read_back (void)
{
  g_autoptr (MlDocument) document = open_row (
      N_SMALL, 1,
      "<continent><name>Any Port</name><bonus>0</bonus><components><territory>T0</territory>"
      "<territory>T1</territory></components><required>1</required></continent>"
      "<continent><name>Trade</name><bonus>2</bonus><components><continent>Any Port</continent>"
      "<territory>T2</territory></components></continent>"
      "<continent><name>Sugar</name><bonuses><bonus required=\"2\">3</bonus><bonus required=\"4\">3</bonus>"
      "</bonuses><components><territory>T3</territory><territory>T4</territory><territory>T5</territory>"
      "<territory>T6</territory><territory>T7</territory></components><required>2</required></continent>");
  MlMap *map = ml_document_get_map (document);
  g_autofree char *sentence = ml_continent_dup_sentence (map, ml_map_nth (map, ML_KIND_GROUP, 2));

  g_assert_cmpuint (((const MlGroup *) ml_map_nth (map, ML_KIND_GROUP, 0))->head, ==,
                    ml_test_find (map, ML_KIND_GROUP, "Trade"));
  g_assert_false (ml_history_is_modified (ml_history_for_map (map)));
  g_assert_cmpstr (sentence, ==, "+3 for every 2 held.");

  set_member (map, ML_KIND_GROUP, 2, 8, TRUE);
  g_assert_cmpint (get_bonus (map, 0x1F8), ==, 9);
}

static void
test_hand_edit_breaks_a_rule (void)
{
  g_autoptr (MlDocument) document = open_row (N_SMALL, 1, "");
  g_autoptr (MlTyping) typing = ml_typing_new (document);
  MlMap *map = ml_document_get_map (document);
  MlId id = add_rule (map, &pairs);
  g_autofree char *original = ml_test_write_xml (map);
  g_autoptr (GString) changed = g_string_new (original);
  g_autoptr (MlDocument) reopened = NULL;
  g_autoptr (MlEdit) edit = NULL;
  g_autofree char *message = NULL;

  g_string_replace (changed, "<bonus>2<", "<bonus>5<", 1);
  g_assert_true (ml_typing_apply (typing, "", changed->str, NULL));
  g_assert_cmpint (ml_rule_find_trouble (map, ml_map_get_rule (map, id), &message), ==,
                   ML_TROUBLE_BROKEN);
  ML_FOR_EACH_ITEM (MlGroup, continent, map, ML_KIND_GROUP)
    g_assert_cmpuint (continent->head, !=, id);
  reopened = reopen (document);

  g_assert_true (ml_typing_apply (typing, "", original, NULL));
  g_assert_false (ml_map_get_rule (map, id)->is_broken);

  map = ml_document_get_map (reopened);
  set_member (map, ML_KIND_SET, 0, 9, TRUE);
  g_assert_cmpint (get_bonus (map, 0x9), ==, 5);
  g_assert_cmpint (get_bonus (map, 0x208), ==, 0);
  edit = ml_edit_begin (map, "Rewrite");
  ml_edit_rewrite_rule (edit, ((const MlItem *) ml_map_nth (map, ML_KIND_RULE, 0))->id);
  ml_edit_commit (edit);
  g_assert_cmpint (get_bonus (map, 0x208), ==, 2);
}

static void
delete_item (MlMap *map, MlId id)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "Delete");

  ml_edit_delete (edit, &id, 1);
  ml_edit_commit (edit);
}

static void
test_deleting (void)
{
  g_autoptr (MlDocument) document = open_row (N_SMALL, 1, "");
  MlMap *map = ml_document_get_map (document);
  MlId id = add_rule (map, &pairs);
  g_autofree char *before = ml_test_write_xml (map);
  g_autofree char *after = NULL;

  delete_item (map, get_place (map, 2));
  g_assert_false (ml_map_get_rule (map, id)->is_broken);
  g_assert_cmpint (get_bonus (map, 0x3B), ==, 4);
  delete_item (map, id);
  g_assert_cmpuint (ml_map_count (map, ML_KIND_GROUP), ==, 0);

  ml_history_undo (ml_history_for_map (map));
  ml_history_undo (ml_history_for_map (map));
  after = ml_test_write_xml (map);
  g_assert_cmpstr (after, ==, before);
}

static void
assert_trouble (MlMap *map, MlRuleTrouble expected)
{
  g_autofree char *message = NULL;

  g_assert_cmpint (ml_rule_find_trouble (map, ml_map_nth (map, ML_KIND_RULE, 0), &message), ==,
                   expected);
}

static void
test_deleted_set_leaves_a_blank (void)
{
  g_autoptr (MlDocument) document = open_row (N_SMALL, 1, "");
  g_autoptr (MlDocument) reopened = NULL;
  g_autoptr (MlEdit) edit = NULL;
  MlMap *map = ml_document_get_map (document);
  MlId id;

  add_rule (map, &(Sentence){ ML_FORM_PAIRS, 3, .n_sets = 3, .sets = { 0x3, 0xC, 0x30 } });
  delete_item (map, ml_test_find (map, ML_KIND_SET, "Set 2"));
  g_assert_cmpint (get_bonus (map, 0x3F), ==, 0);

  reopened = reopen (document);
  map = ml_document_get_map (reopened);
  id = ((const MlItem *) ml_map_nth (map, ML_KIND_RULE, 0))->id;
  assert_trouble (map, ML_TROUBLE_NO_SET);
  edit = ml_edit_begin (map, "Fill");
  ml_edit_set_rule_set (edit, id, 1, ml_edit_add_set (edit, &(MlId){ get_place (map, 9) }, 1));
  ml_edit_commit (edit);
  g_assert_cmpint (get_bonus (map, 0x211), ==, 3);
  g_assert_cmpint (get_bonus (map, 0x11), ==, 0);

  delete_item (map, ml_test_find (map, ML_KIND_SET, "Set 3"));
  ml_edit_set_rule_form (edit, id, ML_FORM_PAIRS, 2);
  ml_edit_commit (edit);
  g_assert_cmpint (get_bonus (map, 0x201), ==, 3);
}

static void
test_partners_go_together (void)
{
  g_autoptr (MlDocument) document = open_row (N_SMALL, 1, "");
  MlMap *map = ml_document_get_map (document);
  MlId id = add_rule (map, &(Sentence){ ML_FORM_PARTNERS, 1, .partners = { 0x3, 0x5, 0x18 } });
  g_autoptr (GArray) left = NULL;

  delete_item (map, get_place (map, 0));
  left = ml_rule_list (ml_map_get_rule (map, id), ML_KIND_PLACE, ML_ROLE_PLAIN);
  g_assert_cmpuint (left->len, ==, 2);
  g_assert_cmpint (get_bonus (map, 0x1E), ==, 1);
}

static void
test_a_new_set_has_its_own_colour (void)
{
  g_autoptr (MlDocument) document =
      open_row (N_SMALL, 1, "<continent><name>Land</name><bonus>1</bonus></continent>");
  MlMap *map = ml_document_get_map (document);
  MlColour land = ml_map_get_group_colour (map, ml_map_nth (map, ML_KIND_GROUP, 0));
  MlColour first, second;

  add_rule (map, &(Sentence){ ML_FORM_PAIRS, .bonus = 1, .n_sets = 2, .sets = { 0x3, 0xC } });
  first = ml_map_get_group_colour (map, ml_map_nth (map, ML_KIND_SET, 0));
  second = ml_map_get_group_colour (map, ml_map_nth (map, ML_KIND_SET, 1));
  g_assert_cmphex (first, !=, second);
  g_assert_cmphex (first, !=, land);
  g_assert_cmphex (second, !=, land);
}

static void
test_capped_bonus (void)
{
  static const char *const read[] = { "2 max 6", "+2 (max. +6)", "2, máximo 6", "2MAX6",
                                      "2 Maximal: 6" };
  static const char *const refused[] = {
    "2 per 6", "max 6", "2 max", "1.5 max 6", "2 per 3 max 6", "2 max 99999999999999999999"
  };
  int bonus, cap;

  for (gsize i = 0; i < G_N_ELEMENTS (read); i++)
    {
      g_assert_true (ml_rule_parse_capped_bonus (read[i], &bonus, &cap));
      g_assert_cmpint (bonus, ==, 2);
      g_assert_cmpint (cap, ==, 6);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (refused); i++)
    g_assert_false (ml_rule_parse_capped_bonus (refused[i], &bonus, &cap));
  g_assert_true (ml_rule_parse_capped_bonus ("−1 max −3", &bonus, &cap));
  g_assert_cmpint (bonus, ==, -1);
  g_assert_cmpint (cap, ==, 3);
}

static void
test_tiers_and_names (void)
{
  g_autoptr (MlDocument) document = open_row (N_SMALL, 1, "");
  g_autoptr (MlTyping) typing = ml_typing_new (document);
  MlMap *map = ml_document_get_map (document);
  g_autofree char *xml = NULL;
  g_autoptr (GString) changed = NULL;

  g_assert_null (ml_rule_tiers_parse ("many"));
  add_rule (map, &(Sentence){ ML_FORM_TIERS, .n_sets = 1, .sets = { 0x7 }, .tiers = "2: 1, 4: 5" });
  assert_trouble (map, ML_TROUBLE_TOO_FEW);

  xml = ml_test_write_xml (map);
  changed = g_string_new (xml);
  g_string_replace (changed, "<name>Set<", "<name>Set Sail<", 1);
  g_assert_true (ml_typing_apply (typing, "", changed->str, NULL));
  set_member (map, ML_KIND_SET, 0, 3, TRUE);
  assert_trouble (map, ML_TROUBLE_NONE);
  g_assert_cmpstr (((const MlItem *) ml_map_nth (map, ML_KIND_GROUP, 0))->name, ==, "Set Sail");
}

static void
test_hundreds_need_consent (void)
{
  g_autoptr (MlDocument) document = open_row (60, 3, "");
  MlMap *map = ml_document_get_map (document);
  MlId id = add_rule (map, &(Sentence){ ML_FORM_ADJOINING, 1, 3, 0, 1, { G_MAXUINT64 >> 4 } });
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "Allow");
  g_autofree char *many = NULL;
  g_autofree char *too_many = NULL;

  g_assert_cmpint (ml_rule_find_trouble (map, ml_map_get_rule (map, id), &many), ==,
                   ML_TROUBLE_MANY);
  g_assert_cmpuint (ml_map_count (map, ML_KIND_GROUP), ==, 0);

  ((MlRule *) ml_edit_modify (edit, id))->allows_many = TRUE;
  ml_edit_commit (edit);
  g_assert_cmpuint (ml_map_count (map, ML_KIND_GROUP), >=, 100);
  g_assert_cmpint (get_bonus (map, 0xF), ==, 4);

  id = add_rule (map, &(Sentence){ ML_FORM_ADJOINING, 1, 30, 0, 1, { G_MAXUINT64 >> 4 } });
  g_assert_cmpint (ml_rule_find_trouble (map, ml_map_get_rule (map, id), &too_many), ==,
                   ML_TROUBLE_TOO_MANY);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rules/sentences-pay-what-they-say", test_sentences_pay_what_they_say);
  g_test_add_func ("/rules/few-continents", test_few_continents);
  g_test_add_func ("/rules/helpers-fold", test_helpers_fold);
  g_test_add_func ("/rules/other-files-fold-and-read-back", test_other_files_fold_and_read_back);
  g_test_add_func ("/rules/hand-edit-breaks-a-rule", test_hand_edit_breaks_a_rule);
  g_test_add_func ("/rules/deleting", test_deleting);
  g_test_add_func ("/rules/deleted-set-leaves-a-blank", test_deleted_set_leaves_a_blank);
  g_test_add_func ("/rules/partners-go-together", test_partners_go_together);
  g_test_add_func ("/rules/set-colour", test_a_new_set_has_its_own_colour);
  g_test_add_func ("/rules/capped-bonus", test_capped_bonus);
  g_test_add_func ("/rules/tiers-and-names", test_tiers_and_names);
  g_test_add_func ("/rules/hundreds-need-consent", test_hundreds_need_consent);
  return g_test_run ();
}
