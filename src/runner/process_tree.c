#include "process_tree.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

typedef struct {
    long id, parent, group, ticks, pages;
} process;

void xo_adopt_orphans(void)
{
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

/* The fields are numbered as in proc(5). */
static bool read_process(long id, process *found)
{
    char text[1024];
    snprintf(text, sizeof text, "/proc/%ld/stat", id);
    int file = open(text, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return false;
    ssize_t size = read(file, text, sizeof text - 1);
    close(file);
    text[size > 0 ? size : 0] = '\0';
    char *rest = strrchr(text, ')'); /* the name before it may hold anything */
    if (!rest || strlen(rest) < sizeof ") S")
        return false;
    long field[25];
    rest += strlen(") S");
    for (int i = 4; i <= 24; i++)
        field[i] = strtol(rest, &rest, 10);
    *found =
        (process){id, field[4], field[5], field[14] + field[15] + field[16] + field[17], field[24]};
    return true;
}

static bool descends_from(process candidate, long ancestor)
{
    enum { DEEPEST = 4096 }; /* ids may be reused while we look, and so form a loop */
    for (int depth = 0; depth < DEEPEST && candidate.parent != ancestor; depth++)
        if (candidate.parent <= 1 || !read_process(candidate.parent, &candidate))
            return false;
    return candidate.parent == ancestor;
}

static void for_each_descendant(void (*visit)(const process *, xo_usage *), xo_usage *usage)
{
    DIR *all = opendir("/proc");
    if (!all)
        return;
    long self = getpid();
    for (const struct dirent *entry; (entry = readdir(all)) != NULL;) {
        process found;
        long id = strtol(entry->d_name, NULL, 10);
        if (id > 0 && read_process(id, &found) && descends_from(found, self))
            visit(&found, usage);
    }
    closedir(all);
}

static void measure_process(const process *found, xo_usage *usage)
{
    usage->seconds += (double)found->ticks / (double)sysconf(_SC_CLK_TCK);
    usage->kib += found->pages * (sysconf(_SC_PAGESIZE) / 1024);
    usage->processes++;
}

xo_usage xo_measure_descendants(void)
{
    xo_usage usage = {0};
    for_each_descendant(measure_process, &usage);
    return usage;
}

static long peak_kib(const struct rusage *usage)
{
#ifdef __APPLE__
    return usage->ru_maxrss / 1024;
#else
    return usage->ru_maxrss;
#endif
}

void xo_add_usage(xo_usage *total, const struct rusage *child)
{
    total->seconds += (double)(child->ru_utime.tv_sec + child->ru_stime.tv_sec) +
                      (double)(child->ru_utime.tv_usec + child->ru_stime.tv_usec) / 1e6;
    /* A child starts as a copy of us, and its peak counts that. One that may be ours is left to
     * the samples, unless it is too small to matter. */
    enum { SMALL_KIB = 8 * 1024 };
    struct rusage own = {0};
    getrusage(RUSAGE_SELF, &own);
    long kib = peak_kib(child);
    if (kib > SMALL_KIB && kib < peak_kib(&own) + SMALL_KIB)
        kib = SMALL_KIB;
    total->kib = kib > total->kib ? kib : total->kib;
}

/* A whole group dies at once, so that none of it can fork in between. */
static void kill_process(const process *found, xo_usage *killed)
{
    if (found->group > 1 && found->group != getpgrp())
        kill((pid_t)-found->group, SIGKILL);
    killed->processes += kill((pid_t)found->id, SIGKILL) == 0;
}

void xo_kill_descendants(xo_usage *total)
{
    /* One that changed to another user can't be killed, and we must not wait for it for ever. */
    enum { MOST_IDLE_ROUNDS = 1000 };
    for (int idle = 0; idle < MOST_IDLE_ROUNDS;) {
        struct rusage usage;
        pid_t reaped = wait4(-1, NULL, WNOHANG, &usage);
        if (reaped < 0 && errno != EINTR)
            return;
        if (reaped > 0) {
            xo_add_usage(total, &usage);
            idle = 0;
            continue;
        }
        xo_usage killed = {0};
        for_each_descendant(kill_process, &killed);
        nanosleep(&(struct timespec){0, killed.processes ? 2000000 : 1000000}, NULL);
        idle++;
    }
}
