/* Texts of boards. The oracle must accept each order that is found, and on a board with few stones
 * it tries every order. Whatever is read must survive being drawn. */
#include "board_check.h"
#include "fuzz.h"
#include "oracle.h"

enum { SMALL = 200, FEW_STONES = 7 };

static xo_memory memory;

/* Whether the moves from `fixed` on can be put in an order that leaves the board. */
static bool has_order(xo_game *game, int fixed)
{
    for (game->result = 0; fixed == game->t && xo_result_name((int)game->result); game->result++)
        if (!*oracle_judge_game(game).code)
            return true;
    for (int i = fixed; i < game->t; i++) {
        xo_cell cell = game->moves[i];
        if (game->board[xo_cell_index(cell, game->cols)] != xo_mover(fixed + 1))
            continue;
        game->moves[i] = game->moves[fixed];
        game->moves[fixed] = cell;
        if (has_order(game, fixed + 1))
            return true;
        game->moves[fixed] = game->moves[i];
        game->moves[i] = cell;
    }
    return false;
}

static void compare_with_oracle(const xo_checked *next)
{
    xo_game game = next->certificate.claim.game;
    if (next->finding.holds)
        insist(!*oracle_judge_game(&game).code, "the oracle accepts the order", &next->report);
    if (!xo_report_is(&next->report, XO_UNREACHABLE) || next->certificate.board.has_last)
        return;
    xo_cell stones[SMALL] = {{0}};
    for (size_t i = 0; i < xo_cell_count(game.rows, game.cols); i++)
        if (game.board[i] != '.')
            stones[game.move_count++] = xo_cell_at(i, game.cols);
    game.moves = stones;
    game.t = (int)game.move_count;
    insist(game.t > FEW_STONES || !has_order(&game, 0), "the oracle finds no order", &next->report);
}

/* The text's length picks the options, so that a seed is a plain file. */
static xo_record_options options_for(size_t size)
{
    static const char *const marks[7] = {"1,-1,0", "X,O, "};
    xo_rule_id rule = (xo_rule_id)(size % (size_t)oracle_rule_count());
    int side = size % 11 == 0 ? 3 : 0;
    return (xo_record_options){(int)rule,
                               .rows = side,
                               .cols = side,
                               .k = oracle_k_for(rule, 2 + (int)(size % 3)),
                               .gravity = size % 2,
                               .marks = marks[size % XO_COUNT(marks)],
                               .lists_forbidden = true};
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    xo_span source = {(const char *)data, size};
    xo_input input;
    xo_input_init(&input, xo_span_source(&source));
    xo_claim_reader reader;
    xo_claim_reader_init(&reader, &input, &xo_board_format, options_for(size), &memory);
    reader.check_board = xo_check_board;
    for (xo_checked next; xo_check_next(&reader, &next);
         xo_certificate_destroy(&next.certificate)) {
        const xo_game *game = &next.certificate.claim.game;
        insist_printable(&next.report);
        insist(next.report.verdict != XO_FAILED, "a board gets a verdict", &next.report);
        if (!next.read) {
            insist(next.report.line > 0, "a fault has a place", &next.report);
        } else if (game->rows * game->cols <= SMALL) {
            compare_with_oracle(&next);
            draw(&next);
        }
    }
    xo_input_destroy(&input);
    return 0;
}
