#pragma once

#include "imaging/regions/ml-border-guess.h"
#include "imaging/regions/ml-partition.h"

G_BEGIN_DECLS

/* The evidence for a border between two seeds. Lengths are in pixels. */
typedef struct
{
  guint a, b; /* indexes of seeds, the lower first */

  double land;     /* along which their regions touch */
  double outline;  /* along which no more than an outline parts their flat patches */
  double frontage; /* along which they face each other, by land or, for less, by sea */

  double clarity[2]; /* of the clearest line from a to b and from b to a */
  double line_length;
} MlEvidence;

/* A set of MlEvidence. */
GHashTable *ml_evidence_table_new (void);

/* These add to @table. @job and @until are as for ml_trace_lines(). */
void ml_gather_contacts (const MlPartition *partition, GHashTable *table);
void ml_gather_shore_lines (const MlPartition *partition,
                            gboolean is_flat,
                            GHashTable *table,
                            MlJob *job,
                            double until);
/* Returns the share of the seeds whose circle a line joins to another. */
double
ml_gather_circle_lines (const MlPartition *partition, GHashTable *table, MlJob *job, double until);

/* Keeps only the lines. */
void ml_forget_contacts (GHashTable *table);

/* The chance that the pair has a border. */
double
ml_evidence_weigh (const MlEvidence *evidence, const MlPartition *partition, MlArtStyle style);
MlClue ml_evidence_get_clue (const MlEvidence *evidence);

G_END_DECLS
