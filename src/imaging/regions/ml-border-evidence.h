#pragma once

#include "imaging/regions/ml-partition.h"

G_BEGIN_DECLS

/* The evidence for a border between two seeds. Lengths are in pixels. */

/* Along which their regions face each other. */
typedef struct
{
  double land;     /* and touch */
  double outline;  /* with no more than an outline between their flat patches */
  double tight;    /* with no more than the usual outline */
  double loose;    /* with no more than a very bold one */
  double frontage; /* by land or, for less, by sea */
  double strait;   /* across sea no wider than a bold outline */
  double barred;   /* across what the artist calls impassable */
  double gap;      /* the least width of sea between them, plus 1; 0 if they do not face */

  /* Parts of the length on land, by what is drawn there */
  double plain;     /* an outline like most in the picture */
  double wide;      /* something wider, such as a river */
  double cluttered; /* letters or mountains */
  double faint;     /* nothing */
  double odd;       /* a colour that is rare on outlines and beside the seeds */

  /* Sums over the length on land, of logarithms */
  double boldness; /* of what is drawn there, against the texture */
  double breadth;  /* against the usual outline */
} MlContact;

typedef struct
{
  guint a, b; /* indexes of seeds, the lower first */

  MlContact contact;

  double clarity[2]; /* of the clearest line from a to b and from b to a */
  double line_length;
  double support;    /* the summed clarity of every sighting of a line */
  double undisputed; /* the part of it where others did not see the same line end elsewhere */
  double typical;    /* and where the line has the colour of the picture's routes */
  double dots;       /* the clarity of a dotted line */
  double arc;        /* of the best arc between their circles */
  double wrap;       /* of lines that leave by opposite sides of the picture */
  double arrows[2];  /* the summed clarity of the lines with a head only at a, or only at b */
  double no_arrows;  /* and of the others */
} MlEvidence;

/* A set of MlEvidence. */
GHashTable *ml_evidence_table_new (void);
/* Adds the pair if it is new. Owners count from 1. */
MlEvidence *ml_evidence_table_get (GHashTable *table, guint owner, guint other);

/* Replaces the contacts in @table. */
void ml_gather_contacts (const MlPartition *partition, GHashTable *table);

/* These add to @table. @job and @until are as for ml_trace_lines(). */
void ml_gather_shore_lines (const MlPartition *partition,
                            gboolean is_flat,
                            GHashTable *table,
                            MlJob *job,
                            double until);
/* Returns whether lines join most circles, as in a network. */
gboolean
ml_gather_circle_lines (const MlPartition *partition, GHashTable *table, MlJob *job, double until);

/* The clarity of the clearest line of any kind. */
static inline double
ml_evidence_get_clarity (const MlEvidence *evidence)
{
  return fmax (fmax (fmax (evidence->clarity[0], evidence->clarity[1]), evidence->arc),
               fmax (evidence->dots, evidence->wrap));
}

G_END_DECLS
