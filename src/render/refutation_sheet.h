#ifndef XO_REFUTATION_SHEET_H
#define XO_REFUTATION_SHEET_H

#include "sheet.h"

/* The scene's refutation, argued in full. A rejected one gets only the steps that are true. */
void xo_write_refutation(xo_sheet *sheet);

#endif
