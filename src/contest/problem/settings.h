/* A setter's choices, as typed, for a copy of a problem. */
#ifndef XO_SETTINGS_H
#define XO_SETTINGS_H

#include "problem.h"

bool xo_parse_time_limit(const char *text, double *seconds, xo_report *report);
bool xo_parse_points(const char *text, xo_problem *problem, xo_report *report);
bool xo_parse_language(const char *text, xo_problem *problem, xo_report *report);
/* Keeps the pointer, and makes the uuid follow the name. */
bool xo_parse_name(const char *text, xo_problem *problem, xo_report *report);

/* Comes after the language and before the name. */
void xo_hide_source(xo_problem *problem);

#endif
