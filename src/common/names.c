#include "names.h"

#include <string.h>

int xo_choice_named(xo_namer name_of, const char *name)
{
    for (int choice = 0; name_of(choice); choice++)
        if (strcmp(name_of(choice), name) == 0)
            return choice;
    return -1;
}

int xo_name_index(const char *const *names, const char *name)
{
    for (int i = 0; names[i]; i++)
        if (names[i][0] == name[0] && strcmp(names[i], name) == 0)
            return i;
    return -1;
}
