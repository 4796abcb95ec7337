#include "examiner.h"

#include <stdlib.h>
#include <string.h>

#include "breakdown.h"
#include "launch.h"
#include "shrink.h"
#include "wrong_words.h"

/* Of each kind. One game may shrink only so far, and another further. */
enum { GAMES_TO_SHRINK = 3 };

static bool is_going(const xo_examiner *self)
{
    return !self->has_fault && !self->results->stopped;
}

static void require_memory(xo_examiner *self, bool has_memory)
{
    if (!has_memory && !self->has_fault)
        self->has_fault = !xo_out_of_memory(&self->fault);
}

static xo_cell *copy_moves(xo_examiner *self, const xo_ruling *game, int count)
{
    xo_cell *moves = malloc((size_t)count * sizeof *moves);
    require_memory(self, moves != NULL);
    return moves ? memcpy(moves, game->claim.game.moves, (size_t)count * sizeof *moves) : NULL;
}

/* Keeps the game's first `count` moves, and the first `words` of the answer that has just come. */
static void keep_example(xo_examiner *self, xo_failure *failure, const xo_ruling *game, int count,
                         int words)
{
    const char *start = xo_buffer_string(&self->dialogue.received), *at = start;
    const char *end = start + strcspn(start, "\n");
    while (words-- > 0 && xo_split_off_word(&at, end).length > 0)
        continue;
    xo_buffer_clear(&failure->got);
    xo_put_bytes(&failure->got, start, (size_t)(at - start));
    free(failure->moves);
    failure->moves = copy_moves(self, game, count);
    failure->move_count = count;
    snprintf(failure->name, sizeof failure->name, "%s", self->name);
    require_memory(self, !failure->got.failed);
}

static void break_down(xo_examiner *self, const xo_ruling *game, xo_dialogue_outcome reply,
                       xo_checked_words words)
{
    enum { SPARE_WORDS = 20 };
    xo_referee_results *results = self->results;
    if (reply == XO_DIALOGUE_CANCELLED) {
        require_memory(self, !self->dialogue.received.failed);
        results->stopped = results->cancelled = !self->has_fault;
        self->has_fault = self->has_fault || !xo_say(&self->fault, XO_FAILED, "interrupted");
        return;
    }
    xo_failure *failure = &results->failures[results->count++];
    keep_example(self, failure, game, game->length, game->length + SPARE_WORDS);
    failure->count = 1;
    failure->kind = xo_describe_breakdown(&failure->message, &self->dialogue, game, reply, words);
    if (self->answers == 0 && reply == XO_TIMED_OUT && failure->got.length == 0)
        xo_put(&failure->message, " This was its first game, so it may only be slow to start.");
    results->stopped = true;
    require_memory(self, !failure->message.failed);
    if (self->answers == 0 && reply == XO_COMMAND_ENDED && !self->has_fault)
        self->has_fault = !xo_check_started(self->command[0], self->dialogue.status, &self->fault);
}

/* Any code but the first two means that no more can be asked. */
static xo_checked_words ask(xo_examiner *self, const xo_ruling *game)
{
    enum { SPARE_BYTES = 64 * 1024, BYTES_A_MOVE = 16 };
    xo_checked_words words = {.code = XO_STRAY_TEXT};
    xo_buffer_clear(&self->request);
    xo_put_request(&self->request, self->results->variant, game->claim.game.moves, game->length);
    require_memory(self, !self->request.failed);
    if (!is_going(self))
        return words;
    xo_dialogue_outcome reply = xo_dialogue_ask(&self->dialogue, &self->request,
                                                SPARE_BYTES + BYTES_A_MOVE * (size_t)game->length,
                                                xo_seconds_for(game->length));
    if (reply == XO_ANSWERED)
        words = xo_check_words(game, &self->dialogue.received);
    if (words.code == XO_ALL_RIGHT || words.code == XO_WRONG_WORD)
        self->answers++;
    else
        break_down(self, game, reply, words);
    return words;
}

/* A fault is of the same kind for either player, so a win is told by whether it is the mover's.
 * Once an illegal move is allowed, what it is taken for doesn't matter. */
static bool is_of_kind(const xo_failure *failure, const xo_ruling *game, xo_checked_words words)
{
    xo_word word = words.word;
    if ((words.move - failure->move_count) % 2 != 0 && (word == XO_WORD_X || word == XO_WORD_O))
        word = word == XO_WORD_X ? XO_WORD_O : XO_WORD_X;
    return failure->move_kind == xo_kind_of_move(game, words.move) &&
           (word == failure->word || xo_is_illegal(failure->move_kind));
}

static void keep_if_smaller(xo_examiner *self, xo_failure *failure, const xo_ruling *game,
                            xo_checked_words words)
{
    if (failure->moves && failure->move_count <= words.move)
        return;
    keep_example(self, failure, game, words.move, words.move);
    failure->word = words.word;
}

typedef struct {
    xo_examiner *examiner;
    xo_failure *failure;
} shrinking;

static int test_smaller_game(void *context, xo_cell *moves, int count)
{
    xo_examiner *self = ((shrinking *)context)->examiner;
    xo_failure *failure = ((shrinking *)context)->failure;
    xo_ruling game;
    bool is_ruled = xo_rule_on(&self->memory, self->results->variant, moves, count, &game);
    require_memory(self, is_ruled || game.report.verdict != XO_FAILED);
    if (!is_ruled)
        return XO_PASSES;
    /* A referee that has failed on a legal move may not be ready for an illegal one. */
    if (!xo_is_illegal(failure->move_kind))
        game.length = game.finding.game.played;
    if (game.length == 0 || (failure->move_kind != XO_IS_PLAIN &&
                             failure->move_kind != xo_kind_of_move(&game, game.length)))
        return XO_PASSES;
    xo_checked_words words = ask(self, &game);
    if (!is_going(self))
        return XO_STOP_SHRINKING;
    if (words.code != XO_WRONG_WORD || !is_of_kind(failure, &game, words))
        return XO_PASSES;
    keep_if_smaller(self, failure, &game, words);
    return words.move;
}

static xo_failure *failure_of_kind(xo_referee_results *results, const xo_ruling *game,
                                   xo_checked_words words)
{
    for (int i = 0; i < results->count; i++)
        if (is_of_kind(&results->failures[i], game, words))
            return &results->failures[i];
    xo_move_kind move_kind = xo_kind_of_move(game, words.move);
    xo_failure *failure = &results->failures[results->count++];
    *failure = (xo_failure){xo_wrong_word_kind(move_kind), .is_wrong_word = true,
                            .move_kind = move_kind, .traits = ~0U};
    return failure;
}

static void add_wrong_word(xo_examiner *self, const xo_ruling *game, xo_checked_words words)
{
    xo_failure *failure = failure_of_kind(self->results, game, words);
    failure->traits &= xo_traits_of(game, words.move);
    bool is_promising = failure->count++ < GAMES_TO_SHRINK || words.move < failure->move_count;
    keep_if_smaller(self, failure, game, words);
    xo_cell *moves = is_promising ? copy_moves(self, game, words.move) : NULL;
    if (moves)
        require_memory(self, xo_shrink_game(self->results->variant, moves, words.move,
                                            test_smaller_game, &(shrinking){self, failure}) > 0);
    free(moves);
}

/* Twice, since a turn that is carried over may be right every other time. */
static void send_first_game_again(xo_examiner *self)
{
    xo_ruling game;
    require_memory(self, xo_rule_on(&self->memory, self->results->variant, self->first_moves,
                                    self->first_count, &game));
    for (int i = 0; i < 2 && is_going(self); i++)
        self->results->keeps_state |= ask(self, &game).code == XO_WRONG_WORD;
}

bool xo_examine(xo_examiner *self, const xo_ruling *game, const char *name)
{
    xo_referee_results *results = self->results;
    self->name = name;
    xo_count_traits(&results->last_moves[xo_kind_of_move(game, game->length)],
                    xo_traits_of(game, game->length));
    xo_checked_words words = ask(self, game);
    if (results->games++ == 0 && words.code == XO_ALL_RIGHT) {
        self->first_moves = copy_moves(self, game, game->length);
        self->first_count = game->length;
    }
    results->failed += words.code != XO_ALL_RIGHT && !results->cancelled;
    if (words.code == XO_WRONG_WORD)
        add_wrong_word(self, game, words);
    if (words.code == XO_WRONG_WORD && results->failed == 1 && self->first_moves)
        send_first_game_again(self);
    return is_going(self);
}

void xo_examiner_destroy(xo_examiner *self)
{
    xo_dialogue_end(&self->dialogue);
    xo_buffer_destroy(&self->dialogue.received);
    xo_buffer_destroy(&self->request);
    free(self->first_moves);
    xo_memory_destroy(&self->memory);
}
