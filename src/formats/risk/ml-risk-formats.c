#include "config.h"

#include "formats/risk/ml-risk-formats.h"

#include <glib/gi18n.h>

#include "formats/risk/ml-conquest.h"
#include "formats/risk/ml-domination.h"
#include "formats/risk/ml-risk-text.h"
#include "model/ml-conquer.h"

/* The first section counts too, so that the reader can explain a file that is cut off. */
static gboolean
recognise_conquest (GFile *file, GBytes *content)
{
  return ml_risk_has_section (content, (const char *[]){ "territories", NULL })
         || (ml_risk_has_section (content, (const char *[]){ "map", NULL })
             && !ml_risk_has_section (content, (const char *[]){ "countries", "borders", NULL }));
}

static gboolean
recognise_domination (GFile *file, GBytes *content)
{
  return ml_risk_has_section (content, (const char *[]){ "countries", "borders", "files", NULL });
}

const MlFormat ml_conquest_format = {
  .id = "conquest",
  .label = N_ ("Conquest"),
  .extension = "map",
  .game = &ml_conquer_game,
  .is_lossy = TRUE,
  .recognise = recognise_conquest,
  .read = ml_conquest_read,
  .write = ml_conquest_write,
  .list_parts = ml_conquest_list_parts,
};

const MlFormat ml_domination_format = {
  .id = "domination",
  .label = N_ ("Domination"),
  .extension = "map",
  .game = &ml_conquer_game,
  .is_lossy = TRUE,
  .recognise = recognise_domination,
  .read = ml_domination_read,
  .write = ml_domination_write,
  .list_parts = ml_domination_list_parts,
};
