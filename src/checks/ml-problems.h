#pragma once

#include "base/ml-notices.h"
#include "model/ml-edit.h"
#include "model/ml-link-graph.h"

G_BEGIN_DECLS

/* One kind of problem, in any game. Each is a constant beside the code that looks for it. */
typedef struct
{
  const char *code;  /* for scripts: lower-case letters and hyphens */
  MlLevel level;     /* of its problems, unless the finder says otherwise */
  const char *title; /* heads a group of them, such as "One-way borders"; marked with N_() */
} MlCheck;

typedef struct _MlProblem MlProblem;
typedef struct _MlFix MlFix;

/* A problem's subject and other item exist when this is called, but other fixes may have changed
 * them since the check. It should then do what still makes sense, or nothing. */
typedef void (*MlFixFunc) (MlEdit *edit, const MlProblem *problem, const MlFix *fix);

struct _MlFix
{
  MlFixFunc apply;      /* NULL when there is no fix */
  const char *label;    /* for its button and its undo step */
  gboolean unambiguous; /* it cannot change what the author meant */

  /* For @apply to use as it likes. What @data points to must be static or kept. */
  MlRef ref;
  int number;
  gconstpointer data;

  gboolean is_guess; /* to be chosen for one problem at a time, never for a whole group */
  /* Optional: work on the whole map, done once after all the fixes that are applied together.
   * If it fails, it leaves their problems standing. */
  gboolean (*finish) (MlEdit *edit, GError **error);
};

#define ML_MAX_FIXES 2

struct _MlProblem
{
  const MlCheck *check;
  MlLevel level;
  const char *message; /* a translated sentence that names the remedy */
  MlId subject;        /* the item at fault, or 0 for the map as a whole */
  MlId other;          /* a second item involved, or 0 */
  MlId sheet;          /* the picture on which it shows, or 0 */
  MlOrigin origin;
  gboolean is_about_text; /* how the file is written, rather than what it says */
  gboolean fixed_by_saving;
  gboolean accepted;         /* the user has said that it is deliberate */
  MlFix fixes[ML_MAX_FIXES]; /* the likeliest first */

  /* Set only in a bundle: see ml-bundles.h. */
  const MlProblem *const *parts;
  guint n_parts;
};

/* Errors must be repaired, and what saving repairs needs no accepting. */
static inline gboolean
ml_problem_can_be_accepted (const MlProblem *problem)
{
  return problem->level != ML_LEVEL_ERROR && !problem->fixed_by_saving;
}

static inline gboolean
ml_problem_is_obvious (const MlProblem *problem)
{
  return problem->fixes[0].unambiguous && !problem->accepted;
}

/* Whether fixing a whole group of problems takes this one in. */
static inline gboolean
ml_problem_is_fixed_with_group (const MlProblem *problem)
{
  return problem->fixes[0].apply != NULL && !problem->fixes[0].is_guess && !problem->accepted;
}

/* The findings on one map. Once filled it never changes, so threads may share it. */
MlProblems *ml_problems_new (MlMap *map);
MlProblems *ml_problems_ref (MlProblems *self);
void ml_problems_unref (MlProblems *self);

MlMap *ml_problems_get_map (MlProblems *self);
guint ml_problems_count (MlProblems *self);
const MlProblem *ml_problems_get (MlProblems *self, guint index);

/* Returns the problem, for the finder to fill in further. An @origin of all zeros stands for the
 * subject's own. */
MlProblem *ml_problems_add (MlProblems *self,
                            const MlCheck *check,
                            MlId subject,
                            MlOrigin origin,
                            const char *format,
                            ...) G_GNUC_PRINTF (5, 6);

/* The same for a translated @sentence from a table, with up to three %s for the @names. */
MlProblem *ml_problems_add_sentence (MlProblems *self,
                                     const MlCheck *check,
                                     MlId subject,
                                     MlOrigin origin,
                                     const char *sentence,
                                     const char *const names[3]);

#define ML_NAMES(...) ((const char *const[3]){ __VA_ARGS__ })

/* Returns the problem's copy of @fix, whose label must be static or kept. */
MlFix *ml_problem_offer (MlProblem *problem, MlFix fix);

/* Formatted text that lives as long as the list. */
const char *ml_problems_keep (MlProblems *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The same for a copy of plain data. */
gconstpointer ml_problems_keep_data (MlProblems *self, gconstpointer data, gsize size);

/* What sentences call an item: its name, or else something like “Position 2”. */
const char *ml_problems_name (MlProblems *self, MlId id);

/* Adds those of @other's problems that @wanted approves of. */
typedef gboolean (*MlProblemPredicate) (const MlProblem *problem, gpointer user_data);
void ml_problems_include (MlProblems *self,
                          MlProblems *other,
                          MlProblemPredicate wanted,
                          gpointer user_data);

/* For whoever fills the list. */
MlProblem *ml_problems_modify (MlProblems *self, guint index);

/* The map's links, for all who fill the list. Built when first asked for, and freed on finishing.
 */
const MlLinkGraph *ml_problems_get_graph (MlProblems *self);

/* Puts the list in file order and keeps one problem of each code for each element. */
void ml_problems_finish (MlProblems *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlProblems, ml_problems_unref)

G_END_DECLS
