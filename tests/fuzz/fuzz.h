#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "claim_reader.h"
#include "picture.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void insist(bool condition, const char *what, const xo_report *report)
{
    if (!condition) {
        fprintf(stderr, "failed: %s (%s)\n", what, report ? report->message : "");
        abort();
    }
}

static inline void insist_printable(const xo_report *report)
{
    for (const char *c = report->message; *c; c++)
        insist(*c >= ' ' && *c <= '~', "a message is printable ASCII", report);
}

static inline void draw(const xo_checked *next)
{
    xo_buffer text = {0};
    xo_report fault;
    xo_scene scene;
    insist(xo_scene_init(&scene, &next->certificate, &next->finding, &next->report, XO_AT_THE_END,
                         &fault),
           "a scene is made", &fault);
    xo_put_text_picture(&text, &scene, true, &fault);
    xo_put_svg(&text, &scene, &fault);
    xo_scene_destroy(&scene);
    xo_buffer_destroy(&text);
}

#endif
