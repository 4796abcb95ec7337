/* The shipped check of a contestant's answer, preceded by its specification and proof. Only Frama-C
 * reads this file. Each header builds on those above it. */
#include "spec/answers.h"

#include "contracts/last_line.h"

#include "conditions.h"

#include "counts.h"

#include "lines.h"

#include "order.h"

#include "statics.h"

#include "answer_check.c"
