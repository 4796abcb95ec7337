/* measure RUNS INPUT COMMAND...: prints the median CPU seconds of a run, and the peak KiB. A small
 * C parent, because a child's peak memory starts from its parent's. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static double seconds(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

static int compare_times(const void *left, const void *right)
{
    double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

static int run_once(const char *input, char **command, struct rusage *usage)
{
    pid_t child = fork();
    if (child == 0) {
        int sink = open("/dev/null", O_WRONLY);
        if (dup2(open(input, O_RDONLY), 0) == 0 && dup2(sink, 1) == 1 && dup2(sink, 2) == 2)
            execvp(command[0], command);
        _exit(127);
    }
    int status = 0;
    if (child < 0 || wait4(child, &status, 0, usage) != child || !WIFEXITED(status))
        return -1;
    return WEXITSTATUS(status);
}

int main(int argc, char **argv)
{
    static double times[1000];
    long runs = argc > 3 ? strtol(argv[1], NULL, 10) : 0, peak = 0;
    if (runs < 1 || runs > 1000)
        return EXIT_FAILURE;
    int status = 0;
    for (long i = 0; i < runs; i++) {
        struct rusage usage = {0};
        status = run_once(argv[2], argv + 3, &usage);
        times[i] = seconds(usage.ru_utime) + seconds(usage.ru_stime);
        peak = usage.ru_maxrss > peak ? usage.ru_maxrss : peak;
    }
    qsort(times, (size_t)runs, sizeof *times, compare_times);
    printf("%.6f %ld %d\n", times[runs / 2], peak, status);
    return EXIT_SUCCESS;
}
