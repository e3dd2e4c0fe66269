#include "config.h"

#include "games/risk/ml-risk.h"

#include <glib/gi18n.h>

#include "games/conquer/model/ml-conquer.h"
#include "games/risk/ml-risk-text.h"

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

static const MlFormat conquest_format = {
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

static const MlFormat domination_format = {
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

const MlGame ml_risk_game = {
  .formats = (const MlFormat *const[]){ &conquest_format, &domination_format, NULL },
};
