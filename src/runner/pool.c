#define _GNU_SOURCE /* for sched_getaffinity */
#include "pool.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "process_tree.h"

typedef struct {
    int count, busy;
    struct pollfd channels[XO_MAX_JOBS];
    pid_t workers[XO_MAX_JOBS];
} pool;

static const int handled_signals[XO_DEFERRED_SIGNALS] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};
static volatile sig_atomic_t caught_signal;

int xo_core_count(void)
{
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        cores = CPU_COUNT(&allowed);
#endif
    return cores < 1 ? 1 : cores > XO_MAX_JOBS ? XO_MAX_JOBS : (int)cores;
}

static void note_signal(int signal_number)
{
    caught_signal = signal_number;
}

static bool transfer(int channel, void *message, size_t size, bool sending)
{
    for (char *rest = message; size > 0;) {
        ssize_t moved = sending ? write(channel, rest, size) : read(channel, rest, size);
        if (moved < 0 && errno == EINTR && !caught_signal)
            continue;
        if (moved <= 0)
            return false;
        rest += moved;
        size -= (size_t)moved;
    }
    return true;
}

/* A worker leaves our process group and ignores signals, so that it outlives whatever ends us. It
 * learns of that when its channel closes. */
static _Noreturn void work(const xo_pool_plan *plan, int channel)
{
    setpgid(0, 0);
    for (size_t i = 0; i < XO_COUNT(handled_signals); i++)
        signal(handled_signals[i], SIG_IGN);
    xo_adopt_orphans();
    for (size_t index = 0; transfer(channel, &index, sizeof index, false);) {
        plan->work(plan->task, index, channel, plan->result);
        if (!transfer(channel, plan->result, plan->result_size, true))
            break;
    }
    _exit(0);
}

static bool start_worker(pool *workers, const xo_pool_plan *plan)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return false;
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    workers->channels[workers->count] = (struct pollfd){ends[0], POLLIN, 0};
    pid_t worker = workers->workers[workers->count++] = fork();
    if (worker == 0) {
        for (int i = 0; i < workers->count; i++)
            close(workers->channels[i].fd);
        work(plan, ends[1]);
    }
    close(ends[1]);
    return worker > 0;
}

static void assign(pool *workers, int worker, const xo_pool_plan *plan)
{
    size_t index = 0;
    if (!plan->next(plan->context, &index))
        return;
    /* If the worker is gone, reading its channel says so. */
    transfer(workers->channels[worker].fd, &index, sizeof index, true);
    workers->busy++;
}

static bool collect(pool *workers, const xo_pool_plan *plan, xo_report *report)
{
    enum { WAKE_MS = 100 }; /* in case a signal comes just before poll */
    if (poll(workers->channels, (nfds_t)workers->count, WAKE_MS) <= 0)
        return true;
    for (int i = 0; i < workers->count; i++) {
        if (!workers->channels[i].revents)
            continue;
        if (!transfer(workers->channels[i].fd, plan->result, plan->result_size, false))
            return xo_fault(report, XO_UNREADABLE, "the process that runs the command was killed");
        workers->busy--;
        if (plan->done && !plan->done(plan->context, plan->result, report))
            return false;
        assign(workers, i, plan);
    }
    return true;
}

static void stop_workers(const pool *workers)
{
    bool lost_one = false;
    for (int i = 0; i < workers->count; i++)
        close(workers->channels[i].fd);
    for (int i = 0; i < workers->count && workers->workers[i] > 0; i++) {
        int status = 0;
        kill(workers->workers[i], SIGCONT);
        while (waitpid(workers->workers[i], &status, 0) < 0 && errno == EINTR)
            continue;
        lost_one = lost_one || status != 0;
    }
    /* Only then, since the shell may have left us children that are not ours to kill. */
    xo_usage unused = {0};
    if (lost_one)
        xo_kill_descendants(&unused);
}

void xo_defer_signals(xo_deferral *deferral)
{
    struct sigaction *before = deferral->before;
    for (size_t i = 0; i < XO_COUNT(handled_signals); i++) {
        struct sigaction action = {.sa_handler =
                                       handled_signals[i] == SIGPIPE ? SIG_IGN : note_signal};
        sigaction(handled_signals[i], &action, &before[i]);
        if (handled_signals[i] == SIGHUP && before[i].sa_handler == SIG_IGN) /* under nohup */
            sigaction(SIGHUP, &before[i], NULL);
    }
}

void xo_resume_signals(const xo_deferral *deferral)
{
    for (size_t i = 0; i < XO_COUNT(handled_signals); i++)
        sigaction(handled_signals[i], &deferral->before[i], NULL);
    if (caught_signal)
        raise(caught_signal);
}

bool xo_signal_was_caught(void)
{
    return caught_signal != 0;
}

bool xo_run_pool(const xo_pool_plan *plan, int jobs, xo_report *report)
{
    xo_deferral deferral;
    xo_defer_signals(&deferral);
    signal(SIGCHLD, SIG_DFL);
    xo_adopt_orphans();
    pool workers = {0};
    bool sound = true;
    while (sound && workers.count < jobs)
        sound = start_worker(&workers, plan) ||
                xo_fault(report, XO_UNREADABLE, "cannot start a process: %s", strerror(errno));
    for (int i = 0; sound && i < workers.count; i++)
        assign(&workers, i, plan);
    while (sound && workers.busy > 0 && !caught_signal)
        sound = collect(&workers, plan, report);
    stop_workers(&workers);
    xo_resume_signals(&deferral);
    return caught_signal ? xo_fault(report, XO_UNREADABLE, "interrupted") : sound;
}

typedef struct {
    int (*job)(const void *task, int cancel);
    const void *task;
    bool started;
} lone_job;

static void work_alone(const void *lone, size_t index, int cancel, void *result)
{
    const lone_job *self = lone;
    (void)index;
    *(int *)result = self->job(self->task, cancel);
}

static bool start_once(void *lone, size_t *index)
{
    lone_job *self = lone;
    bool is_first = !self->started;
    self->started = true;
    *index = 0;
    return is_first;
}

bool xo_run_alone(int (*job)(const void *task, int cancel), const void *task, int *result,
                  xo_report *report)
{
    lone_job lone = {job, task, false};
    return xo_run_pool(
        &(xo_pool_plan){work_alone, &lone, result, sizeof *result, start_once, NULL, &lone}, 1,
        report);
}
