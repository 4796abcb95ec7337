/* Finding a choice by its name. */
#ifndef XO_NAMES_H
#define XO_NAMES_H

#include <stdbool.h>

/* The name of each choice, from 0, and then NULL. */
typedef const char *(*xo_namer)(int choice);

/* Each gives -1 if there is no such name. A list ends in NULL. */
int xo_choice_named(xo_namer name_of, const char *name);
int xo_name_index(const char *const *names, const char *name);

#endif
