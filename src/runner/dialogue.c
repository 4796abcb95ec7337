#include "dialogue.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "execution.h"
#include "launch.h"

/* The first three are the command's streams, by their numbers. START carries errno if it can't be
 * started. */
enum { START = STDERR_FILENO + 1, PIPES };
enum { READ_END, WRITE_END };
enum { WAKE_MS = 20, SECONDS_TO_END = 2, BLOCK = 64 * 1024 };

static int own_end(int stream)
{
    return stream == STDIN_FILENO ? WRITE_END : READ_END;
}

static _Noreturn void become_command(char *const *command, int pipes[PIPES][2])
{
    xo_detach_child();
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        dup2(pipes[stream][!own_end(stream)], stream);
    execvp(command[0], command);
    int error = errno;
    _exit(write(pipes[START][WRITE_END], &error, sizeof error) < 0 ? 126 : 127);
}

bool xo_dialogue_start(xo_dialogue *self, char *const *command, int cancel, xo_report *fault)
{
    int pipes[PIPES][2], error = 0;
    memset(pipes, -1, sizeof pipes);
    for (int i = 0; i < PIPES && !error; i++)
        error = xo_private_pipe(pipes[i]) ? 0 : errno;
    if (!error && (self->child = fork()) == 0)
        become_command(command, pipes);
    error = self->child < 0 ? errno : error;
    for (int i = 0; i < PIPES; i++)
        xo_close_end(&pipes[i][!own_end(i)]);
    if (!error && read(pipes[START][READ_END], &error, sizeof error) < 0)
        error = errno;
    xo_close_end(&pipes[START][READ_END]);
    self->input = pipes[STDIN_FILENO][WRITE_END];
    self->output = pipes[STDOUT_FILENO][READ_END];
    self->errors = pipes[STDERR_FILENO][READ_END];
    self->cancel = cancel;
    fcntl(self->input, F_SETFL, O_NONBLOCK);
    return !error || xo_blame_launch(command[0], error, fault);
}

/* It is not reaped, so that its id can't be reused before its group is killed. */
static bool has_ended(const xo_dialogue *self)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)self->child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           info.si_pid != 0;
}

static void read_block(xo_dialogue *self, int *end, size_t most_bytes)
{
    char block[BLOCK];
    ssize_t size = read(*end, block, sizeof block);
    if (size <= 0)
        xo_close_end(end);
    else if (end == &self->errors)
        xo_crash_text_read(&self->crash, block, (size_t)size);
    else if (self->received.length <= most_bytes)
        xo_put_bytes(&self->received, block, (size_t)size);
}

typedef enum { QUIET, ACTIVE, CANCELLED } activity;

/* Waits a moment for the command to write something or, if `sending`, to have room for more. */
static activity take_output(xo_dialogue *self, bool sending, size_t most_bytes)
{
    struct pollfd events[] = {{self->output, POLLIN, 0},
                              {self->errors, POLLIN, 0},
                              {self->cancel, POLLIN, 0},
                              {sending ? self->input : -1, POLLOUT, 0}};
    if (poll(events, XO_COUNT(events), WAKE_MS) <= 0)
        return QUIET;
    if (events[0].revents)
        read_block(self, &self->output, most_bytes);
    if (events[1].revents)
        read_block(self, &self->errors, most_bytes);
    return events[2].revents || self->received.failed ? CANCELLED : ACTIVE;
}

/* Returns how much of the line has been sent. A command that reads no more may still answer. */
static size_t send_more(xo_dialogue *self, const xo_buffer *line, size_t sent)
{
    ssize_t size =
        sent < line->length ? write(self->input, line->data + sent, line->length - sent) : 0;
    if (size >= 0)
        return sent + (size_t)size;
    return errno == EAGAIN ? sent : line->length;
}

xo_dialogue_outcome xo_dialogue_ask(xo_dialogue *self, const xo_buffer *line, size_t most_bytes,
                                    double seconds)
{
    xo_buffer *received = &self->received;
    xo_buffer_clear(received);
    double deadline = xo_clock() + seconds;
    for (size_t sent = 0, searched = 0;; searched = received->length) {
        sent = send_more(self, line, sent);
        activity seen = take_output(self, sent < line->length, most_bytes);
        if (seen == CANCELLED)
            return XO_DIALOGUE_CANCELLED;
        if (memchr(xo_buffer_string(received) + searched, '\n', received->length - searched))
            return XO_ANSWERED;
        if (received->length > most_bytes)
            return XO_ANSWER_TOO_LONG;
        if (self->output < 0 || (seen == QUIET && has_ended(self)))
            return XO_COMMAND_ENDED;
        if (xo_clock() > deadline)
            return XO_TIMED_OUT;
    }
}

static void wait_for_end(xo_dialogue *self)
{
    size_t most_bytes = self->received.length + BLOCK;
    double deadline = xo_clock() + SECONDS_TO_END;
    for (activity seen = ACTIVE; seen != CANCELLED && xo_clock() < deadline;) {
        self->ended_by_itself = has_ended(self);
        if (self->ended_by_itself && (seen == QUIET || (self->output < 0 && self->errors < 0)))
            return;
        seen = take_output(self, false, most_bytes);
    }
}

void xo_dialogue_end(xo_dialogue *self)
{
    xo_close_end(&self->input);
    if (self->child > 0) {
        wait_for_end(self);
        kill(-self->child, SIGKILL);
        waitpid(self->child, &self->status, 0);
        xo_kill_descendants(&(xo_usage){0});
        xo_crash_text_end(&self->crash, self->crash_text);
    }
    self->child = 0;
    xo_close_end(&self->output);
    xo_close_end(&self->errors);
}
