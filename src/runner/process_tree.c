#include "process_tree.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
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
    long id, parent, group, ticks, childrens_ticks, pages;
    long long started; /* in ticks since boot, which outgrow 32 bits in 248 days */
    bool runnable;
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
    long long field[25];
    bool runnable = rest[2] == 'R';
    rest += strlen(") S");
    for (int i = 4; i <= 24; i++)
        field[i] = strtoll(rest, &rest, 10);
    *found = (process){.id = id,
                       .parent = (long)field[4],
                       .group = (long)field[5],
                       .ticks = (long)(field[14] + field[15]),
                       .childrens_ticks = (long)(field[16] + field[17]),
                       .started = field[22],
                       .pages = (long)field[24],
                       .runnable = runnable};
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

static void for_each_descendant(void (*visit)(const process *, void *), void *context)
{
    DIR *all = opendir("/proc");
    if (!all)
        return;
    long self = getpid();
    for (const struct dirent *entry; (entry = readdir(all)) != NULL;) {
        process found;
        long id = strtol(entry->d_name, NULL, 10);
        if (id > 0 && read_process(id, &found) && descends_from(found, self))
            visit(&found, context);
    }
    closedir(all);
}

static double seconds_of(long ticks)
{
    return (double)ticks / (double)sysconf(_SC_CLK_TCK);
}

double xo_sampled_seconds(const xo_process_samples *samples)
{
    return seconds_of(samples->ticks);
}

static void forget_the_dead(xo_process_samples *samples)
{
    for (int i = samples->count - 1; i >= 0; i--) {
        process found;
        if (!read_process(samples->living[i].id, &found) ||
            found.started != samples->living[i].started)
            samples->living[i] = samples->living[--samples->count];
    }
}

static void remember_process(xo_process_samples *samples, const process *found)
{
    int i = 0;
    while (i < samples->count && samples->living[i].id != found->id)
        i++;
    if (i == XO_MAX_PROCESSES)
        return;
    if (i == samples->count) {
        samples->count++;
        samples->living[i].id = found->id;
        samples->living[i].started = found->started;
        samples->living[i].ticks = 0;
    }
    long gained = found->ticks - samples->living[i].ticks;
    samples->living[i].ticks = found->ticks;
    samples->ticks += gained;
    samples->wants_cpu = samples->wants_cpu || found->runnable || gained > 0;
}

typedef struct {
    xo_usage usage;
    xo_process_samples *samples;
} sample;

static long resident_kib(const process *found)
{
    return found->pages * (sysconf(_SC_PAGESIZE) / 1024);
}

static void measure_process(const process *found, void *context)
{
    sample *taken = context;
    taken->usage.seconds += seconds_of(found->ticks + found->childrens_ticks);
    taken->usage.kib += resident_kib(found);
    taken->usage.processes++;
    remember_process(taken->samples, found);
}

/* Each page is divided among the processes that have it. One that won't say is charged in full. */
static void add_share(const process *found, void *context)
{
    long *kib = context;
    char text[1024];
    snprintf(text, sizeof text, "/proc/%ld/smaps_rollup", found->id);
    int file = open(text, O_RDONLY | O_CLOEXEC);
    ssize_t size = file < 0 ? 0 : read(file, text, sizeof text - 1);
    if (file >= 0)
        close(file);
    text[size > 0 ? size : 0] = '\0';
    const char *share = strstr(text, "\nPss:");
    process still;
    if (share)
        *kib += strtol(share + strlen("\nPss:"), NULL, 10);
    else if (read_process(found->id, &still))
        *kib += resident_kib(&still);
}

xo_usage xo_measure_descendants(xo_process_samples *samples)
{
    sample taken = {.samples = samples};
    forget_the_dead(samples);
    samples->wants_cpu = false;
    for_each_descendant(measure_process, &taken);
    /* Shares move when a process ends while we add them up, so the less of two sums counts. They
     * cost more than all the rest, and a small total is not worth them. */
    enum { WORTH_SHARING_KIB = 8 * 1024 };
    for (int sums = 0; sums < 2 && taken.usage.processes > 1 && taken.usage.kib > WORTH_SHARING_KIB;
         sums++) {
        long kib = 0;
        for_each_descendant(add_share, &kib);
        taken.usage.kib = kib < taken.usage.kib ? kib : taken.usage.kib;
    }
    return taken.usage;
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
static void kill_process(const process *found, void *context)
{
    xo_usage *killed = context;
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
