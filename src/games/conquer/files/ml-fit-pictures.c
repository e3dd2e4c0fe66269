#include "config.h"

#include "games/conquer/files/ml-fit-pictures.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/ml-board-edits.h"
#include "model/ml-markers.h"

/* Pictures are never enlarged, and the small one is always the smaller. */
static MlSize
fit (MlSize size, MlSheetSize sheet)
{
  MlSize limit = ml_conquer_get_size_limit (sheet, FALSE);
  double most = limit.width / ml_conquer_get_size_limit (ML_SHEET_LARGE, FALSE).width;
  double scale = MIN (most, MIN (limit.width / size.width, limit.height / size.height));

  return (MlSize){ MAX (1, round (size.width * scale)), MAX (1, round (size.height * scale)) };
}

static GBytes *
encode_at_size (MlPicture *picture, MlSize size)
{
  g_autoptr (MlPicture) scaled = ml_picture_scale (picture, size);

  return ml_picture_encode_png (scaled);
}

void
ml_edit_fit_pictures (MlEdit *edit, MlPicture *picture, MlSize size, MlNotices *notices)
{
  MlSize large = fit (size, ML_SHEET_LARGE);

  for (MlSheetSize which = ML_SHEET_SMALL; which <= ML_SHEET_LARGE; which++)
    {
      MlId sheet = ml_conquer_get_sheet (ml_edit_get_map (edit), which);
      g_autoptr (GBytes) png = picture != NULL ? encode_at_size (picture, fit (size, which)) : NULL;

      ((MlSheet *) ml_edit_modify (edit, sheet))->plain_size = fit (size, which);
      ml_edit_set_picture (edit, sheet, NULL, png);
    }

  if (picture != NULL && (large.width < size.width || large.height < size.height))
    ml_notices_add (
        notices, ML_LEVEL_NOTE, NULL, 0,
        _ ("For Conquer Club, whose limits it exceeds, the picture is reduced from %.0f × %.0f to %.0f × %.0f pixels."),
        size.width, size.height, large.width, large.height);
}

void
ml_edit_fit_centre (MlEdit *edit, MlId territory, MlSize size, MlPoint point)
{
  for (MlSheetSize which = ML_SHEET_SMALL; which <= ML_SHEET_LARGE; which++)
    {
      MlSize fitted = fit (size, which);

      ml_edit_set_centre (
          edit, territory, ml_conquer_get_sheet (ml_edit_get_map (edit), which), 0,
          (MlPoint){ point.x * fitted.width / size.width, point.y * fitted.height / size.height });
    }
}
