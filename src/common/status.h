/* How a piece of work ended. These are the programs' exit statuses too. */
#ifndef XO_STATUS_H
#define XO_STATUS_H

#include "xocert/verdict.h"

/* A larger status wins over a smaller. */
enum { STATUS_HELD = 0, STATUS_FALSE = 1, STATUS_ERROR = 2 };

static inline int status_of(xo_verdict verdict)
{
    if (verdict == XO_VERIFIED)
        return STATUS_HELD;
    return verdict == XO_REJECTED ? STATUS_FALSE : STATUS_ERROR;
}

static inline int xo_worse_status(int one, int other)
{
    return one > other ? one : other;
}

#endif
