/* The shipped code that says "impossible", preceded by its specification and proof. Only Frama-C
 * reads this file.
 *
 * Each lemma is a ghost function, which is never compiled. Its contract is the lemma, and speaks of
 * every `moves` at once. Its loop is the induction, and its assertions are hints. */
#include "contracts/limits.h"
#include "spec/existence.h"
#include "spec/refutations.h"

#include "positions.h"

#include "spans.h"

#include "short_lines.h"

#include "forced_line.h"

#include "areas.h"

#include "cover.h"

#include "square.h"

#include "statics.h"

#include "existence.c"
#include "refutation_check.c"
