#include "contest_options.h"

bool contest_open(contest *own)
{
    own->problem = *xo_problem_at(own->index);
    return true;
}

void contest_close(contest *own)
{
    *own = (contest){0};
}
