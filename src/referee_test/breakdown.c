#include "breakdown.h"

#include <string.h>

double xo_seconds_for(int moves)
{
    enum { LEAST = 10, MOVES_A_SECOND = 1000 };
    int seconds = LEAST + moves / MOVES_A_SECOND;
    return seconds;
}

static void put_excerpt(xo_buffer *out, const char *text, size_t length)
{
    const char *line_end = memchr(text, '\n', length);
    xo_putf(out, "'%s'", xo_excerpt_of(text, line_end ? (size_t)(line_end - text) : length).text);
}

static const char *describe_stray_text(xo_buffer *out, const xo_buffer *received, const char *stray)
{
    while (stray > received->data && stray[-1] != '\n')
        stray--;
    xo_put(out, "The command printed ");
    put_excerpt(out, stray, received->length - (size_t)(stray - received->data));
    xo_put(out, stray > received->data ? " as a second line." : ", which is no answer.");
    xo_put(out, " Print one line for each game, of only the words -, X, O, "
                "draw and illegal, and send any debug text to standard error.");
    return "stray-text";
}

static const char *describe_count(xo_buffer *out, const xo_ruling *game, int words)
{
    xo_putf(out, "The command answered %d word%s for %d move%s. ", words, xo_plural((size_t)words),
            game->length, xo_plural((size_t)game->length));
    if (words == 0)
        xo_put(out, "Print no empty line, before an answer or after it.");
    else if (words == game->finding.game.played && words < game->length)
        xo_put(out, "The last move is illegal and needs the word illegal. If your referee leaves "
                    "such moves to its caller, use --legal-only.");
    else
        xo_put(out, "Give one word for each move, all on one line.");
    return words < game->length ? "too-few-words" : "too-many-words";
}

static const char *describe_words(xo_buffer *out, const xo_buffer *received, const xo_ruling *game,
                                  xo_checked_words words)
{
    return words.code == XO_STRAY_TEXT ? describe_stray_text(out, received, words.stray.bytes)
                                       : describe_count(out, game, words.words);
}

static const char *describe_silence(xo_buffer *out, xo_dialogue *dialogue, const xo_ruling *game)
{
    size_t before = dialogue->received.length;
    xo_dialogue_end(dialogue);
    if (before > 0) {
        xo_put(out, "The command printed ");
        put_excerpt(out, dialogue->received.data, before);
        xo_put(out, ", and did not end the line. End each answer with a line break, and flush it.");
        return "no-line-end";
    }
    xo_putf(out, "The command gave no answer in %.0f seconds", xo_seconds_for(game->length));
    if (dialogue->received.length == 0) {
        xo_put(out,
               dialogue->ended_by_itself
                   ? ", and ended when its input was closed. It must print a line for each game."
                   : ": it hangs.");
        return "hang";
    }
    xo_put(out, ", and answered only when its input was closed. Flush standard output after each "
                "answer, and read one line at a time.");
    return "no-flush";
}

static const char *describe_end(xo_buffer *out, xo_dialogue *dialogue, const xo_ruling *game)
{
    char how[XO_CRASH_TEXT_ROOM + 64];
    xo_dialogue_end(dialogue);
    xo_describe_exit(dialogue->status, dialogue->crash_text, how, sizeof how);
    if (!dialogue->ended_by_itself) {
        xo_put(out, "The command closed its standard output without an answer.");
    } else if (dialogue->status == 0) {
        xo_putf(out,
                "The command ended without an answer (%s). It must answer every line until its "
                "input ends.",
                how);
    } else {
        xo_putf(out, "The command crashed (%s).", how);
        if (game->finding.game.played < game->length)
            xo_put(out, " The last move is illegal: answer it with illegal, or use --legal-only.");
    }
    return "crash";
}

const char *xo_describe_breakdown(xo_buffer *out, xo_dialogue *dialogue, const xo_ruling *game,
                                  xo_dialogue_outcome reply, xo_checked_words words)
{
    switch (reply) {
    case XO_ANSWERED:
        return describe_words(out, &dialogue->received, game, words);
    case XO_ANSWER_TOO_LONG:
        return describe_stray_text(out, &dialogue->received, dialogue->received.data);
    case XO_TIMED_OUT:
        return describe_silence(out, dialogue, game);
    case XO_COMMAND_ENDED:
    case XO_DIALOGUE_CANCELLED:
        break;
    }
    return describe_end(out, dialogue, game);
}
