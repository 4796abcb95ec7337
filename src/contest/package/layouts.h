/* Each judge's layout, from a file of layouts/. */
#ifndef XO_LAYOUTS_H
#define XO_LAYOUTS_H

#include "package.h"

void xo_lay_out_kattis(xo_package *package);
void xo_lay_out_domjudge(xo_package *package);
void xo_lay_out_bapctools(xo_package *package);
void xo_lay_out_cms(xo_package *package);
void xo_lay_out_dmoj(xo_package *package);
void xo_lay_out_petlja(xo_package *package);
void xo_lay_out_testlib(xo_package *package);

#endif
