#pragma once

#include "io/ml-converter.h"

G_BEGIN_DECLS

/* Converts a plugin's default variant, on its default picture. */
extern const MlConverter ml_jdip_to_conquer;

G_END_DECLS
