/* What `stress` prints. */
#ifndef XO_STRESS_REPORT_H
#define XO_STRESS_REPORT_H

#include "hunt.h"

/* The texts of `found` are used up. False if a right answer to its input can't be made. */
bool xo_put_stress_report(xo_buffer *out, const xo_hunt_plan *plan, xo_hunt *found, bool json,
                          xo_report *fault);

#endif
