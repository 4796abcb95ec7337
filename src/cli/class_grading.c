#include "class_grading.h"

#include <stdio.h>

#include "command.h"
#include "progress.h"
#include "streams.h"

static void show_progress(void *bar, double share, size_t number, size_t count)
{
    progress_draw(bar, share, "submission %zu of %zu", number, count);
}

static void warn(void *bar, const char *line)
{
    progress_clear(bar);
    fail("%s", line);
}

static bool print(void *bar, xo_buffer *text)
{
    progress_clear(bar);
    return save_output(NULL, text) == STATUS_HELD && fflush(stdout) == 0;
}

int grade_class(xo_class_plan plan)
{
    progress bar;
    progress_init(&bar);
    plan.progress = show_progress;
    plan.warn = warn;
    plan.print = print;
    plan.context = &bar;
    return xo_grade_class(&plan);
}
