#pragma once

/* Input beyond these limits is refused, in every format. */

#define ML_MAX_FILE_MEGABYTES 64
#define ML_MAX_FILE_BYTES ((gsize) ML_MAX_FILE_MEGABYTES * 1024 * 1024)
#define ML_MAX_NESTING 256
#define ML_MAX_PLACES 50000
#define ML_MAX_PICTURE_SIDE 16384
#define ML_MAX_PICTURE_MEGAPIXELS 64
/* The largest allowed picture, uncompressed. */
#define ML_MAX_PICTURE_MEGABYTES (ML_MAX_PICTURE_MEGAPIXELS * 4)
