/* The options that `verify`, `show` and `convert` share. */
#ifndef CLI_READING_OPTIONS_H
#define CLI_READING_OPTIONS_H

#include "board/board_marks.h"
#include "charset.h"
#include "claim_reader.h"
#include "options.h"

typedef struct {
    int format;       /* as for xo_format_at, or -1 if each text's first word is to choose */
    const char *size; /* as typed, or NULL */
    int origin;       /* 0, 1, or -1 if not given */
    int coordinates;  /* an xo_coordinates, or -1 if not given */
    xo_record_options records;
} reading_options;

#define DEFAULT_READING                                                                            \
    ((reading_options){                                                                            \
        .format = -1, .origin = -1, .coordinates = -1, .records = {.rule = XO_NO_RULE}})

/* Rows for a command's list of options. */
/* clang-format off */
#define READING_OPTIONS(reading) \
    {"--from", .choice = &(reading).format, .name_of = xo_format_name}, \
    {"--rule", .choice = &(reading).records.rule, .name_of = xo_rule_name}, \
    {"--gravity", .flag = &(reading).records.gravity}, \
    {"--size", .text = &(reading).size}, \
    {"--k", .number = &(reading).records.k, .least = XO_MIN_K, .most = XO_MAX_K}, \
    {"--marks", .text = &(reading).records.marks, .accepts = xo_are_marks, \
     .kind = "three different marks, for X, O and a free cell, such as 1,2,0"}, \
    {"--origin", .number = &(reading).origin, .least = 0, .most = 1}, \
    {"--coordinates", .choice = &(reading).coordinates, .name_of = xo_coordinates_name}, \
    {"--encoding", .text = &(reading).records.encoding, .accepts = xo_is_encoding, \
     .kind = "a name that 'iconv -l' lists"}
/* clang-format on */

/* After the options are parsed. False, with a message, if they don't go together. */
bool reading_options_finish(reading_options *reading);

/* NULL unless the program has called allow_boards. */
extern xo_board_checker board_checker;

#define READING_HELP                                                                               \
    "Reading:\n"                                                                                   \
    "  --from FORMAT           json, sgf or psq, if the first word doesn't tell it; with\n"        \
    "                          sgf, text around the games is passed over. Or rec, or moves:\n"     \
    "                          a game a line, like h8 i9 or [[8,8],[7,9]], or 4453 with\n"         \
    "                          --gravity. These two are never guessed, and need --size.\n"         \
    "                          Or board: rows like XO. with no order of moves, a line each\n"      \
    "                          or with / between them. It is never guessed either\n"               \
    "  --marks X,O,FREE        for boards, in place of X, O and . _ or -: such as 1,2,0\n"         \
    "  --rule RULE             for records, in place of their own: freestyle, exact,\n"            \
    "                          renju, caro or exact-caro\n"                                        \
    "  --gravity               for records: stones drop, as in Connect Four\n"                     \
    "  --size N|ROWSxCOLS      for records that don't say\n"                                       \
    "  --k K                   for records: the length of a line (default: 5)\n"                   \
    "  --coordinates NAMING    how moves are spelt and cells are named. The top left of\n"         \
    "                          15x15 is (1,1) in numbers, a15 in letters and letters-no-i,\n"      \
    "                          a1 in letters-from-top, and 1 in index\n"                           \
    "  --origin 0|1            where numbers start in rec (default: 0), and in moves and\n"        \
    "                          an index (default: 1)\n"                                            \
    "  --encoding NAME         for records, in place of their own: gbk, shift_jis, ...\n"

#endif
