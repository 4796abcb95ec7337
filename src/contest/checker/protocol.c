#include "protocol.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static bool open_source(const char *path, const char *what, xo_source *source, xo_report *ruling)
{
    source->context = fopen(path, "rb");
    source->read = source->context ? xo_read_stream : NULL;
    int error = errno;
    if (!source->read)
        xo_say(ruling, XO_FAILED, "cannot open %s '%s': %s", what,
               xo_excerpt_of(path, strlen(path)).text, strerror(error));
    errno = error;
    return source->read != NULL;
}

bool xo_open_call(const xo_protocol *protocol, char **arguments, xo_call *call,
                  xo_judge_files *files, xo_report *ruling)
{
    xo_judge_files defaults = {{NULL, NULL}, {xo_read_stream, stdin}, {NULL, NULL}};
    *files = defaults;
    memset(call, 0, sizeof *call);
    if (!protocol->parse(call, arguments)) {
        call->report = NULL; /* it may be one of the other files */
        return xo_say(ruling, XO_FAILED, "the %s protocol takes the arguments %s", protocol->name,
                      protocol->usage);
    }
    if (call->output && !open_source(call->output, "the output", &files->output, ruling) &&
        errno != ENOENT)
        return false;
    return open_source(call->input, "the input", &files->input, ruling) &&
           (!call->jury || open_source(call->jury, "the jury's answer", &files->jury, ruling) ||
            errno == ENOENT);
}

int xo_announce(const xo_protocol *protocol, const xo_call *call, const xo_report *ruling)
{
    char message[sizeof ruling->message + 32] = "";
    int length = ruling->line > 0 ? snprintf(message, 32, "line %ld: ", ruling->line) : 0;
    memcpy(message + length, ruling->message, strlen(ruling->message) + 1);
    const char *bare = ruling->verdict == XO_VERIFIED ? protocol->right : protocol->wrong;
    bool secret = bare && call->audience == XO_FOR_THE_JURY && ruling->verdict != XO_FAILED;
    if (!protocol->tell(call, ruling->verdict, secret ? bare : message)) {
        fprintf(stderr, "FAIL cannot write the ruling: %s\n", strerror(errno));
        return protocol->status[XO_FAILED];
    }
    if (ruling->verdict == XO_FAILED)
        fprintf(stderr, "FAIL %s\n", message);
    return protocol->status[ruling->verdict];
}
