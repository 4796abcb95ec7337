/* Writing a package to its folder. A fault's message has the path, so it may be long, and is not
 * escaped. */
#ifndef XO_PACKAGE_FOLDER_H
#define XO_PACKAGE_FOLDER_H

#include "package.h"

/* False unless it is empty, or doesn't exist. */
bool xo_check_package_folder(const char *folder, xo_buffer *fault);

/* Writes every file or none. */
bool xo_write_package(const xo_package *package, const char *folder, xo_buffer *fault);

#endif
