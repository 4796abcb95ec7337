#include <stdlib.h>
#include <string.h>

#include "command.h"
#include "forbidden_cells.h"
#include "options.h"
#include "output.h"
#include "picture.h"
#include "transcribe.h"

enum { AS_TEXT, AS_SVG, AS_HTML };

typedef struct {
    int format, move;
    bool colour;
    const char *title;
} showing;

/* The certificate's own cells are those of its last position. */
static bool mark_forbidden_earlier(xo_scene *scene, xo_certificate copy, xo_report *fault)
{
    copy.forbidden = (xo_cell_set){0};
    bool listed = xo_list_forbidden(&copy, scene->shown, fault);
    xo_mark_cells(&scene->earlier, XO_MARK_FORBIDDEN, copy.forbidden);
    free(copy.forbidden.cells);
    return listed && (!scene->earlier.notes.failed || xo_out_of_memory(fault));
}

static bool put_picture(void *context, xo_buffer *out, const xo_checked *next, xo_report *fault)
{
    const showing *style = context;
    xo_scene scene;
    bool drawn = xo_scene_init(&scene, &next->certificate, &next->finding, &next->report,
                               style->move, fault);
    if (drawn && next->certificate.lists_forbidden && !xo_scene_is_final(&scene))
        drawn = mark_forbidden_earlier(&scene, next->certificate, fault);
    scene.title = style->title ? style->title : scene.title;
    if (drawn && style->format == AS_TEXT)
        drawn = xo_put_text_picture(out, &scene, style->colour, fault);
    else if (drawn)
        drawn = style->format == AS_SVG ? xo_put_svg(out, &scene, fault)
                                        : xo_put_page(out, &scene, fault);
    xo_scene_destroy(&scene);
    return drawn;
}

static int format_of_path(const char *path)
{
    if (path && xo_has_ending(path, ".svg"))
        return AS_SVG;
    return path && (xo_has_ending(path, ".html") || xo_has_ending(path, ".htm")) ? AS_HTML
                                                                                 : AS_TEXT;
}

static int run_show(int count, char **arguments)
{
    static const char *const formats[] = {"text", "svg", "html", NULL};
    static const char *const holders[] = {NULL, "an SVG picture", "an HTML page"};
    showing style = {.format = -1, .move = XO_AT_THE_END};
    transcription job = {
        .reading = DEFAULT_READING, .separator = "\n", .put = put_picture, .context = &style};
    const option options[] = {{"--format", .choice = &style.format, .choices = formats},
                              {"--move", .number = &style.move, .least = 0, .most = XO_MAX_T},
                              {"--title", .text = &style.title},
                              {"--index", .number = &job.index, .least = 1, .most = XO_MAX_COUNT},
                              {"--forbidden", .flag = &job.reading.records.lists_forbidden},
                              READING_OPTIONS(job.reading),
                              {"-o", "--output", .text = &job.output_path},
                              {0}};
    int status = 0;
    if (!options_parse(options, OPERANDS_ANYWHERE, &count, arguments, &status))
        return status;
    if (!reading_options_finish(&job.reading))
        return STATUS_ERROR;
    if (style.format < 0)
        style.format = format_of_path(job.output_path);
    style.colour =
        (!job.output_path || strcmp(job.output_path, "-") == 0) && xo_wants_colour(stdout);
    job.holds_one = holders[style.format];
    return transcribe(&job, count, arguments, &(transcribed){0});
}

const command show_command = {
    "show", "draw a certificate or a game record", "[FILE] [OPTIONS]",
    "Checks a certificate, or a game record, and draws it with its verdict. With no file,\n"
    "reads standard input.\n"
    "\n"
    "  --format text|svg|html  html replays the game (default: by -o's ending, or else text)\n"
    "  --move M                the position after move M\n"
    "  --forbidden             under renju, mark the cells where X's move would be a foul\n"
    "  --title TEXT            in place of meta.title\n"
    "  --index I               only the file's certificate number I, from 1\n"
    "  -o FILE                 write to FILE, whole or not at all\n"
    "\n"
    "A record's players are named, and a refutation is argued in full.\n"
    "A rejected certificate is drawn too, and the exit status is then 1.\n"
    "\n" READING_HELP "\n"
    "Example:\n"
    "  xocert generate 15 5 41 --seed 1 | xocert show -o game.html\n",
    run_show};
