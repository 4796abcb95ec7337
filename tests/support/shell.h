/* Running commands as a user would. Each test starts in an empty folder, with the built programs on
 * PATH, and with $SOURCE naming the project's folder and $FIXTURES its fixtures. */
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

/* A row of a table of end-to-end tests, with the arguments of `expect`. */
typedef struct {
    const char *command;
    int status;
    const char *out, *err;
} shell_case;
void expect_case(const shell_case *row);

/* The caller frees the text, which is terminated. `length` may be NULL. */
char *read_file(const char *path, size_t *length);
void write_file(const char *path, const char *bytes, size_t length);

#endif
