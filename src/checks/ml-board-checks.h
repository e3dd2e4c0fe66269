#pragma once

#include "checks/ml-problems.h"
#include "model/ml-board.h"

G_BEGIN_DECLS

/* The kinds of problem that several games have. */
extern const MlCheck ml_check_unknown_name;
extern const MlCheck ml_check_self_reference;
extern const MlCheck ml_check_repeated_entry;
extern const MlCheck ml_check_bad_value;
extern const MlCheck ml_check_missing_name;
extern const MlCheck ml_check_missing_coordinates;
extern const MlCheck ml_check_duplicate_territory;
extern const MlCheck ml_check_nonstandard_form;
extern const MlCheck ml_check_one_way_border;
extern const MlCheck ml_check_no_borders;
extern const MlCheck ml_check_unreachable;
extern const MlCheck ml_check_split_map;

#define ML_LINK_MASK(type) (1U << (type))

/* Links of @type that have none back. */
void ml_find_one_way_links (MlProblems *problems, guint type);

/* Places that reach nothing or that nothing reaches, and parts of the board that are cut off, by
 * the links whose type is in the mask @types. */
void ml_find_isolated_places (MlProblems *problems, guint types);

/* The names of the places outside the largest part that those links join. They stay the map's. */
GPtrArray *ml_map_name_cut_off_places (MlMap *map, const MlLinkGraph *graph, guint types);

/* Goes by what the map was told when its pictures were read. */
void ml_check_pictures (MlProblems *problems, const MlCheckOptions *options);
void ml_report_bad_picture (MlProblems *problems,
                            const MlSheet *sheet,
                            MlOrigin origin,
                            const char *cause);

/* Regions, colours and notes of names that are gone. */
void ml_find_leftovers (MlProblems *problems);

G_END_DECLS
