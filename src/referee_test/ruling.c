#include "ruling.h"

bool xo_rule_on(xo_memory *memory, xo_variant variant, xo_cell *moves, int count, xo_ruling *ruling)
{
    ruling->claim =
        (xo_claim){XO_GAME, .game = {variant.rows, variant.cols, variant.k, count, variant.rule,
                                     variant.gravity, .is_record = true, .result = XO_UNFINISHED,
                                     .moves = moves, .move_count = (size_t)count}};
    bool holds = xo_check(memory, &ruling->claim, &ruling->finding, &ruling->report);
    ruling->length = holds ? count : ruling->finding.game.played + 1;
    return holds || ruling->report.verdict == XO_REJECTED;
}

static xo_move_kind kind_of_illegal_move(const xo_game_finding *found)
{
    if (found->result != XO_UNFINISHED)
        return XO_IS_AFTER_THE_END;
    if (found->code == XO_GAME_OFF_BOARD)
        return XO_IS_OFF_BOARD;
    return found->code == XO_GAME_OCCUPIED ? XO_IS_OCCUPIED : XO_IS_FLOATING;
}

static xo_move_kind kind_of_win(const xo_game_finding *found)
{
    switch (found->foul.kind) {
    case XO_MOVE_OVERLINE:
        return XO_IS_OVERLINE;
    case XO_MOVE_DOUBLE_FOUR:
        return XO_IS_DOUBLE_FOUR;
    case XO_MOVE_DOUBLE_THREE:
        return XO_IS_DOUBLE_THREE;
    case XO_MOVE_UNDECIDED:
    case XO_MOVE_PLAIN:
    case XO_MOVE_FIVE:
        break;
    }
    return XO_IS_LINE;
}

xo_move_kind xo_kind_of_move(const xo_ruling *ruling, int move)
{
    const xo_game_finding *found = &ruling->finding.game;
    if (move > found->played)
        return kind_of_illegal_move(found);
    if (move < found->played || found->result == XO_UNFINISHED)
        return XO_IS_PLAIN;
    return found->result == XO_DRAW ? XO_IS_DRAW : kind_of_win(found);
}

xo_word xo_due_word(const xo_ruling *ruling, int move)
{
    const xo_game_finding *found = &ruling->finding.game;
    if (move != found->played)
        return move < found->played ? XO_WORD_ON : XO_WORD_ILLEGAL;
    switch (found->result) {
    case XO_X_WINS:
        return XO_WORD_X;
    case XO_O_WINS:
        return XO_WORD_O;
    case XO_DRAW:
        return XO_WORD_DRAW;
    case XO_UNFINISHED:
        break;
    }
    return XO_WORD_ON;
}

bool xo_is_refused_foul(const xo_ruling *ruling, int move, xo_word word)
{
    const xo_game_finding *found = &ruling->finding.game;
    return word == XO_WORD_ILLEGAL && move == found->played && found->result == XO_O_WINS &&
           xo_is_foul(found->foul.kind);
}
