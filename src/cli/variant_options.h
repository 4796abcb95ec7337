/* The options that `fixtures` and `test-referee` share. */
#ifndef CLI_VARIANT_OPTIONS_H
#define CLI_VARIANT_OPTIONS_H

#include "options.h"
#include "play.h"

typedef struct {
    int rule;
    bool gravity;
    const char *seed;
} variant_options;

#define DEFAULT_VARIANT ((variant_options){XO_FREESTYLE, false, "0"})

/* Rows for a command's list of options. */
/* clang-format off */
#define VARIANT_OPTIONS(asked) \
    {"--rule", .choice = &(asked).rule, .name_of = xo_rule_name}, \
    {"--gravity", .flag = &(asked).gravity}, \
    {"--seed", .text = &(asked).seed}
#define VARIANT_HELP \
    "  --rule RULE  freestyle (default), exact, renju, caro or exact-caro\n" \
    "  --gravity    each stone lies on the bottom row or on another\n" \
    "  --seed S     other games, the same everywhere for each S from 0 (default) to 2^64 - 1\n"
/* clang-format on */

/* The operands are SIZE and K. Prints its own error, and returns an exit status. */
int variant_options_finish(const variant_options *asked, int count, char **operands,
                           xo_variant *variant, uint64_t *seed);

#endif
