/* The shipped kernel, preceded by its specification and proof. Only Frama-C reads this file. The
 * order matters: each header builds on those above it, and a lemma is proved from earlier ones. */
#include "contracts/replay.h"

#include "lanes.h"

#include "runs.h"

#include "lines.h"

#include "bridge.h"

#include "layout.h"

#include "invariant.h"

#include "steps.h"

#include "statics.h"

#include "annotations.h"

#include "kernel.c"
