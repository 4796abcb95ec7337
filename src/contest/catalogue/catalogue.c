#include "catalogue.h"

extern const xo_problem xo_forgotten_game, xo_pseudolosovia;

static const xo_problem *const problems[] = {&xo_forgotten_game, &xo_pseudolosovia};

const xo_problem *xo_problem_at(int index)
{
    return (size_t)index < XO_COUNT(problems) ? problems[index] : NULL;
}

const char *xo_problem_name(int index)
{
    return xo_problem_at(index) ? problems[index]->name : NULL;
}
