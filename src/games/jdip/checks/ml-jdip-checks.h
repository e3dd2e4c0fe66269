#pragma once

#include "checks/ml-board-checks.h"
#include "checks/ml-checks.h"
#include "games/jdip/model/ml-jdip.h"

G_BEGIN_DECLS

/* What jDip refuses is an error; what it tolerates is a warning. */

void ml_jdip_check_mentions (MlProblems *problems, const MlCheckOptions *options);
void ml_jdip_check_provinces (MlProblems *problems, const MlCheckOptions *options);
void ml_jdip_check_borders (MlProblems *problems, const MlCheckOptions *options);
void ml_jdip_check_variants (MlProblems *problems, const MlCheckOptions *options);
void ml_jdip_check_setup (MlProblems *problems, const MlCheckOptions *options);
void ml_jdip_check_drawings (MlProblems *problems, const MlCheckOptions *options);
void ml_jdip_check_flaws (MlProblems *problems, const MlCheckOptions *options);

/* @centres holds the ids of the provinces that are supply centres on @sheet. */
void ml_jdip_check_centre_shapes (MlProblems *problems, const MlSheet *sheet, GArray *centres);

extern const MlCheck ml_check_bad_svg;
extern const MlCheck ml_check_file_uri;
extern const MlCheck ml_check_missing_file;
extern const MlCheck ml_check_no_description;
extern const MlCheck ml_check_other_jdip;

/* The problem list keeps one problem of each code for each element. jDip packs a whole list into
 * one element, so problems within it have only the line as their origin. */
static inline MlOrigin
ml_origin_line_only (MlOrigin origin)
{
  return (MlOrigin){ origin.source, 0, origin.line };
}

static inline gboolean
ml_jdip_is_blank (const char *text)
{
  return text == NULL || *text == '\0';
}

G_END_DECLS
