/* The shipped decoder of lists, preceded by its specification and proof. */
#include "spec/lists.h"

#include "statics.h"

#include "steps.h"

#include "cell_list.c"
