/* The table of problems. */
#ifndef XO_CATALOGUE_H
#define XO_CATALOGUE_H

#include "problem.h"

/* From 0, which is the default. Both give NULL past the last. */
const xo_problem *xo_problem_at(int index);
const char *xo_problem_name(int index);

#endif
