#include "progress.h"

#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

#include "execution.h"

enum { BAR_WIDTH = 20, TEXT_WIDTH = 50 };

void progress_init(progress *bar)
{
    *bar = (progress){.shown = isatty(STDERR_FILENO), .started = xo_clock()};
}

double progress_elapsed(const progress *bar)
{
    return xo_clock() - bar->started;
}

/* With a carriage return and spaces alone, which every terminal has. */
void progress_draw(progress *bar, double share, const char *format, ...)
{
    if (!bar->shown || xo_clock() - bar->drawn < 0.1)
        return;
    bar->drawn = xo_clock();
    share = share < 1 ? share : 1;
    char text[TEXT_WIDTH + 1];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    fprintf(stderr, "\r[%-*.*s] %3d%% %-*s", BAR_WIDTH, (int)(share * BAR_WIDTH),
            "####################", (int)(share * 100), TEXT_WIDTH, text);
}

void progress_clear(progress *bar)
{
    if (bar->drawn > 0)
        fprintf(stderr, "\r%*s\r", BAR_WIDTH + TEXT_WIDTH + (int)sizeof "[] 100%", "");
    bar->drawn = 0;
}
