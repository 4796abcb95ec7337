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

#endif
