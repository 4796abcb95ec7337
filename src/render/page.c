/* The page is the SVG picture of the whole game, and a script that hides its later moves. */
#include "assets.h"
#include "escape.h"
#include "picture.h"

static void put_head(xo_buffer *out, const xo_scene *scene)
{
    xo_put(out, "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
                "style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n<title>");
    xo_put_markup(out, scene->title ? scene->title : scene->verdict->message);
    xo_putf(out, "</title>\n<style>\n%s</style>\n</head>\n", xo_asset_page_style);
}

static void put_controls(xo_buffer *out, const xo_scene *scene)
{
    xo_putf(
        out,
        "<div id=\"controls\" hidden>\n"
        "<input id=\"slider\" type=\"range\" min=\"0\" max=\"%d\" value=\"%d\" aria-label=\"Move\" "
        "autocomplete=\"off\" data-cells=\"",
        scene->playable, scene->shown);
    for (int i = 0; i < scene->playable; i++)
        xo_putf(out, "%s%d,%d", i ? " " : "", scene->game->moves[i].row, scene->game->moves[i].col);
    xo_put(out, "\">\n<button id=\"back\">Back</button>\n<button id=\"play\">Play</button>\n"
                "<button id=\"next\">Next</button>\n<output id=\"status\"></output>\n</div>\n");
}

bool xo_put_page(xo_buffer *out, const xo_scene *scene, xo_report *fault)
{
    bool replays = scene->playable > 0;
    put_head(out, scene);
    xo_putf(out, "<body%s>\n", replays ? " class=\"game\"" : "");
    if (scene->title) {
        xo_put(out, "<h1>");
        xo_put_markup(out, scene->title);
        xo_put(out, "</h1>\n");
    }
    xo_putf(out, "<p id=\"verdict\" class=\"%s\"><b>%s:</b> ",
            xo_verdict_name(scene->verdict->verdict),
            xo_scene_is_rejected(scene) ? "Rejected" : "Verified");
    xo_put_markup(out, scene->verdict->message);
    xo_put(out, "</p>\n");
    xo_scene whole = *scene;
    whole.shown = whole.playable;
    if (!xo_put_svg(out, &whole, false, fault))
        return false;
    if (*scene->sum)
        xo_putf(out, "<p><b>%s</b></p>\n", scene->sum);
    if (replays) {
        put_controls(out, scene);
        xo_putf(out, "<script>\n%s</script>\n", xo_asset_page_script);
    }
    xo_put(out, "</body>\n</html>\n");
    return true;
}
