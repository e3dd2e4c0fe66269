#pragma once

#include "app/widgets/ml-panel.h"

G_BEGIN_DECLS

/* Over the canvas while terrain tags are painted or territories pinned: what the brush holds. */
#define ML_TYPE_MARKS_BANNER (ml_marks_banner_get_type ())
G_DECLARE_FINAL_TYPE (MlMarksBanner, ml_marks_banner, ML, MARKS_BANNER, MlPanel)

typedef enum
{
  ML_MARK_TAGS,
  ML_MARK_PINS,
} MlMarkKind;

/* Lends the view the brush, until Done or Escape. */
void ml_marks_banner_start (MlMarksBanner *self, MlMarkKind kind);

G_END_DECLS
