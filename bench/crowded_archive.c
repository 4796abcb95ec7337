/* crowded_archive crowded|random: prints a `matches` certificate of one-game matches and unknown
 * boards, either from a few buckets of the audit's table or from any. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "pseudolosovia_audit.h"
#include "random.h"
#include "json/json_write.h"

/* One game fewer than would get the large table, since the small one has the longest buckets. */
enum { ROWS = 4, COLS = 6, GAMES = XO_FEW_BUCKETS - 1, LOOKUPS = 80000, CROWDED_BUCKETS = 200 };

static bool played[1 << (ROWS * COLS)];
static xo_match matches[GAMES];
static int8_t verdicts[GAMES];
static xo_lookup lookups[LOOKUPS];

/* Draws a match whose board is of a class not yet played, in one of the first `buckets`. */
static xo_bits draw_match(const xo_torus *torus, xo_random *random, xo_bits buckets,
                          xo_match *match)
{
    for (;;) {
        for (int player = 0; player < 2; player++) {
            match->players[player].x = (uint8_t)xo_random_below(random, torus->cells);
            match->players[player].a = (uint8_t)xo_random_below(random, torus->cells);
            match->players[player].c = (uint8_t)xo_random_below(random, torus->cells);
        }
        match->games = 1;
        xo_aims aims = {match->players[0].x, match->players[1].x};
        xo_played game = xo_play_game(*torus, *match, aims, 1, torus->cells);
        xo_bits least = xo_least_shift(*torus, game.crosses);
        if (least % XO_FEW_BUCKETS < buckets && !played[least])
            return least;
    }
}

int main(int argc, char **argv)
{
    if (argc != 2)
        return EXIT_FAILURE;
    xo_bits buckets = strcmp(argv[1], "crowded") == 0 ? CROWDED_BUCKETS : XO_FEW_BUCKETS;
    xo_torus torus = xo_torus_of(ROWS, COLS);
    xo_random random = {1};
    for (int i = 0; i < GAMES; i++)
        played[draw_match(&torus, &random, buckets, &matches[i])] = true;
    for (int i = 0; i < LOOKUPS; i++)
        lookups[i].board = draw_match(&torus, &random, buckets, &(xo_match){0});
    xo_certificate certificate = {
        .claim = {XO_MATCHES,
                  .archive = {ROWS, COLS, 0, matches, verdicts, lookups, GAMES, GAMES, LOOKUPS}}};
    xo_buffer text = {0};
    xo_put_certificate(&text, &certificate);
    int status = !text.failed && fputs(text.data, stdout) >= 0 ? EXIT_SUCCESS : EXIT_FAILURE;
    xo_buffer_destroy(&text);
    return status;
}
