/* A progress bar on standard error, drawn only on a terminal. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include "report.h"

typedef struct {
    bool shown;
    double started, drawn;
} progress;

void progress_init(progress *bar);
double progress_elapsed(const progress *bar);
/* `share` is from 0 to 1. The text is ours, and one short line. */
void progress_draw(progress *bar, double share, const char *format, ...) XO_PRINTF(3, 4);
void progress_clear(progress *bar);

#endif
