#include "contest_options.h"

#include "command.h"

bool contest_open(contest *own)
{
    xo_report report;
    if (xo_contest_open(own, &report))
        return true;
    if (own->misused)
        fail_usage("%s", report.message);
    else
        fail_with(own->path.length > 0 && !own->path.failed ? own->path.data : NULL, &report);
    return false;
}

void contest_close(contest *own)
{
    xo_contest_close(own);
}
