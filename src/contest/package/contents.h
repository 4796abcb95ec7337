/* The pieces that each layout is put together from. */
#ifndef XO_CONTENTS_H
#define XO_CONTENTS_H

#include "package.h"

/* Adds an empty file, and returns its text. */
xo_buffer *xo_add_file(xo_package *package, const char *path_format, ...) XO_PRINTF(2, 3);

void xo_add_test(xo_package *package, size_t index, xo_buffer *input, xo_buffer *answer);
/* `protocol_source` is one of the assets, and ends in main. */
void xo_add_checker(xo_package *package, const char *path, const char *protocol_source);
void xo_add_validator(xo_package *package, const char *path, int valid_status);

/* Each under FOLDER/VERDICT/. Without scoring, a partial solution is a wrong one. */
void xo_add_solutions(xo_package *package, const char *folder, bool scoring);

/* What the flat layouts share: validate.c, solutions/, and tests as FOLDER/N.in and N.out, from 1
 * and padded with zeros to `width`. */
void xo_add_flat_files(xo_package *package, const char *folder, int width);

/* The digits that give each test's number one width, and at least `least`. */
int xo_name_width(const xo_problem *problem, int least);
bool xo_has_subtasks(const xo_problem *problem);

/* A line of YAML, "KEY: TEXT", with the text in quotes. */
void xo_put_yaml_text(xo_buffer *out, const char *key, const char *text);

#endif
