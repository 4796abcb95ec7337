/* A scene in each format. Each fails if the scene is too big for it. */
#ifndef XO_PICTURE_H
#define XO_PICTURE_H

#include "buffer.h"
#include "scene.h"

bool xo_put_text_picture(xo_buffer *out, const xo_scene *scene, bool colour, xo_report *fault);

/* `captioned` adds the title and the verdict as visible text. */
bool xo_put_svg(xo_buffer *out, const xo_scene *scene, bool captioned, xo_report *fault);

/* A game's page starts at the scene's move, and can replay all of them. */
bool xo_put_page(xo_buffer *out, const xo_scene *scene, xo_report *fault);

#endif
