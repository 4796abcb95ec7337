#ifndef XO_PROOF_H
#define XO_PROOF_H

#include "sheet.h"

/* The scene's refutation, argued in full. A rejected one gets only the steps that are true. */
void xo_write_proof(xo_sheet *sheet);

#endif
