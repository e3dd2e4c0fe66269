#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A seeded generator that gives the same numbers on every machine. Unlike GRand it is a single
 * word that costs nothing to seed, so each deal or attempt can have a stream of its own and
 * results do not depend on threads. The algorithm is SplitMix64. */
typedef struct
{
  guint64 state;
} MlRandom;

static inline guint64
ml_random_next (MlRandom *random)
{
  guint64 z = random->state += G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  z = (z ^ (z >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  z = (z ^ (z >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return z ^ (z >> 31);
}

/* The @stream-th independent sequence of @seed. */
static inline MlRandom
ml_random_seed (guint64 seed, guint64 stream)
{
  MlRandom random = { seed };

  random.state = ml_random_next (&random) ^ stream;
  random.state = ml_random_next (&random);
  return random;
}

/* Uniform in [0, @bound), without bias. */
static inline guint32
ml_random_below (MlRandom *random, guint32 bound)
{
  guint64 product = (ml_random_next (random) >> 32) * bound;

  while (G_UNLIKELY ((guint32) product < bound) && (guint32) product < -bound % bound)
    product = (ml_random_next (random) >> 32) * bound;
  return product >> 32;
}

/* Uniform in [0, 1). */
static inline double
ml_random_unit (MlRandom *random)
{
  return (double) (ml_random_next (random) >> 11) * 0x1p-53;
}

void ml_random_shuffle (MlRandom *random, gpointer elements, guint count, gsize element_size);

G_END_DECLS
