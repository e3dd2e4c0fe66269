#pragma once

#include "games/jdip/files/ml-package.h"

G_BEGIN_DECLS

#define MAX_MEMBERS 10000

typedef enum
{
  ML_MEMBER_FILE,
  ML_MEMBER_FOLDER,
  ML_MEMBER_LINK,
} MlMemberType;

typedef struct
{
  char *name;
  MlMemberType type;
  GBytes *content;    /* of a link, its target */
  GBytes *as_read;    /* NULL for a new member */
  const char *damage; /* why it could not be unpacked, interned; its content is then empty */
  gint64 modified;
  guint permissions;
} MlPackageMember;

struct _MlPackage
{
  GObject parent_instance;

  GArray *members;
  gsize size;
  GBytes *zip;              /* that it was read from, */
  GFile *folder;            /* or else the folder */
  gboolean is_moved_to_top; /* so that its names are no longer those in the zip */
  GHashTable *written;      /* checksums of what saves have put there; shared between copies */
};

/* Takes the name and content of @member. Fails once the package is too large. */
gboolean ml_package_add_read_member (MlPackage *self, MlPackageMember member, GError **error);
gboolean ml_package_check_room (MlPackage *self, guint64 size, GError **error);

static inline gboolean
ml_package_member_is_changed (const MlPackageMember *member)
{
  return member->as_read == NULL || !g_bytes_equal (member->content, member->as_read);
}

G_END_DECLS
