#include "record.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "input.h"
#include "replay.h"

bool xo_record_add_move(xo_record *record, xo_cell cell, xo_report *report)
{
    xo_certificate *game = record->game;
    if (game->move_count == XO_RECORD_MAX_MOVES)
        return xo_fault(report, XO_PAST_LIMIT, "the game has more than 1,000,000 moves");
    if (game->move_count == record->move_room) {
        size_t room = record->move_room ? 2 * record->move_room : 120;
        xo_cell *grown = realloc(game->moves, room * sizeof *grown);
        if (!grown)
            return xo_out_of_memory(report);
        game->moves = grown;
        record->move_room = room;
    }
    game->moves[game->move_count++] = cell;
    return true;
}

bool xo_record_add_text(xo_record *record, const char *key, const char *bytes, size_t length,
                        xo_report *report)
{
    if (length == 0)
        return true;
    xo_buffer text = {0};
    xo_put_decoded(&text, &record->charset, bytes, length);
    bool added = !text.failed && xo_meta_add(record->game, key, text.data);
    xo_buffer_destroy(&text);
    return added || xo_out_of_memory(report);
}

xo_result xo_stated_result(const char *text)
{
    char start[8] = "";
    for (size_t length = 0; text && *text && length + 1 < sizeof start; text++)
        if (!xo_is_space(*text))
            start[length++] = (char)tolower((unsigned char)*text);
    if (start[1] == '+' && (start[0] == 'b' || start[0] == 'w'))
        return start[0] == 'b' ? XO_X_WINS : XO_O_WINS;
    return strcmp(start, "0") == 0 || strcmp(start, "draw") == 0 ? XO_DRAW : XO_UNFINISHED;
}

bool xo_record_finish(xo_record *record, xo_report *report)
{
    xo_certificate *game = record->game;
    game->kind = XO_GAME;
    game->k = XO_RECORD_K;
    game->t = (int)game->move_count;
    game->rule = record->rule == XO_EXACT ? XO_EXACT : XO_FREESTYLE;
    xo_replay replay;
    if (!xo_replay_init(&replay, game))
        return xo_out_of_memory(report);
    game->board = replay.board;
    xo_result stated = xo_stated_result(xo_meta_find(game, "result"));
    game->result = replay.ending == XO_ENDS_WIN && stated != XO_UNFINISHED ? stated : replay.result;
    return true;
}
