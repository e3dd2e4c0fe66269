/* Compiled once for the whole editor. Each file still includes what it uses. */

#include "config.h"

#include <adwaita.h>
