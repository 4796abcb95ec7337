#include "page_parts.h"

#include "svg_board.h"
#include "svg_marks.h"

xo_frame xo_page_frame(const xo_scene *scene)
{
    xo_frame frame = xo_svg_board_frame(scene);
    frame.left += 6; /* for a row's number of three digits */
    return frame;
}

void xo_open_page_board(xo_buffer *out, const xo_scene *scene, const char *underlay,
                        const char *attributes)
{
    xo_frame frame = xo_page_frame(scene);
    xo_svg_open(out, frame.cols * frame.cell + 2 * frame.left,
                frame.rows * frame.cell + 2 * frame.top, attributes);
    xo_svg_board(out, scene, frame, underlay);
}

void xo_put_page_key(xo_buffer *out, unsigned kinds)
{
    if (!kinds)
        return;
    xo_put(out, "<ul id=\"marks\" aria-label=\"The key to the marks\">\n");
    for (unsigned kind = XO_MARK_KINDS; kind-- > 0;) {
        if (!(kinds >> kind & 1))
            continue;
        xo_put(out, "<li>");
        xo_svg_open(out, XO_SAMPLE_WIDTH, XO_SAMPLE_HEIGHT, " aria-hidden=\"true\"");
        xo_svg_sample(out, (xo_mark)kind, 0, 0);
        xo_putf(out, "</svg>%s</li>\n", xo_style_of_mark((xo_mark)kind).words);
    }
    xo_put(out, "</ul>\n");
}
