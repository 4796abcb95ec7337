/* Files and tools for unit tests, each of which starts in an empty folder. The programs are tested
 * in tests/commands/. */
#ifndef TESTS_SHELL_H
#define TESTS_SHELL_H

#include "report.h"

typedef struct {
    const char *command;
    int status;
    char *out, *err;
} shell_result;

void scratch_create(void);
void scratch_enter(void);
void scratch_remove(void);

/* The result lasts until the next call. */
const shell_result *shell(const char *format, ...) XO_PRINTF(1, 2);

/* Fails the test unless the status is right and each stream holds its text. An empty text means
 * that the stream is empty, and NULL that anything will do. */
void expect(const shell_result *result, int status, const char *out, const char *err);

/* The caller frees the text, which is terminated. `length` may be NULL. */
char *read_file(const char *path, size_t *length);

#endif
