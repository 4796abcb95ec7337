/* Java ties a class to its file's name and a package to its folder. Pupils' files keep neither. */
#ifndef XO_JAVA_SOURCE_H
#define XO_JAVA_SOURCE_H

#include <stddef.h>

/* Blanks out the package and each top-level `public`, so that the text compiles under any name with
 * its lines where they were. Names the first top-level class with a `void main`, or else Main. */
void xo_loosen_java(char *text, char *main_class, size_t room);

#endif
