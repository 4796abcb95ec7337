/* Texts in the format that FUZZ_FORMAT names: the verdict must be the oracle's, and whatever is
 * read must survive being drawn, written and read again. */
#include "claim_reader.h"
#include "fuzz.h"
#include "oracle.h"
#include "records/record.h"

enum { SMALL = 500 };

static xo_memory memory;

static void compare_with_oracle(const xo_claim *claim, const xo_report *report)
{
    xo_question q = xo_question_of(claim);
    if (claim->kind == XO_GAME && claim->game.move_count <= SMALL) {
        oracle_verdict truth = oracle_judge_game(&claim->game);
        insist(strcmp(truth.code, report->code) == 0 && truth.move == report->move,
               "the oracle agrees on a game", report);
    }
    if (claim->kind == XO_REFUTATION && report->verdict == XO_VERIFIED && q.rows * q.cols <= 9 &&
        q.t <= q.rows * q.cols)
        insist(claim->refutation.draw ? !oracle_can_draw(q.rows, q.cols, q.k)
                                      : !(oracle_winning_moves(q.rows, q.cols, q.k) >> q.t & 1),
               "brute force finds no game that was refuted", report);
}

static bool is_same_game(const xo_game *a, const xo_game *b)
{
    return a->rows == b->rows && a->cols == b->cols && a->result == b->result &&
           a->move_count == b->move_count &&
           (!a->move_count || !memcmp(a->moves, b->moves, a->move_count * sizeof(xo_cell)));
}

static void read_back(const xo_format *format, xo_span text, const char *encoding,
                      const xo_checked *first, xo_checked *again)
{
    const xo_claim *claim = &first->certificate.claim;
    xo_input input;
    xo_input_init(&input, xo_span_source(&text));
    xo_record_options options = {
        .rule = claim->kind == XO_GAME ? (int)claim->game.rule : XO_NO_RULE, .encoding = encoding};
    if (xo_format_is_bare(format)) {
        options.rows = claim->game.rows;
        options.cols = claim->game.cols;
        options.k = claim->game.k;
        options.gravity = claim->game.gravity;
        xo_naming naming = first->certificate.naming;
        options.has_coordinates = naming.is_chosen;
        options.coordinates = naming.coordinates;
        if (naming.coordinates == XO_INDEX && naming.first_index == 0)
            options.origin = XO_FROM_ZERO;
    }
    xo_claim_reader reader;
    xo_claim_reader_init(&reader, &input, xo_format_is_bare(format) ? format : NULL, options,
                         &memory);
    insist(xo_check_next(&reader, again), "something is read back", &first->report);
    xo_input_destroy(&input);
}

/* A name that holds SGF's own syntax among foreign letters may make a reader ask for the encoding.
 * It must never give another game. */
static void check_round_trip(const xo_format *format, xo_span text, const xo_checked *first)
{
    const xo_claim *claim = &first->certificate.claim;
    xo_checked again;
    read_back(format, text, NULL, first, &again);
    if (!again.read && strstr(again.report.message, "two games are possible"))
        read_back(format, text, xo_keeps_bytes(&first->certificate) ? "ISO-8859-1" : "UTF-8", first,
                  &again);
    insist(
        strcmp(again.report.code, first->report.code) == 0 &&
            (claim->kind != XO_GAME || is_same_game(&claim->game, &again.certificate.claim.game)),
        "a round trip changes nothing", &again.report);
    xo_certificate_destroy(&again.certificate);
}

static void write_each_way(const xo_checked *next)
{
    xo_buffer text = {0}, notes = {0};
    xo_report fault;
    for (int i = 0; xo_writable_format_name(i); i++, xo_buffer_clear(&text))
        if ((next->finding.holds || xo_format_at(i) == &xo_json_format) &&
            xo_format_at(i)->write(&text, &next->certificate, &notes, &fault))
            check_round_trip(xo_format_at(i), (xo_span){text.data, text.length}, next);
    draw(next);
    xo_buffer_destroy(&text);
    xo_buffer_destroy(&notes);
}

/* The text's length picks the options, so that a seed is a plain file. The moduli share no factor.
 */
static xo_record_options options_for(const xo_format *format, size_t size)
{
    static const char *const encodings[11] = {"GBK", "Shift_JIS", "ISO-2022-JP", "UTF-8"};
    static const int widths[] = {7, 15, 27};
    xo_record_options options = {xo_rule_name((int)(size % 8)) ? (int)(size % 8) : XO_NO_RULE,
                                 .encoding = encodings[size % XO_COUNT(encodings)]};
    if (xo_format_is_bare(format)) {
        options.rows = 9;
        options.cols = widths[size % XO_COUNT(widths)];
        options.k = options.rule == XO_NO_RULE ? 4 : oracle_k_for((xo_rule_id)options.rule, 4);
        options.gravity = size % 5 < 3;
        options.origin = size % 7 == 0 ? XO_FROM_ZERO : XO_USUAL_ORIGIN;
        options.has_coordinates = xo_coordinates_name((int)(size % 13)) != NULL;
        options.coordinates = options.has_coordinates ? (xo_coordinates)(size % 13) : XO_NUMBERS;
    }
    return options;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    xo_span source = {(const char *)data, size};
    xo_input input;
    xo_input_init(&input, xo_span_source(&source));
    xo_claim_reader reader;
    const xo_format *format = xo_format_at(xo_choice_named(xo_format_name, FUZZ_FORMAT));
    xo_claim_reader_init(&reader, &input, format, options_for(format, size), &memory);
    for (xo_checked next; xo_check_next(&reader, &next);
         xo_certificate_destroy(&next.certificate)) {
        xo_question q = xo_question_of(&next.certificate.claim);
        insist_printable(&next.report);
        if (!next.read) {
            insist(next.report.verdict == XO_MALFORMED && next.report.line > 0,
                   "a fault has a place", &next.report);
        } else if (q.rows * q.cols <= SMALL) {
            compare_with_oracle(&next.certificate.claim, &next.report);
            write_each_way(&next);
        }
    }
    xo_input_destroy(&input);
    return 0;
}
