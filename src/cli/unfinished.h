/* New files and folders that are to be kept all together or not at all. A signal that ends the
 * program removes them. */
#ifndef CLI_UNFINISHED_H
#define CLI_UNFINISHED_H

#include <stdbool.h>

/* As mkdir, an exclusive open for writing, and mkstemp. Each gives -1 with errno set. */
int unfinished_folder(char *path);
int unfinished_file(char *path);
int unfinished_temporary(char *pattern);

/* Keeps or removes all that the three have made. */
void unfinished_end(bool keep);

/* Between these two, such a signal waits. They don't nest. */
void hold_interruptions(void);
void allow_interruptions(void);

#endif
