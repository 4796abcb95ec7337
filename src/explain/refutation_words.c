#include "refutation_words.h"

#include "certificate.h"

static void add_cover_bound(const xo_refutation *claim, size_t uncovered, xo_report *report)
{
    size_t blocks = claim->block_count;
    xo_report_add(report, "%zu block%s and %zu other cell%s hold at most %zu stones with no line, ",
                  blocks, xo_plural(blocks), uncovered, xo_plural(uncovered),
                  2 * blocks + uncovered);
    if (claim->draw)
        xo_report_add(report, "and a full board has %d", claim->t);
    else
        xo_report_add(report, "and %d come before that move", claim->t > 0 ? claim->t - 1 : 0);
}

static void add_aim(const xo_refutation *claim, const char *draw, const char *win,
                    xo_report *report)
{
    if (claim->draw)
        xo_report_add(report, "%s: ", draw);
    else
        xo_report_add(report, "%s %d: ", win, claim->t);
}

static void add_argument(const xo_refutation *claim, size_t uncovered, xo_report *report)
{
    size_t stones = (size_t)(claim->t + 1) / 2, cells = xo_cell_count(claim->rows, claim->cols);
    switch (claim->reason) {
    case XO_LINE_TOO_LONG:
        xo_report_add(report, "no line of %d fits on the board", claim->k);
        break;
    case XO_TOO_FEW_MOVES:
        xo_report_add(report, "neither player has more than %zu stone%s by then", stones,
                      xo_plural(stones));
        break;
    case XO_TOO_MANY_MOVES:
        xo_report_add(report, "the board has only %zu cell%s", cells, xo_plural(cells));
        break;
    case XO_COVER:
        add_cover_bound(claim, uncovered, report);
        break;
    case XO_FORCED_LINE:
        xo_report_add(report, "a line for O on the full board leaves X a line one move earlier");
        break;
    }
}

static void add_objection(const xo_refutation *claim, xo_report *report)
{
    switch (claim->reason) {
    case XO_LINE_TOO_LONG:
        xo_report_add(report, "does not apply: a line of %d fits on a %dx%d board", claim->k,
                      claim->rows, claim->cols);
        break;
    case XO_TOO_FEW_MOVES:
        xo_report_add(report, "does not apply: X has %d stones by move %d, enough for %d in a row",
                      (claim->t + 1) / 2, claim->t, claim->k);
        break;
    case XO_TOO_MANY_MOVES:
        xo_report_add(report, "does not apply: %d moves fit on %d cells", claim->t,
                      claim->rows * claim->cols);
        break;
    case XO_COVER:
        xo_report_add(report, "does not apply: blocks bound the stones only when K is 2, not %d",
                      claim->k);
        break;
    case XO_FORCED_LINE:
        xo_report_add(report,
                      "applies only to move %d on a 2x%d or %dx2 board, not to move %d on %dx%d",
                      2 * claim->k, claim->k, claim->k, claim->t, claim->rows, claim->cols);
        break;
    }
}

void xo_word_refutation(const xo_refutation *claim, const xo_refutation_finding *found,
                        xo_naming naming, xo_report *report)
{
    switch (found->code) {
    case XO_REFUTATION_UNCHECKED:
        break;
    case XO_REFUTATION_HOLDS:
        xo_say(report, XO_VERIFIED, "%dx%d, %d in a row: no freestyle game is ", claim->rows,
               claim->cols, claim->k);
        add_aim(claim, "drawn", "won on move", report);
        add_argument(claim, found->uncovered, report);
        break;
    case XO_REFUTATION_MISAPPLIED:
        xo_fault(report, XO_BAD_REFUTATION, "%s ", xo_reason_name((int)claim->reason));
        add_objection(claim, report);
        break;
    case XO_REFUTATION_NOT_FOR_DRAW:
        xo_fault(report, XO_BAD_REFUTATION,
                 "only a cover for move %d, which fills the board, refutes a draw; this is %s for "
                 "move %d",
                 claim->rows * claim->cols, xo_reason_name((int)claim->reason), claim->t);
        break;
    case XO_REFUTATION_BLOCK_OFF_BOARD:
        xo_fault(report, XO_BAD_REFUTATION, "block %zu, at %s, is not wholly on the %dx%d board",
                 found->block, xo_name_cell(naming, claim->blocks[found->block - 1]).text,
                 claim->rows, claim->cols);
        break;
    case XO_REFUTATION_WEAK_COVER:
        xo_fault(report, XO_BAD_REFUTATION, "the cover is too weak for ");
        add_aim(claim, "a draw", "move", report);
        add_cover_bound(claim, found->uncovered, report);
        break;
    }
}
