#include "config.h"

#include "imaging/grid/ml-noise.h"

static inline double
ease (double t)
{
  return t * t * (3 - 2 * t);
}

/* Perlin's gradient noise. The lattice is shifted at random so that octaves do not line up. */
static void
add_octave (MlGrid grid, float *values, MlRandom *random, double wavelength, double strength)
{
  MlGrid lattice = { grid.width / wavelength + 3, grid.height / wavelength + 3 };
  g_autofree MlPoint *slopes = g_new0 (MlPoint, ml_grid_count (lattice));
  double shift_x = ml_random_unit (random), shift_y = ml_random_unit (random);
  double frequency = 1 / wavelength;

  for (int i = 0; i < ml_grid_count (lattice); i++)
    {
      slopes[i].x = 2 * ml_random_unit (random) - 1;
      slopes[i].y = 2 * ml_random_unit (random) - 1;
    }

  for (int y = 0; y < grid.height; y++)
    {
      int row = y * frequency + shift_y;
      double v = y * frequency + shift_y - row, down = ease (v);

      for (int x = 0; x < grid.width; x++)
        {
          int column = x * frequency + shift_x;
          double u = x * frequency + shift_x - column, right = ease (u);
          const MlPoint *top = &slopes[row * lattice.width + column], *bottom = top + lattice.width;
          double above = (1 - right) * (top[0].x * u + top[0].y * v)
                         + right * (top[1].x * (u - 1) + top[1].y * v);
          double below = (1 - right) * (bottom[0].x * u + bottom[0].y * (v - 1))
                         + right * (bottom[1].x * (u - 1) + bottom[1].y * (v - 1));

          values[y * grid.width + x] += strength * ((1 - down) * above + down * below);
        }
    }
}

float *
ml_noise_new (MlGrid grid, MlRandom *random, double wavelength, int octaves, double roughness)
{
  float *values = g_new0 (float, ml_grid_count (grid));
  double strength = 2;

  for (int i = 0; i < octaves; i++)
    {
      add_octave (grid, values, random, wavelength, strength);
      wavelength /= 2;
      strength *= roughness;
    }
  return values;
}
