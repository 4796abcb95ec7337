/* The sorting of Pseudolosovia's boards into classes, whatever games they come from. */
#include "contracts/classes.h"

#include "steps.h"

#include "pseudolosovia_classes.c"
