/* Holds a record to the result that it states, as a certificate is held. */
#ifndef XO_STRICT_RESULT_H
#define XO_STRICT_RESULT_H

#include "claim_reader.h"

/* For what xo_check_next has just given. Anything but a record with a result is left as it is. */
void xo_check_stated_result(xo_claim_reader *reader, xo_checked *next);

#endif
