/* What a referee got wrong, and why the verifier's word is the right one. */
#ifndef XO_WRONG_WORDS_H
#define XO_WRONG_WORDS_H

#include "failures.h"

/* The name of the kind of failure, when a move of this kind gets a wrong word. */
const char *xo_wrong_word_kind(xo_move_kind kind);

/* Each is a sentence or two. `game` is the failure's smallest. */
void xo_put_wrong_word(xo_buffer *out, const xo_failure *failure);
void xo_put_why_we_are_right(xo_buffer *out, const xo_failure *failure, xo_variant variant,
                             const xo_ruling *game);

/* A sentence or two, if the adapter or the options may be the cause. Otherwise NULL. */
const char *xo_hint_for(const xo_failure *failure, const xo_referee_results *results);

#endif
