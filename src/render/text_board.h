/* Boards as text, with their marks and a key. */
#ifndef XO_TEXT_BOARD_H
#define XO_TEXT_BOARD_H

#include "scene.h"

/* A game's position or a cover's blocks, with the labels of the edges. */
void xo_put_text_board(xo_buffer *out, const xo_scene *scene, bool colour);

/* For a set from xo_kinds_of_marks. Nothing, if it is empty. */
void xo_put_text_key(xo_buffer *out, unsigned kinds);

#endif
