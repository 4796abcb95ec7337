/* Calls that wasi-libc doesn't declare. Every file of the module includes this first. */
#ifndef XO_MISSING_CALLS_H
#define XO_MISSING_CALLS_H

char *realpath(const char *path, char *resolved);
int dup(int descriptor);

#endif
