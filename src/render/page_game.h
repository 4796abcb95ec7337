/* A game on the page. It is drawn whole, with the marks and notes of every move, and a script hides
 * what belongs to other moves. */
#ifndef XO_PAGE_GAME_H
#define XO_PAGE_GAME_H

#include "scene.h"

void xo_put_page_game(xo_buffer *out, const xo_scene *scene);

#endif
