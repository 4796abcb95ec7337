#include "shell.h"

#include <stdarg.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "buffer.h"
#include "suite.h"

static char scratch[1024];

static int run_sh(const char *script)
{
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        execl("/bin/sh", "sh", "-c", script, (char *)NULL);
        _exit(127);
    }
    int status = 0;
    REQUIRE(child > 0 && waitpid(child, &status, 0) == child, "cannot run sh");
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

void scratch_create(void)
{
    const char *parent = getenv("TMPDIR");
    snprintf(scratch, sizeof scratch, "%s/xocert-test-XXXXXX", parent && *parent ? parent : "/tmp");
    REQUIRE(mkdtemp(scratch), "cannot make %s", scratch);
    setenv("SCRATCH", scratch, 1);
    setenv("LC_ALL", "C", 1);
}

void scratch_enter(void)
{
    char folder[] = "case-XXXXXX";
    REQUIRE(chdir(scratch) == 0 && mkdtemp(folder) && chdir(folder) == 0, "no scratch folder");
}

void scratch_remove(void)
{
    run_sh("rm -rf \"$SCRATCH\"");
}

char *read_file(const char *path, size_t *length)
{
    FILE *file = fopen(path, "rb");
    REQUIRE(file, "cannot open %s", path);
    xo_buffer text = {0};
    char block[BUFSIZ];
    xo_put(&text, "");
    for (size_t size; (size = fread(block, 1, sizeof block, file)) > 0;)
        xo_put_bytes(&text, block, size);
    fclose(file);
    if (length)
        *length = text.length;
    return text.data;
}

const shell_result *shell(const char *format, ...)
{
    static char command[8192];
    static shell_result result;
    va_list values;
    va_start(values, format);
    int length = vsnprintf(command, sizeof command, format, values);
    va_end(values);
    REQUIRE(length < (int)sizeof command, "the command is too long");

    char script[sizeof command + 64];
    snprintf(script, sizeof script, "exec </dev/null >../stdout 2>../stderr\n%s", command);
    free(result.out);
    free(result.err);
    result = (shell_result){.command = command, .status = run_sh(script)};
    result.out = read_file("../stdout", NULL);
    result.err = read_file("../stderr", NULL);
    return &result;
}

static bool holds(const char *stream, const char *wanted)
{
    return !wanted || (*wanted ? strstr(stream, wanted) != NULL : *stream == '\0');
}

void expect(const shell_result *result, int status, const char *out, const char *err)
{
    ck_assert_msg(result->status == status && holds(result->out, out) && holds(result->err, err),
                  "%.600s\nexpected status %d, output '%.400s', errors '%.400s'\n"
                  "got status %d, output:\n%.1200s\nerrors:\n%.1200s",
                  result->command, status, out ? out : "(any)", err ? err : "(any)", result->status,
                  result->out, result->err);
}
