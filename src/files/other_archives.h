/* Archives that we don't unpack. Read as text, one would give a baffling fault and hide its games.
 */
#ifndef XO_OTHER_ARCHIVES_H
#define XO_OTHER_ARCHIVES_H

#include <stddef.h>

/* What a file that starts with these bytes is, and how to unpack it, or NULL. */
const char *xo_other_archive(const char *start, size_t length);

#endif
