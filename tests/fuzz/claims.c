/* Certificates, PSQ or SGF, as FUZZ_FORMAT says: the verdict must be the oracle's, and whatever is
 * read must survive being drawn, written and read again. */
#include "claim_reader.h"
#include "fuzz.h"
#include "oracle.h"
#include "picture.h"
#include "psq/psq.h"
#include "sgf/sgf.h"
#include "json/json_write.h"

enum { SMALL = 500 };

static void compare_with_oracle(const xo_certificate *claim, const xo_report *report)
{
    int cells = claim->rows * claim->cols;
    if (claim->kind == XO_GAME && claim->move_count <= SMALL) {
        oracle_verdict truth = oracle_judge_game(claim);
        insist(strcmp(truth.code, report->code) == 0 && truth.move == report->move,
               "the oracle agrees on a game", report);
    }
    if (claim->kind == XO_REFUTATION && report->verdict == XO_VERIFIED && cells <= 9 &&
        claim->t <= cells)
        insist(!(oracle_winning_moves(claim->rows, claim->cols, claim->k) >> claim->t & 1),
               "brute force finds no game that was refuted", report);
}

static void read_back(xo_buffer *text, const xo_certificate *claim, const xo_report *verdict)
{
    xo_span source = {text->data, text->length};
    xo_input input;
    xo_input_init(&input, xo_span_source(&source));
    xo_claim_reader reader;
    xo_claim_reader_init(&reader, &input, (int)claim->rule);
    xo_certificate again;
    xo_report report;
    xo_check_next(&reader, &again, &report);
    insist(strcmp(report.code, verdict->code) == 0 && again.rows == claim->rows &&
               again.cols == claim->cols && again.result == claim->result &&
               again.move_count == claim->move_count &&
               (!claim->move_count ||
                !memcmp(again.moves, claim->moves, claim->move_count * sizeof(xo_cell))),
           "a round trip changes nothing", &report);
    xo_certificate_destroy(&again);
    xo_input_destroy(&input);
    xo_buffer_clear(text);
}

static void write_each_way(const xo_certificate *claim, const xo_report *verdict)
{
    xo_buffer text = {0};
    xo_report fault;
    xo_put_certificate(&text, claim);
    read_back(&text, claim, verdict);
    if (verdict->verdict == XO_VERIFIED && claim->kind == XO_GAME && claim->k == XO_RECORD_K) {
        xo_put_psq(&text, claim);
        read_back(&text, claim, verdict);
        if (xo_put_sgf(&text, claim, &fault))
            read_back(&text, claim, verdict);
    }
    xo_scene scene;
    insist(xo_scene_init(&scene, claim, verdict, XO_AT_THE_END, &fault), "a scene is made", &fault);
    xo_put_text_picture(&text, &scene, true, &fault);
    xo_put_svg(&text, &scene, true, &fault);
    xo_scene_destroy(&scene);
    xo_buffer_destroy(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    xo_span source = {(const char *)data, size};
    xo_input input;
    xo_input_init(&input, xo_span_source(&source));
    xo_claim_reader reader;
    xo_claim_reader_init(&reader, &input, size % 8 == 0 ? XO_EXACT : XO_NO_RULE);
    xo_certificate claim;
    xo_report report;
    for (xo_read_outcome outcome;
         reader.format == FUZZ_FORMAT &&
         (outcome = xo_check_next(&reader, &claim, &report)) != XO_READ_END;) {
        insist_printable(&report);
        if (outcome == XO_READ_FAULT) {
            insist(report.verdict == XO_MALFORMED && report.line > 0, "a fault has a place",
                   &report);
        } else if (xo_cell_count(&claim) <= SMALL) {
            compare_with_oracle(&claim, &report);
            write_each_way(&claim, &report);
        }
        xo_certificate_destroy(&claim);
    }
    xo_input_destroy(&input);
    return 0;
}
