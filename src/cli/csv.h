/* Cells for a spreadsheet. */
#ifndef CLI_CSV_H
#define CLI_CSV_H

#include "buffer.h"

/* Any bytes, as one quoted cell on one line that no spreadsheet takes for a formula. */
void put_csv_text(xo_buffer *out, const char *text);

#endif
