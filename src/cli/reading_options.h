/* The options that `verify`, `show` and `convert` share. */
#ifndef CLI_READING_OPTIONS_H
#define CLI_READING_OPTIONS_H

#include "charset.h"
#include "claim_reader.h"
#include "options.h"

typedef struct {
    int format; /* as for xo_format_at, or -1 if each text's first word is to choose */
    xo_record_options records;
} reading_options;

#define DEFAULT_READING ((reading_options){.format = -1, .records = {.rule = XO_NO_RULE}})

/* Rows for a command's list of options. */
/* clang-format off */
#define READING_OPTIONS(reading) \
    {"--from", .choice = &(reading).format, .name_of = xo_format_name}, \
    {"--rule", .choice = &(reading).records.rule, .name_of = xo_rule_name}, \
    {"--encoding", .text = &(reading).records.encoding, .accepts = xo_is_encoding, \
     .kind = "a name that 'iconv -l' lists"}
/* clang-format on */

#define READING_HELP                                                                               \
    "Reading:\n"                                                                                   \
    "  --from json|sgf|psq     the format, if the first word doesn't tell it; with sgf,\n"         \
    "                          text around the games is passed over\n"                             \
    "  --rule freestyle|exact  for records, in place of their own\n"                               \
    "  --encoding NAME         for records, in place of their own: gbk, shift_jis, ...\n"

#endif
