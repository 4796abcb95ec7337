#include "pseudolosovia_replay.h"

static bool is_strategy(xo_strategy player, int cells)
{
    return player.x < cells && player.a < cells && player.c < cells;
}

bool xo_archive_in_limits(xo_archive archive)
{
    if (archive.rows < 1 || archive.rows > XO_MAX_CELLS || archive.cols < 1 ||
        archive.cols > XO_MAX_CELLS || archive.match_count > XO_MAX_COUNT ||
        archive.game_count > XO_MAX_COUNT)
        return false;
    int cells = archive.rows * archive.cols;
    uint64_t games = 0;
    //@ LOOP_limits
    for (size_t i = 0; i < archive.match_count; i++) {
        xo_match match = archive.matches[i];
        if (!is_strategy(match.players[0], cells) || !is_strategy(match.players[1], cells))
            return false;
        games += match.games;
    }
    return cells <= XO_MAX_CELLS && games == archive.game_count;
}

static void note_board(int32_t *boards, int32_t place, int32_t board)
/*@ ghost (xo_torus torus, xo_match match, int32_t start) */
{
    boards[place] = board;
    //@ STEP_noted
}

/* A game is decided by the two aims and by whether its number is odd. */
static bool plays_alike(xo_aims aims, xo_aims earlier, int32_t games_apart)
{
    return games_apart % 2 == 0 && aims.x == earlier.x && aims.o == earlier.o;
}

/* Once a game plays like an earlier one, `period` games back, every later game repeats the one that
 * far back. The earlier game is moved on at each power of two, until it lies within the cycle. */
static int32_t replay_match(xo_torus torus, xo_match match, int32_t *boards, int32_t start)
{
    int32_t games = (int32_t)match.games, done = 0, done_earlier = 0, period = 0;
    xo_aims aims = {match.players[0].x, match.players[1].x}, earlier = aims;
    //@ LOOP_play
    while (done < games && period == 0) {
        xo_played played = xo_play_game(torus, match, aims, done + 1, torus.cells);
        //@ STEP_played
        note_board(boards, start + done,
                   (int32_t)played.crosses) /*@ ghost (torus, match, start) */;
        aims = played.aims;
        done++;
        if (plays_alike(aims, earlier, done - done_earlier))
            period = done - done_earlier;
        if (done >= 2 * done_earlier) {
            earlier = aims;
            done_earlier = done;
        }
    }
    //@ LOOP_repeat
    for (; done < games; done++) {
        //@ STEP_repeat
        int32_t place = start + done;
        note_board(boards, place, boards[place - period]) /*@ ghost (torus, match, start) */;
    }
    return period;
}

static void note_starts(xo_archive archive, int32_t *games_before)
{
    int32_t start = 0;
    //@ LOOP_starts
    for (size_t i = 0; i < archive.match_count; i++) {
        //@ STEP_match
        games_before[i] = start;
        start += (int32_t)archive.matches[i].games;
    }
}

void xo_replay_archive(xo_archive archive, xo_torus torus, xo_audit_memory memory)
{
    //@ STEP_rise
    note_starts(archive, memory.games_before);
    int32_t start = 0;
    //@ LOOP_replay
    for (size_t i = 0; i < archive.match_count; i++) {
        //@ STEP_match
        memory.periods[i] = (uint16_t)replay_match(torus, archive.matches[i], memory.boards, start);
        //@ STEP_replayed
        start += (int32_t)archive.matches[i].games;
    }
}
