#include "game_marks.h"

#include <stdlib.h>

#include "foul_marks.h"
#include "meaning.h"
#include "near_line.h"

/* An explanation asks again, at each of its levels, what the verifier asked once. */
enum { BUDGET = XO_FOUL_BUDGET * (XO_MAX_REASON_DEPTH + 1) };

bool xo_game_marker_init(xo_game_marker *marker, const xo_game *game, const xo_game_finding *found,
                         xo_naming naming)
{
    xo_position position = {game->rows, game->cols, NULL};
    position.stones = calloc(xo_cell_count(game->rows, game->cols), 1);
    *marker = (xo_game_marker){game, found, naming, position, 0, BUDGET};
    return position.stones != NULL;
}

void xo_game_marker_destroy(xo_game_marker *marker)
{
    free(marker->position.stones);
    marker->position.stones = NULL;
}

static void place_stones(xo_game_marker *marker, int count)
{
    for (; marker->placed < count; marker->placed++)
        xo_put_stone(marker->position, marker->game->moves[marker->placed],
                     xo_mover(marker->placed + 1));
}

static void mark_line(xo_marks *marks, xo_mark kind, xo_line line)
{
    if (line.length > 0)
        xo_add_mark(marks, (xo_marked){kind, line.from, line.to, 0});
}

static void mark_foul(xo_marks *marks, const xo_renju_move *foul)
{
    for (int i = 0; i < foul->line_count; i++)
        mark_line(marks, XO_MARK_FOUL, foul->lines[i]);
}

static void explain_black(xo_game_marker *marker, xo_cell cell, bool is_played, xo_marks *marks)
{
    xo_foul_reasons reasons;
    if (xo_find_foul_reasons(marker->position, cell, &marker->budget, &reasons))
        xo_mark_foul_reasons(marks, &reasons, is_played, marker->naming);
}

static void mark_near_lines(const xo_game_marker *marker, xo_cell cell, xo_marks *marks)
{
    for (int d = 0; d < XO_DIRECTIONS; d++) {
        xo_near_line near = xo_near_line_through(marker->game, marker->position, cell, xo_step(d));
        if (near.run.length == 0)
            continue;
        mark_line(marks, XO_MARK_NO_LINE, near.run);
        for (int end = 0; near.is_shut && end < 2; end++)
            xo_mark_cell(marks, XO_MARK_SHUTS, near.ends[end]);
        xo_put_near_line(&marks->notes, &near, marker->game->k, marker->naming);
    }
}

void xo_mark_move(xo_game_marker *marker, int move, xo_marks *marks)
{
    const xo_game_finding *found = marker->found;
    if (move == 0)
        return;
    xo_cell cell = marker->game->moves[move - 1];
    bool wins = move == found->played && found->line.length > 0;
    if (wins)
        mark_line(marks, XO_MARK_IN_LINE, found->line);
    if (move == found->played && found->block.row == 0 && xo_is_foul(found->foul.kind))
        mark_foul(marks, &found->foul);
    place_stones(marker, move - 1);
    if (xo_mover(move) == 'X' && xo_meaning_of(marker->game->rule).x.fouls)
        explain_black(marker, cell, true, marks);
    place_stones(marker, move);
    if (!wins)
        mark_near_lines(marker, cell, marks);
}

static void mark_forbidden_block(xo_game_marker *marker, xo_marks *marks)
{
    const xo_game_finding *found = marker->found;
    if (found->block.row == 0)
        return;
    mark_foul(marks, &found->foul);
    xo_mark_cell(marks, XO_MARK_BLOCK, found->block);
    xo_putf(&marks->notes, "O threatens five at %s, and X may not block it.\n",
            xo_name_cell(marker->naming, found->block).text);
    explain_black(marker, found->block, false, marks);
}

/* The move after those that were played. Returns its number. */
static int mark_refused_move(const xo_game_marker *marker, xo_marks *marks)
{
    const xo_game *game = marker->game;
    int move = marker->found->played + 1;
    xo_cell cell = xo_within_margin(game->moves[move - 1], game->rows, game->cols);
    xo_add_mark(marks, (xo_marked){XO_MARK_CULPRIT, cell, cell, xo_mover(move)});
    return move;
}

static void mark_claimed_cell(const xo_game_marker *marker, xo_marks *marks)
{
    xo_cell cell = marker->found->cell;
    char claimed = marker->game->board[xo_cell_index(cell, marker->game->cols)];
    xo_add_mark(marks, (xo_marked){XO_MARK_CLAIMED, cell, cell, claimed});
}

int xo_mark_ending(xo_game_marker *marker, xo_marks *marks)
{
    const xo_game_finding *found = marker->found;
    switch (found->code) {
    case XO_GAME_UNCHECKED:
    case XO_GAME_PAST_BUDGET:
        break; /* there is no verdict to show */
    case XO_GAME_HOLDS:
    case XO_GAME_NO_FINAL_LINE:
    case XO_GAME_WRONG_RESULT: /* if anything is at fault, it is the stated result */
        xo_mark_move(marker, found->played, marks);
        mark_forbidden_block(marker, marks);
        break;
    case XO_GAME_WRONG_LENGTH:
        xo_mark_move(marker, found->played, marks);
        break;
    case XO_GAME_BOARD_MISMATCH:
        xo_mark_move(marker, found->played, marks);
        mark_claimed_cell(marker, marks);
        break;
    case XO_GAME_EARLY_LINE:
    case XO_GAME_EARLY_FOUL: /* the game ended truly, and the fault is that it goes on */
        xo_mark_move(marker, found->played, marks);
        return mark_refused_move(marker, marks);
    case XO_GAME_OFF_BOARD:
    case XO_GAME_OCCUPIED:
    case XO_GAME_FLOATING:
        return mark_refused_move(marker, marks);
    }
    return found->played;
}
