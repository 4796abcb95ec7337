/* Linked into a copy of xocert with --wrap. As soon as the folder $INTERRUPT_AT is made, the signal
 * numbered $INTERRUPT_WITH arrives. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

int __real_mkdir(const char *path, mode_t mode);
int __wrap_mkdir(const char *path, mode_t mode);

int __wrap_mkdir(const char *path, mode_t mode)
{
    const char *folder = getenv("INTERRUPT_AT"), *number = getenv("INTERRUPT_WITH");
    int result = __real_mkdir(path, mode);
    if (result == 0 && folder && number && strcmp(path, folder) == 0)
        raise((int)strtol(number, NULL, 10));
    return result;
}
