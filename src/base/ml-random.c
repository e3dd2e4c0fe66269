#include "config.h"

#include "base/ml-random.h"

/* Fisher-Yates. */
void
ml_random_shuffle (MlRandom *random, gpointer elements, guint count, gsize element_size)
{
  for (guint left = count; left > 1; left--)
    {
      guchar *last = (guchar *) elements + (left - 1) * element_size;
      guchar *drawn = (guchar *) elements + ml_random_below (random, left) * element_size;

      for (gsize i = 0; i < element_size; i++)
        {
          guchar byte = last[i];

          last[i] = drawn[i];
          drawn[i] = byte;
        }
    }
}
