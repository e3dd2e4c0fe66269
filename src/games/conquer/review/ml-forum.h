#pragma once

#include "base/ml-job.h"
#include "games/conquer/balance/ml-balance-report.h"
#include "games/conquer/compare/ml-comparison.h"
#include "io/ml-output.h"

G_BEGIN_DECLS

/* What a mapmaker posts on the site's forum with each version. Any thread may work on a snapshot.
 */

/* What is not ready, the gravest first. Nothing in it stops a post. It reads the pictures of @map,
 * as ml_map_examine_pictures() does. */
MlNotices *ml_forum_list_unready (MlMap *map, MlJob *job);

/* @changes leads to @map. It and @playtest may be NULL. Gives NULL when @job was cancelled. */
char *ml_forum_write_post (MlMap *map,
                           const char *title,
                           const MlComparison *changes,
                           const MlBalanceReport *playtest,
                           MlJob *job);

/* Adds @folder to @output, with the XML and pictures under the site's names, the test pictures,
 * those for colour blindness, and @post. */
gboolean ml_forum_add_files (MlOutput *output,
                             MlMap *map,
                             const char *title,
                             const char *post,
                             GFile *folder,
                             GError **error);

/* The versions of a map get numbered folders in @parent, such as "Title-forum-3". */

GFile *ml_forum_name_next_folder (GFile *parent, const char *title);
/* The XML in the latest of them that differs in meaning from @map, or NULL. */
GFile *ml_forum_find_last_version (GFile *parent, const char *title, MlMap *map);

/* From the version in @file to @map. An error names the file. */
MlComparison *ml_forum_compare (GFile *file, MlMap *map, GError **error);

G_END_DECLS
