/* Pseudolosovia's game and shifts, from the bit tricks. */
#include "contracts/torus.h"

#include "laws.h"

#include "steps.h"

#include "pseudolosovia_rules.c"
