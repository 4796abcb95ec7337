/* The line that the last move made is found, from end to end. */
#include "contracts/last_line.h"

#include "runs.h"

#include "statics.h"

#include "grid.c"
