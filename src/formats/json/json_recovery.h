#ifndef XO_JSON_RECOVERY_H
#define XO_JSON_RECOVERY_H

#include "format.h"

/* After broken JSON: moves on to the next certificate or the end, and warns if that passes over
 * text beyond the fault. False, with a report, if it gives up. */
bool xo_skip_to_certificate(xo_reading *reading, xo_report *report);

#endif
