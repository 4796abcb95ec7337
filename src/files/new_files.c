#include "new_files.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "report.h"

typedef struct made {
    struct made *earlier;
    char path[];
} made;

static const int interruptions[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};
static made *volatile newest; /* changes only while interruptions are held */
static sigset_t usual_mask;

void xo_hold_interruptions(void)
{
    sigset_t held;
    sigemptyset(&held);
    for (size_t i = 0; i < XO_COUNT(interruptions); i++)
        sigaddset(&held, interruptions[i]);
    sigprocmask(SIG_BLOCK, &held, &usual_mask);
}

void xo_allow_interruptions(void)
{
    sigprocmask(SIG_SETMASK, &usual_mask, NULL);
}

/* Newest first, so that each folder is empty by its turn. */
static void remove_all(void)
{
    for (const made *entry = newest; entry; entry = entry->earlier)
        if (unlink(entry->path) != 0)
            rmdir(entry->path);
}

static void remove_and_end(int signal_number)
{
    remove_all();
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

static void catch_interruptions(void)
{
    struct sigaction action = {.sa_handler = remove_and_end}, before;
    sigfillset(&action.sa_mask);
    for (size_t i = 0; i < XO_COUNT(interruptions); i++)
        if (sigaction(interruptions[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(interruptions[i], &action, NULL);
}

/* Nothing can fail or interrupt between making a thing and listing it. */
static int make_and_list(int (*make)(char *path), char *path)
{
    size_t size = strlen(path) + 1;
    made *entry = malloc(sizeof *entry + size);
    if (!entry)
        return -1;
    xo_hold_interruptions();
    if (!newest)
        catch_interruptions();
    memcpy(entry->path, path, size);
    int result = make(entry->path), error = errno;
    if (result >= 0) {
        memcpy(path, entry->path, size);
        entry->earlier = newest;
        newest = entry;
    } else {
        free(entry);
    }
    xo_allow_interruptions();
    errno = error;
    return result;
}

static int make_folder(char *path)
{
    return mkdir(path, 0777);
}

static int make_file(char *path)
{
    return open(path, O_WRONLY | O_CREAT | O_EXCL, 0666);
}

int xo_new_folder(char *path)
{
    return make_and_list(make_folder, path);
}

int xo_new_file(char *path)
{
    return make_and_list(make_file, path);
}

int xo_new_temporary(char *pattern)
{
    return make_and_list(mkstemp, pattern);
}

void xo_end_new_files(bool keep)
{
    xo_hold_interruptions();
    if (!keep)
        remove_all();
    while (newest) {
        made *entry = newest;
        newest = entry->earlier;
        free(entry);
    }
    xo_allow_interruptions();
}
