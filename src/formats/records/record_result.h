/* The spellings of a result that people use. */
#ifndef XO_RECORD_RESULT_H
#define XO_RECORD_RESULT_H

#include "claim.h"

/* The result that a record's text claims, or XO_UNFINISHED if it is NULL or claims none that we can
 * read. */
xo_result xo_stated_result(const char *text);

#endif
