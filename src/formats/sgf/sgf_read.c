#include <stdint.h>

#include "sgf.h"
#include "sgf_encoding.h"
#include "sgf_tree.h"

static xo_sgf_tree read_as(xo_sgf_split split, xo_input *input, xo_record *record,
                           xo_report *report)
{
    xo_sgf_tree tree = {{input, split, &record->charset, .patience = SIZE_MAX},
                        {.record = record},
                        .report = report};
    xo_sgf_read_tree(&tree);
    return tree;
}

static void restart(xo_record *record, const xo_record *blank, const xo_claim *claim)
{
    xo_certificate_destroy(record->certificate);
    record->certificate->claim = *claim;
    *record = *blank;
}

/* For a game that isn't plain ASCII. */
static xo_sgf_tree read_foreign(xo_input *input, xo_record *record, xo_report *report)
{
    xo_sgf_choice choice;
    if (!xo_sgf_choose_split(input, record, &choice, report))
        return (xo_sgf_tree){
            .cursor.at = choice.furthest, .ended = choice.same_end, .refused = true};
    xo_sgf_tree tree = read_as(choice.split, input, record, report);
    if (choice.has_rival && (tree.refused || !tree.ended))
        xo_report_add(report, "; in another encoding the game is whole: see --encoding");
    if (!tree.ended)
        tree.cursor.at = choice.furthest;
    return tree;
}

/* A game that lacks its ')' takes the next ones for its variations. */
static xo_loss loss_of(xo_input *input, const xo_sgf_tree *tree)
{
    xo_loss loss = {.depth = tree->depth};
    for (size_t at = 1; at < tree->cursor.at && !loss.may_hold_games; at++)
        loss.may_hold_games = xo_sgf_tree_follows(input, at);
    return loss;
}

bool xo_sgf_read(xo_input *input, xo_record *record, bool *lost, xo_report *report)
{
    const xo_record blank = *record;
    const xo_claim claim = record->certificate->claim;
    xo_sgf_tree tree =
        read_as(record->encoding ? XO_SPLIT_CHARSET : XO_SPLIT_ASCII, input, record, report);
    if (tree.cursor.gave_up && !tree.game.out_of_memory) {
        restart(record, &blank, &claim);
        tree = read_foreign(input, record, report);
    }
    if (tree.game.out_of_memory)
        xo_out_of_memory(report);
    *lost = !tree.ended;
    if (*lost)
        record->loss = loss_of(input, &tree);
    bool read = tree.ended && !tree.refused;
    if (!read)
        xo_input_blame(input, tree.fault_at, report);
    xo_input_consume(input, tree.cursor.at);
    return read;
}
