/* Linked into a copy of xocert with --wrap. Allocation number $FAIL_AT fails, and makes the file
 * "failed", so that a test knows when it has tried them all. */
#include <errno.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stdlib.h>
#include <unistd.h>

#include <cjson/cJSON.h>

void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *old, size_t size);
void *__wrap_malloc(size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_realloc(void *old, size_t size);

static long countdown;

static bool fails(void)
{
    if (--countdown != 0)
        return false;
    close(open("failed", O_WRONLY | O_CREAT, 0600));
    errno = ENOMEM;
    return true;
}

void *__wrap_malloc(size_t size)
{
    return fails() ? NULL : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    return fails() ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *old, size_t size)
{
    return fails() ? NULL : __real_realloc(old, size);
}

/* gcov allocates at exit, and doesn't check. */
static void stop(void)
{
    countdown = 0;
}

__attribute__((constructor)) static void start(void)
{
    const char *number = getenv("FAIL_AT");
    countdown = number ? strtol(number, NULL, 10) : 0;
    atexit(stop);
    /* cJSON is a shared library, which --wrap doesn't reach. */
    cJSON_InitHooks(&(cJSON_Hooks){__wrap_malloc, free});
}
