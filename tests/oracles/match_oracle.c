#include "match_oracle.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    char board[25];
    long verdict;
} game;

typedef struct {
    const char *at, *end;
    bool malformed, contradictory;
    long rows, cols;
    game *games;
    size_t count;
} oracle;

static bool is_blank(char c)
{
    return c == ' ' || c == '\n' || c == '\r' || c == '\t';
}

/* Empty at the end of the text. */
static void next_word(oracle *o, char word[32])
{
    size_t length = 0;
    while (o->at < o->end && is_blank(*o->at))
        o->at++;
    for (; o->at < o->end && !is_blank(*o->at) && length < 31; o->at++)
        word[length++] = (char)(*o->at ? *o->at : '!');
    word[length] = '\0';
}

static long next_number(oracle *o, long least, long most)
{
    char word[32], again[32];
    next_word(o, word);
    long value = strtol(word, NULL, 10);
    snprintf(again, sizeof again, "%ld", value);
    o->malformed |=
        (strcmp(word, again) != 0 && strcmp(word, "-0") != 0) || value < least || value > most;
    return o->malformed ? least : value;
}

static const game *find_game(const oracle *o, const char *board)
{
    for (long shift = 0; shift < o->rows * o->cols; shift++) {
        char moved[25] = "";
        for (long row = 0; row < o->rows; row++)
            for (long col = 0; col < o->cols; col++)
                moved[(row + shift / o->cols) % o->rows * o->cols + (col + shift) % o->cols] =
                    board[row * o->cols + col];
        for (size_t i = 0; i < o->count; i++)
            if (strcmp(o->games[i].board, moved) == 0)
                return &o->games[i];
    }
    return NULL;
}

static void remember(oracle *o, game played)
{
    const game *known = find_game(o, played.board);
    if (known) {
        o->contradictory |= known->verdict != played.verdict;
        return;
    }
    game *grown = realloc(o->games, (o->count + 1) * sizeof *grown);
    if (!grown)
        abort();
    o->games = grown;
    o->games[o->count++] = played;
}

static void play_match(oracle *o, long most)
{
    long n = o->rows * o->cols, strategy[2][3];
    for (int i = 0; i < 6; i++)
        strategy[i / 3][i % 3] = next_number(o, 0, n - 1);
    for (long games = next_number(o, 0, 999999999), i = 0; i < games && !o->malformed; i++) {
        game played = {"", next_number(o, -most, most)};
        for (long move = 0; move < n; move++) {
            long player = (move + (n % 2 ? i : 0)) % 2, *s = strategy[player], cell = s[0];
            while (played.board[cell])
                cell = (cell + 1) % n;
            played.board[cell] = "XO"[player];
            s[0] = (s[1] * s[0] + s[2]) % n;
        }
        remember(o, played);
    }
}

static void answer_query(oracle *o, xo_buffer *answers)
{
    char board[32] = "";
    next_word(o, board);
    long lead = 0;
    for (char *c = board; *c; c++) {
        *c = (char)(*c == 'x' ? 'X' : *c == 'o' ? 'O' : *c);
        lead += *c == 'X' ? 1 : -1;
    }
    size_t n = (size_t)(o->rows * o->cols);
    o->malformed |= strlen(board) != n || strspn(board, "XO") != n || labs(lead) > 1;
    const game *known = o->malformed ? NULL : find_game(o, board);
    if (known)
        xo_putf(answers, "%ld", known->verdict);
    else
        xo_put(answers, "?");
}

int oracle_solve_matches(const char *text, size_t length, xo_buffer *answers)
{
    oracle o = {.at = text, .end = text + length};
    for (long tests = next_number(&o, 0, 999999999); tests > 0 && !o.malformed; tests--) {
        o.count = 0;
        o.rows = next_number(&o, 1, 24);
        o.cols = next_number(&o, 1, 24 / o.rows);
        long most = next_number(&o, 0, 99);
        for (long matches = next_number(&o, 0, 999999999); matches > 0 && !o.malformed; matches--)
            play_match(&o, most);
        for (long queries = next_number(&o, 0, 999999999); queries > 0 && !o.malformed; queries--) {
            answer_query(&o, answers);
            xo_put(answers, queries > 1 ? " " : "");
        }
        xo_put(answers, "\n");
    }
    char rest[32];
    next_word(&o, rest);
    free(o.games);
    return o.malformed || *rest ? 2 : o.contradictory;
}
