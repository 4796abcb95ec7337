/* The shipped test for fouls, preceded by its specification and proof. Only Frama-C reads this
 * file. Each header builds on those above it. */
#include "contracts/judge_black.h"

#include "runs.h"

#include "lanes.h"

#include "costs.h"

#include "parts.h"

#include "threes.h"

#include "steps.h"

#include "details.h"

#include "judge.h"

#include "renju.c"
