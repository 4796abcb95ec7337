/* What `stress` prints. */
#ifndef CLI_STRESS_REPORT_H
#define CLI_STRESS_REPORT_H

#include "hunt.h"

/* Returns the exit status. The texts of `found` are used up. */
int print_stress_report(const xo_hunt_plan *plan, xo_hunt *found, bool json);

#endif
