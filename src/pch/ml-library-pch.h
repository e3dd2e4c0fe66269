/* Compiled once for the library and once for the command line. Each file still includes what it
 * uses. */

#include "config.h"

#include <gio/gio.h>
#include <math.h>
