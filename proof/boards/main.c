/* The replay of Pseudolosovia's matches. Skipping a match's cycle gives the boards of plain play. */
#include "contracts/boards.h"
#include "contracts/torus.h"

#include "steps.h"

#include "pseudolosovia_replay.c"
