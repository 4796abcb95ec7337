/* What each rule means. */
#include "contracts/rules.h"

#include "meaning.c"
