/* The languages that a submission may be in, and how each is compiled and run. */
#ifndef XO_LANGUAGES_H
#define XO_LANGUAGES_H

#include <stddef.h>

/* A command for a run, with room for the words that are made for it. Must stay where it is. */
typedef struct {
    char *words[8];
    char heap[32], stack[32], main_class[256];
} xo_run_command;

typedef struct {
    const char *name;
    const char *endings[5]; /* in any case */
    char *compile[12];      /* in a folder that holds only `file` */
    const char *file;
    const char *sound_source; /* a program that any working compiler takes */
    /* May change the source, but not its length. */
    void (*prepare)(char *source, int mebibytes, xo_run_command *run);
} xo_language;

/* NULL if the ending is no language's. */
const xo_language *xo_language_of(const char *path);

#endif
