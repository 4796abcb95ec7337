/* What `sweep` prints. */
#ifndef XO_SWEEP_REPORT_H
#define XO_SWEEP_REPORT_H

#include "buffer.h"
#include "sweep.h"

void xo_put_sweep_text(xo_buffer *out, const xo_sweep_plan *plan, const xo_sweep_tally *tally);
void xo_put_sweep_json(xo_buffer *out, const xo_sweep_plan *plan, const xo_sweep_tally *tally);

#endif
