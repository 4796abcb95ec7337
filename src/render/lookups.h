#ifndef XO_LOOKUPS_H
#define XO_LOOKUPS_H

#include "sheet.h"

/* Each lookup of the scene's archive beside its game, and the contradiction if there is one. */
void xo_write_lookups(xo_sheet *sheet);

#endif
