/* New files and folders that are to be kept all together or not at all. A signal that ends the
 * program removes them. */
#ifndef XO_NEW_FILES_H
#define XO_NEW_FILES_H

#include <stdbool.h>

/* As mkdir, an exclusive open for writing, and mkstemp. Each gives -1 with errno set. */
int xo_new_folder(char *path);
int xo_new_file(char *path);
int xo_new_temporary(char *pattern);

/* Keeps or removes all that the three have made. */
void xo_end_new_files(bool keep);

/* Between these two, such a signal waits. They don't nest. */
void xo_hold_interruptions(void);
void xo_allow_interruptions(void);

#endif
