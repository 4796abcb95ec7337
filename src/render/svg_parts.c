#include "svg_parts.h"

#include <string.h>

#include "escape.h"
#include "utf8.h"

void xo_svg_open(xo_buffer *out, int width, int height, const char *attributes)
{
    xo_putf(out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
            "viewBox=\"0 0 %d %d\" role=\"img\" font-family=\"sans-serif\"%s>\n",
            width, height, width, height, attributes);
}

void xo_svg_square(xo_buffer *out, xo_frame frame, xo_cell cell, const char *attributes)
{
    xo_putf(out, "<rect %s x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"/>\n", attributes,
            xo_frame_x(frame, cell.col) - frame.cell / 2,
            xo_frame_y(frame, cell.row) - frame.cell / 2, frame.cell, frame.cell);
}

void xo_svg_line(xo_buffer *out, xo_frame frame, xo_cell from, xo_cell to, bool at_fault)
{
    xo_putf(out,
            "<path d=\"M%d %dL%d %d\" stroke=\"%s\" stroke-opacity=\"%s\" stroke-width=\"%d\" "
            "stroke-linecap=\"round\"/>\n",
            xo_frame_x(frame, from.col), xo_frame_y(frame, from.row), xo_frame_x(frame, to.col),
            xo_frame_y(frame, to.row), at_fault ? XO_FAULT_COLOUR : XO_LINE_COLOUR,
            at_fault ? ".4" : ".8", frame.cell < 32 ? frame.cell * 3 / 2 : frame.cell * 9 / 10);
}

void xo_svg_grid(xo_buffer *out, xo_frame frame)
{
    xo_putf(out, "<path stroke=\"#bbb\" stroke-width=\"%s\" d=\"", frame.cell < 16 ? ".5" : "1");
    for (int row = 0; row <= frame.rows; row++)
        xo_putf(out, "M%d %dh%d", frame.left, frame.top + row * frame.cell,
                frame.cols * frame.cell);
    for (int col = 0; col <= frame.cols; col++)
        xo_putf(out, "M%d %dv%d", frame.left + col * frame.cell, frame.top,
                frame.rows * frame.cell);
    xo_put(out, "\"/>\n");
}

int xo_svg_label_excess(xo_naming naming, int rows)
{
    enum { DIGIT = 7 };
    int digits = (int)strlen(xo_name_row(naming, rows).text);
    return digits > 3 ? (digits - 3) * DIGIT : 0;
}

void xo_svg_coordinates(xo_buffer *out, xo_frame frame, xo_naming naming, xo_cell first)
{
    int top = frame.top + (first.row - 1) * frame.cell;
    int left = frame.left + (first.col - 1) * frame.cell;
    int every = frame.cell >= 22 ? 1 : frame.cell >= 10 ? 5 : 10;
    xo_put(out, "<g font-size=\"11\" fill=\"#555\" text-anchor=\"middle\">");
    for (int col = 1; col <= frame.cols; col++)
        if (col == 1 || col % every == 0)
            xo_putf(out, "<text x=\"%d\" y=\"%d\">%s</text>", xo_frame_x(frame, col), top - 6,
                    xo_name_column(naming, col).text);
    for (int row = 1; row <= frame.rows; row++)
        if (row == 1 || row % every == 0)
            xo_putf(out, "<text x=\"%d\" y=\"%d\">%s</text>",
                    left - 14 - xo_svg_label_excess(naming, frame.rows) / 2,
                    xo_frame_y(frame, row) + 4, xo_name_row(naming, row).text);
    xo_put(out, "</g>\n");
}

void xo_svg_open_stones(xo_buffer *out, xo_frame frame, const char *attributes)
{
    int tenths = frame.cell < 14 ? 14 : frame.cell;
    xo_putf(out,
            "<g%s fill=\"none\" stroke=\"" XO_X_COLOUR
            "\" stroke-width=\"%d.%d\" stroke-linecap=\"round\">\n",
            attributes, tenths / 10, tenths % 10);
}

void xo_svg_stone(xo_buffer *out, xo_frame frame, xo_cell cell, char player)
{
    /* In a cell large enough for a number, the stone makes way for it. */
    int aside = frame.cell >= 32 ? 2 : 0,
        radius = frame.cell >= 32 ? frame.cell / 4 : frame.cell / 3;
    int x = xo_frame_x(frame, cell.col) + aside, y = xo_frame_y(frame, cell.row) + aside;
    int arm = radius - radius / 8;
    if (player == 'X')
        xo_putf(out, "<path d=\"M%d %dl%d %dm0-%dl-%d %d\"/>\n", x - arm, y - arm, 2 * arm, 2 * arm,
                2 * arm, 2 * arm, 2 * arm);
    else
        xo_putf(out, "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" stroke=\"" XO_O_COLOUR "\"/>\n", x, y,
                radius);
}

void xo_svg_open_numbers(xo_buffer *out, xo_frame frame, const char *attributes)
{
    xo_putf(out, "<g%s font-size=\"%d\" fill=\"" XO_INK "\">\n", attributes, frame.cell * 3 / 10);
}

void xo_svg_number(xo_buffer *out, xo_frame frame, xo_cell cell, int number)
{
    xo_putf(out, "<text x=\"%d\" y=\"%d\">%d</text>\n",
            xo_frame_x(frame, cell.col) - frame.cell / 2 + 2,
            xo_frame_y(frame, cell.row) - frame.cell / 4 + 1, number);
}

/* In hundredths of the font's size. SVG can't measure text, so these suit the widest usual font. */
static int width_of(uint32_t character, bool bold)
{
    int width = 64;
    if (character < ' ' || (character >= 0x7F && character <= 0x9F))
        width = 380; /* shown as an escape */
    else if (character >= 0x1100 || (character < 0x80 && strchr("MWmw@%", (int)character)))
        width = 100;
    else if (character < 0x80 && strchr(" ijlftr.,:;()'", (int)character))
        width = 38;
    else if (character < 'a' ? character >= 'A' : character >= 0x80)
        width = 75;
    return bold ? width * 9 / 8 : width;
}

enum { MAX_LINE_BYTES = 600 };

/* How many bytes fit on a line. It ends at a space if it has one. */
static size_t fitting_length(const char *text, xo_text_style style)
{
    size_t length = 0, at_space = 0;
    for (int used = 0; text[length];) {
        uint32_t character = XO_REPLACEMENT_CHARACTER;
        size_t size = xo_utf8_decode(text + length, XO_UTF8_MAX, &character);
        at_space = character == ' ' ? length : at_space;
        used += width_of(character, style.bold) * style.size;
        if (used > style.width * 100 || length + XO_UTF8_MAX > MAX_LINE_BYTES)
            return at_space > 0 ? at_space : length;
        length += size > 0 ? size : 1;
    }
    return length;
}

int xo_svg_paragraph(xo_buffer *out, const char *text, xo_text_style style, int top)
{
    for (int count = 1; *text && (style.max_lines == 0 || count <= style.max_lines); count++) {
        char line[MAX_LINE_BYTES + 1] = "";
        size_t length = fitting_length(text, style);
        memcpy(line, text, length);
        text += length + strspn(text + length, " ");
        top += style.size * 14 / 10;
        xo_putf(out, "<text x=\"%d\" y=\"%d\" font-size=\"%d\" fill=\"" XO_INK "\"%s>", style.left,
                top - style.size * 4 / 10, style.size, style.bold ? " font-weight=\"bold\"" : "");
        xo_put_markup(out, line);
        xo_put(out, *text && count == style.max_lines ? "&#8230;</text>\n" : "</text>\n");
    }
    return top;
}
