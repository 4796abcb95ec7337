#include "execution.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "launch.h"

enum { READ_END, WRITE_END, CHECK_EVERY_MS = 20, PIPE_BLOCK = 64 * 1024 };

/* OUTPUT and ERRORS come from the solution. START carries errno if it can't be started, and
 * CHILD_EVENT wakes poll when a child ends. */
enum { OUTPUT, ERRORS, START, CHILD_EVENT, PIPES };

typedef struct {
    const xo_execution_plan *plan;
    xo_execution *run;
    int pipes[PIPES][2];
    pid_t child;
    xo_process_samples samples;
    double sampled, busy_seconds; /* of the wall clock, since the start */
    xo_crash_text errors;
} session;

static volatile sig_atomic_t child_event_pipe = -1;

static void note_child_event(int signal_number)
{
    (void)signal_number;
    int saved = errno;
    /* If the pipe is full, poll is awake already. */
    if (write(child_event_pipe, "", 1) < 0)
        errno = saved;
}

double xo_clock(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static bool open_pipes(session *s)
{
    memset(s->pipes, -1, sizeof s->pipes);
    for (int i = 0; i < PIPES; i++) {
        if (!xo_private_pipe(s->pipes[i]))
            return false;
        if (i != START)
            fcntl(s->pipes[i][READ_END], F_SETFL, O_NONBLOCK);
    }
    fcntl(s->pipes[CHILD_EVENT][WRITE_END], F_SETFL, O_NONBLOCK);
    child_event_pipe = s->pipes[CHILD_EVENT][WRITE_END];
    struct sigaction action = {.sa_handler = note_child_event, .sa_flags = SA_RESTART};
    return sigaction(SIGCHLD, &action, NULL) == 0;
}

static void allow_stack(long kib)
{
    struct rlimit stack;
    if (getrlimit(RLIMIT_STACK, &stack) != 0)
        return;
    rlim_t wanted = (rlim_t)kib * 1024;
    stack.rlim_cur = wanted < stack.rlim_max ? wanted : stack.rlim_max;
    setrlimit(RLIMIT_STACK, &stack);
}

/* Its temporary files then go when the folder does. */
static bool enter_folder(const char *folder)
{
    return !folder || (chdir(folder) == 0 && setenv("PWD", folder, 1) == 0 &&
                       setenv("TMPDIR", folder, 1) == 0);
}

static _Noreturn void become_solution(const session *s)
{
    xo_detach_child();
    allow_stack(s->plan->kib);
    if (enter_folder(s->plan->folder) && dup2(s->plan->input, STDIN_FILENO) >= 0 &&
        dup2(s->pipes[OUTPUT][WRITE_END], STDOUT_FILENO) >= 0 &&
        dup2(s->pipes[s->plan->errors_are_output ? OUTPUT : ERRORS][WRITE_END], STDERR_FILENO) >= 0)
        execvp(s->plan->command[0], s->plan->command);
    int error = errno;
    _exit(write(s->pipes[START][WRITE_END], &error, sizeof error) < 0 ? 126 : 127);
}

/* Returns an errno value. */
static int start_solution(session *s)
{
    if (!open_pipes(s) || (s->child = fork()) < 0)
        return errno;
    if (s->child == 0)
        become_solution(s);
    for (int i = OUTPUT; i <= START; i++)
        xo_close_end(&s->pipes[i][WRITE_END]);
    int error = 0;
    return read(s->pipes[START][READ_END], &error, sizeof error) > 0 ? error : 0;
}

/* Reads one block, and says whether there was one. */
static bool read_pipe(session *s, int which)
{
    char block[PIPE_BLOCK];
    int *end = &s->pipes[which][READ_END];
    ssize_t size = *end < 0 ? -1 : read(*end, block, sizeof block);
    if (size == 0)
        xo_close_end(end);
    if (size > 0 && which == OUTPUT)
        xo_put_bytes(&s->run->output, block, (size_t)size);
    if (size > 0 && which == ERRORS)
        xo_crash_text_read(&s->errors, block, (size_t)size);
    return size > 0;
}

/* Reaps orphans too. The solution itself is left, so that its id can't be reused before its group
 * is killed. */
static bool solution_has_ended(session *s)
{
    for (int reaped = 0; reaped < XO_MAX_PROCESSES; reaped++) {
        siginfo_t info = {0};
        if (waitid(P_ALL, 0, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid == 0)
            return false;
        if (info.si_pid == s->child)
            return true;
        struct rusage usage;
        if (wait4(info.si_pid, NULL, 0, &usage) > 0)
            xo_add_usage(&s->run->usage, &usage);
    }
    return false;
}

/* Either count may miss some time, and neither counts any twice. */
static double cpu_seconds(const session *s, double waited_for)
{
    double seen = xo_sampled_seconds(&s->samples);
    return seen > waited_for ? seen : waited_for;
}

static xo_halt check_limits(const session *s, xo_usage now)
{
    if (now.processes > XO_MAX_PROCESSES)
        return XO_TOO_MANY_PROCESSES;
    if (now.kib > s->plan->kib)
        return XO_TOO_MUCH_MEMORY;
    return now.seconds > s->plan->cpu_seconds ? XO_TOO_MUCH_CPU : XO_ENDED;
}

static xo_halt check_running(session *s, double elapsed)
{
    xo_usage now = xo_measure_descendants(&s->samples), *total = &s->run->usage;
    total->kib = now.kib > total->kib ? now.kib : total->kib;
    now.seconds = cpu_seconds(s, now.seconds + total->seconds);
    s->busy_seconds += s->samples.wants_cpu ? elapsed - s->sampled : 0;
    s->sampled = elapsed;
    s->run->was_busy = s->busy_seconds > elapsed / 2;
    double grace =
        s->busy_seconds < s->plan->queue_seconds ? s->busy_seconds : s->plan->queue_seconds;
    xo_halt halt = check_limits(s, now);
    return halt == XO_ENDED && elapsed > s->plan->wall_seconds + grace ? XO_TOO_LONG : halt;
}

static xo_halt watch(session *s)
{
    double started = xo_clock(), checked = started;
    xo_halt halt = XO_ENDED;
    while (halt == XO_ENDED && !solution_has_ended(s)) {
        struct pollfd events[PIPES];
        for (int i = 0; i < PIPES; i++)
            events[i] =
                (struct pollfd){i == START ? s->plan->cancel : s->pipes[i][READ_END], POLLIN, 0};
        poll(events, PIPES, CHECK_EVERY_MS);
        if (events[START].revents)
            return XO_CANCELLED;
        for (int i = 0; i < PIPES; i++)
            if (events[i].revents)
                read_pipe(s, i);
        if (s->run->output.length > s->plan->output_bytes)
            return XO_TOO_MUCH_OUTPUT;
        if (xo_clock() - checked >= CHECK_EVERY_MS / 1000.0) {
            halt = check_running(s, xo_clock() - started);
            checked = xo_clock();
        }
    }
    return halt;
}

static void finish(session *s)
{
    kill(-s->child, SIGKILL);
    struct rusage usage;
    if (wait4(s->child, &s->run->status, 0, &usage) > 0)
        xo_add_usage(&s->run->usage, &usage);
    xo_kill_descendants(&s->run->usage);
    s->run->usage.seconds = cpu_seconds(s, s->run->usage.seconds);
    /* What the pipes still hold; bounded, in case a writer could not be killed. */
    for (int which = OUTPUT; which <= ERRORS; which++)
        for (int blocks = 0; blocks < 64 && read_pipe(s, which);)
            blocks++;
    xo_crash_text_end(&s->errors, s->run->crash_text);
    if (s->run->halt == XO_ENDED)
        s->run->halt = check_limits(s, s->run->usage);
}

bool xo_execute(const xo_execution_plan *plan, xo_execution *run, xo_report *report)
{
    *run = (xo_execution){0};
    session s = {.plan = plan, .run = run};
    int error = start_solution(&s);
    if (!error)
        run->halt = watch(&s);
    if (s.child > 0)
        finish(&s);
    signal(SIGCHLD, SIG_DFL);
    for (int i = 0; i < 2 * PIPES; i++)
        xo_close_end(&s.pipes[i / 2][i % 2]);
    if (error)
        return xo_blame_launch(plan->command[0], error, report);
    if (!xo_check_started(plan->command[0], run->status, report))
        return false;
    return !run->output.failed || xo_out_of_memory(report);
}
