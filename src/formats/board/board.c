/* Finds the lines that make each board. A broken board's lines are gathered like any other's, so
 * the next one starts where it would have. */
#include "board_rows.h"
#include "records/record.h"

enum { LONGEST_BOARD = 128 * 1024 * 1024 };

typedef struct {
    xo_reading *reading;
    xo_board_rows rows;
    xo_board_line line; /* the one that the window starts with */
    size_t bytes;
} board_text;

static void look(board_text *self)
{
    self->line = xo_look_at_line(self->rows.input, self->rows.marks, self->rows.options);
}

static void pass(board_text *self)
{
    self->bytes += self->line.length + 1;
    xo_pass_line(self->rows.input, self->line);
}

static void advance(board_text *self)
{
    pass(self);
    look(self);
}

static bool add_line(board_text *self, xo_report *report)
{
    return self->line.kind == XO_LINE_BORDER || xo_add_board_line(&self->rows, self->line, report);
}

/* A board on one line ends the rows before it, unless that would leave them looking whole. */
static bool has_more_rows(const board_text *self, bool is_broken)
{
    xo_board_line_kind kind = self->line.kind;
    return kind == XO_LINE_ROW || kind == XO_LINE_BORDER ||
           (kind == XO_LINE_WHOLE_BOARD && !is_broken && !self->rows.options->rows);
}

static bool read_lines(board_text *self, xo_board_traits *traits, xo_report *report)
{
    bool is_alone = self->line.kind != XO_LINE_ROW, read = add_line(self, report);
    if (is_alone && self->rows.marks->has_digits) { /* its writer may be waiting for the answer */
        pass(self);
        return read;
    }
    for (advance(self); !is_alone && has_more_rows(self, !read) && self->bytes <= LONGEST_BOARD;
         advance(self))
        read = read && add_line(self, report);
    if (self->line.kind == XO_LINE_LAST_MOVE) {
        traits->has_last = true;
        traits->last = self->line.last;
        pass(self);
    }
    return read;
}

static bool fill_game(board_text *self, xo_certificate *certificate, xo_report *report)
{
    const xo_record_options *options = self->rows.options;
    int rows = self->rows.rows, cols = self->rows.cols;
    if (options->rows && rows != options->rows)
        return xo_fault(report, XO_BAD_VALUE, "the board has %d row%s, but --size needs %d", rows,
                        xo_plural((size_t)rows), options->rows);
    if (!options->k && rows < XO_RECORD_K && cols < XO_RECORD_K)
        return xo_fault(report, XO_BAD_VALUE, "a %dx%d board has no room for %d in a row: give --k",
                        rows, cols, XO_RECORD_K);
    bool is_asked = options->rule != XO_NO_RULE;
    certificate->claim.game = (xo_game){rows,
                                        cols,
                                        options->k ? options->k : XO_RECORD_K,
                                        .rule = is_asked ? (xo_rule_id)options->rule : XO_FREESTYLE,
                                        .gravity = options->gravity,
                                        .result = XO_UNFINISHED,
                                        .board = self->rows.cells.data};
    self->rows.cells = (xo_buffer){0};
    certificate->board.is_board = true;
    self->reading->notes.rule_origin = is_asked ? "as asked" : "by default";
    return true;
}

/* The text may never end, so nothing after this is read. */
static bool stop_at_limit(board_text *self, xo_report *report)
{
    self->reading->finished = true;
    xo_fault(report, XO_PAST_LIMIT, "%s",
             self->bytes > LONGEST_BOARD ? "the board is longer than 128 MiB"
                                         : "the line is longer than 16 MiB");
    return xo_input_blame(self->rows.input, 0, report);
}

static bool read_board(board_text *self, xo_certificate *certificate, xo_report *report)
{
    bool read =
        self->line.kind != XO_LINE_PAST_LIMIT && read_lines(self, &certificate->board, report);
    if (self->line.kind == XO_LINE_PAST_LIMIT || self->bytes > LONGEST_BOARD)
        return stop_at_limit(self, report);
    if (!xo_input_intact(self->rows.input, report) || !read)
        return false;
    if (self->rows.needs_more_rows) {
        *report = self->rows.doubt;
        return false;
    }
    if (fill_game(self, certificate, report))
        return true;
    xo_blame_record(self->reading, report);
    return false;
}

static xo_read_outcome read_next(xo_reading *reading, xo_certificate *certificate,
                                 xo_report *report)
{
    xo_board_marks marks;
    bool has_marks = xo_parse_marks(reading->options.marks, &marks);
    board_text self = {reading, .rows = {reading->input, &marks, .options = &reading->options}};
    for (look(&self); self.line.kind == XO_LINE_BLANK || self.line.kind == XO_LINE_BORDER;)
        advance(&self);
    if (self.line.kind == XO_LINE_END || !has_marks) /* any text that is left makes it an error */
        return XO_READ_END;
    self.bytes = 0;
    reading->notes = (xo_record_notes){.start = xo_input_place(reading->input)};
    xo_input_start_entry(reading->input);
    bool read = read_board(&self, certificate, report);
    xo_buffer_destroy(&self.rows.cells);
    return read ? XO_READ_CERTIFICATE : XO_READ_FAULT;
}

static const char *const endings[] = {".txt", NULL};

const xo_format xo_board_format = {
    .name = "board", .title = "a board", .endings = endings, .read = read_next};
