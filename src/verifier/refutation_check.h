#ifndef XO_REFUTATION_CHECK_H
#define XO_REFUTATION_CHECK_H

#include "certificate.h"

bool xo_check_refutation(const xo_certificate *refutation, xo_report *report);

#endif
