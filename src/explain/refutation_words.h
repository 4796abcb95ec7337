#ifndef XO_REFUTATION_WORDS_H
#define XO_REFUTATION_WORDS_H

#include "cell_names.h"
#include "refutation_check.h"
#include "report.h"

void xo_word_refutation(const xo_refutation *claim, const xo_refutation_finding *found,
                        xo_naming naming, xo_report *report);

#endif
