#include "launch.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
    bool has_crlf, has_mark;
    bool through_env;
    char interpreter[256]; /* "" if there is no #! line */
} script;

static bool is_regular(const char *path)
{
    struct stat file;
    return stat(path, &file) == 0 && S_ISREG(file.st_mode);
}

bool xo_find_program(const char *name, char path[PATH_MAX])
{
    if (strchr(name, '/'))
        return snprintf(path, PATH_MAX, "%s", name) < PATH_MAX && is_regular(path);
    const char *folders = getenv("PATH");
    for (const char *at = folders ? folders : "/bin:/usr/bin";; at++) {
        int length = (int)strcspn(at, ":");
        if (snprintf(path, PATH_MAX, "%.*s/%s", length ? length : 1, length ? at : ".", name) <
                PATH_MAX &&
            is_regular(path) && access(path, X_OK) == 0)
            return true;
        at += length;
        if (!*at)
            return false;
    }
}

static const char *base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static script read_script(const char *path)
{
    script found = {0};
    char line[256] = "", argument[256] = "";
    FILE *file = is_regular(path) ? fopen(path, "rb") : NULL;
    if (!file)
        return found;
    if (!fgets(line, sizeof line, file))
        *line = '\0';
    fclose(file);
    found.has_crlf = strstr(line, "\r\n") != NULL;
    found.has_mark = strncmp(line, "\xEF\xBB\xBF", 3) == 0;
    found.through_env = sscanf(line, "#! %255s %255s", found.interpreter, argument) == 2 &&
                        strcmp(base_name(found.interpreter), "env") == 0 && *argument != '-' &&
                        is_regular(found.interpreter);
    if (found.through_env)
        memcpy(found.interpreter, argument, sizeof argument);
    return found;
}

static script read_program(const char *name)
{
    char path[PATH_MAX];
    return xo_find_program(name, path) ? read_script(path) : (script){0};
}

static bool refuse(const char *name, const char *cause, xo_report *report)
{
    enum { SHOWN = 120 }; /* the end of a path says the most */
    size_t length = strlen(name);
    return xo_fault(report, XO_UNREADABLE, "cannot run '%s%s': %s", length > SHOWN ? "..." : "",
                    name + (length > SHOWN ? length - SHOWN : 0), cause);
}

static bool check_script(const char *name, const script *found, xo_report *report)
{
    char path[PATH_MAX];
    if (found->has_crlf)
        return refuse(name, "its #! line ends in CRLF, as on Windows; save it with LF line ends",
                      report);
    if (xo_find_program(found->interpreter, path))
        return true;
    refuse(name, "its interpreter", report);
    return xo_report_add(report, " '%s' was not found",
                         xo_excerpt_of(found->interpreter, strlen(found->interpreter)).text);
}

static bool check_interpreter(const char *name, xo_report *report)
{
    script found = read_program(name);
    return !found.through_env || check_script(name, &found, report);
}

bool xo_blame_launch(const char *name, int error, xo_report *report)
{
    struct stat file;
    bool is_here = stat(name, &file) == 0, is_path = strchr(name, '/') != NULL;
    script found = read_program(name);
    if (error == ENOENT && *found.interpreter && !check_script(name, &found, report))
        return false;
    if (is_here && S_ISDIR(file.st_mode))
        return refuse(name, "it is a folder", report);
    if (is_here && is_path && error == ENOENT)
        return refuse(name,
                      "the loader that it needs was not found; was it built for another system?",
                      report);
    refuse(name, strerror(error), report);
    if (is_here && !is_path)
        return xo_report_add(report, " (put ./ before it)");
    if (is_here && error == EACCES && !(file.st_mode & S_IXUSR))
        return xo_report_add(report, " (it is not executable: see chmod +x)");
    return false;
}

static bool is_shell(const char *name)
{
    static const char *const shells[] = {"sh", "bash", "dash", "ksh", "zsh"};
    for (size_t i = 0; i < XO_COUNT(shells); i++)
        if (strcmp(base_name(name), shells[i]) == 0)
            return true;
    return false;
}

/* Other interpreters take CRLF, so there it is not the cause. */
const char *xo_script_remark(char *const *command)
{
    bool is_argument = is_shell(command[0]) && command[1];
    script found = is_argument ? read_script(command[1]) : read_program(command[0]);
    if (found.has_mark)
        return " (the script starts with a byte-order mark; save it without one)";
    if (found.has_crlf && (is_argument || !*found.interpreter || is_shell(found.interpreter)))
        return " (the script has CRLF line ends; save it with LF)";
    return "";
}

bool xo_check_started(const char *name, int status, xo_report *report)
{
    /* `env` says "not allowed" for "not found" if PATH has a folder that it may not search. */
    enum { NOT_ALLOWED_STATUS = 126 };
    int code = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
    return (code != XO_NOT_FOUND_STATUS && code != NOT_ALLOWED_STATUS) ||
           check_interpreter(name, report);
}

void xo_detach_child(void)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGXFSZ};
    setsid();
    for (size_t i = 0; i < XO_COUNT(signals); i++)
        signal(signals[i], SIG_DFL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
}

bool xo_private_pipe(int ends[2])
{
    return pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

void xo_close_end(int *end)
{
    if (*end >= 0)
        close(*end);
    *end = -1;
}
