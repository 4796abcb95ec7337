#include "answer_text.h"

void xo_put_answer(xo_buffer *out, const xo_certificate *answer)
{
    if (answer->kind == XO_REFUTATION) {
        xo_put(out, "nemoguce\n");
        return;
    }
    for (size_t start = 0; start < xo_cell_count(answer); start += (size_t)answer->cols) {
        xo_put_bytes(out, answer->board + start, (size_t)answer->cols);
        xo_put_char(out, '\n');
    }
    xo_cell last = answer->moves[answer->move_count - 1];
    xo_putf(out, "%d %d\n", last.row, last.col);
}
