#include <string.h>

#include "claim_check.h"
#include "command.h"
#include "fixtures.h"
#include "options.h"
#include "streams.h"
#include "variant_options.h"
#include "json/json_write.h"

typedef struct {
    xo_buffer text;
    const char *last_name;
} case_list;

typedef struct {
    xo_output out;
    bool illegal;
    int write_status;
    xo_buffer text;
    xo_memory memory;
    size_t games;
    case_list no_room, not_found, too_long;
} fixture_file;

static bool fails_on_last_move(fixture_file *file, const xo_certificate *game, xo_report *report)
{
    xo_finding finding;
    const char *code = xo_meta_find(game, "code");
    if (!xo_check(&file->memory, &game->claim, &finding, report) && report->verdict != XO_REJECTED)
        return false;
    return (!finding.holds && strcmp(report->code, code) == 0 &&
            finding.game.played == game->claim.game.t - 1 &&
            finding.game.result == game->claim.game.result) ||
           xo_fault(report, XO_INTERNAL_ERROR, "our own %s game is not %s on its last move",
                    xo_meta_find(game, "case"), code);
}

static bool write_game(void *context, const xo_certificate *game, xo_report *report)
{
    fixture_file *file = context;
    xo_finding finding;
    if (file->illegal ? !fails_on_last_move(file, game, report)
                      : !xo_check(&file->memory, &game->claim, &finding, report))
        return false;
    xo_put_certificate(&file->text, game);
    file->games++;
    file->write_status = write_output(&file->out, &file->text);
    return file->write_status == STATUS_HELD;
}

/* Such as "gap, split by O, overline by X (2 of 9) and O (1 of 9)". False if memory runs out. */
static bool list_case(case_list *list, const xo_case_counts *counts, int places)
{
    if (list->last_name == counts->name && places == 0) {
        /* It goes for both players. */
        xo_buffer_commit(&list->text, list->text.data + list->text.length - strlen(" by X"));
        return true;
    }
    if (list->last_name == counts->name)
        xo_put(&list->text, " and ");
    else
        xo_putf(&list->text, "%s%s by ", list->last_name ? ", " : "", counts->name);
    list->last_name = counts->name;
    xo_put_char(&list->text, xo_mover(counts->player + 1));
    if (places > 0)
        xo_putf(&list->text, " (%d of %d)", places,
                counts->made + counts->not_found + counts->too_long);
    return !list->text.failed;
}

static bool note_counts(void *context, const xo_case_counts *counts, xo_report *report)
{
    fixture_file *file = context;
    bool had_room = counts->made + counts->not_found + counts->too_long > 0;
    bool noted = (had_room || list_case(&file->no_room, counts, 0)) &&
                 (!counts->not_found || list_case(&file->not_found, counts, counts->not_found)) &&
                 (!counts->too_long || list_case(&file->too_long, counts, counts->too_long));
    return noted || xo_out_of_memory(report);
}

static void print_list(const char *heading, const case_list *list)
{
    if (list->last_name)
        fprintf(stderr, "%s: %s\n", heading, list->text.data);
}

static int write_fixtures(xo_variant variant, uint64_t seed, bool illegal, const char *path)
{
    fixture_file file = {.illegal = illegal, .write_status = STATUS_HELD};
    xo_fixture_sink sink = {write_game, note_counts, &file};
    xo_report report;
    int status = open_output(&file.out, path, XO_HOLDS_NO_INPUT);
    if (status == STATUS_HELD &&
        !(illegal ? xo_make_illegal_fixtures : xo_make_fixtures)(variant, seed, sink, &report)) {
        if (file.write_status == STATUS_HELD)
            fail_with(report.verdict == XO_REJECTED ? "the verifier refused our own game" : NULL,
                      &report);
        status = STATUS_ERROR;
    }
    status = close_output(&file.out, status);
    /* command_run reports a failure to write to standard output. */
    if (status == STATUS_HELD && fflush(stdout) == 0) {
        fprintf(stderr, "%zu game%s, all %s\n", file.games, xo_plural(file.games),
                illegal ? "checked to end in an illegal move" : "verified");
        print_list("no room on this board", &file.no_room);
        print_list("no order of moves found, which proves nothing", &file.not_found);
        print_list("too long to try", &file.too_long);
    }
    xo_buffer_destroy(&file.text);
    xo_buffer_destroy(&file.no_room.text);
    xo_buffer_destroy(&file.not_found.text);
    xo_buffer_destroy(&file.too_long.text);
    xo_memory_destroy(&file.memory);
    return status;
}

static int run_fixtures(int count, char **arguments)
{
    const char *path = NULL;
    variant_options asked = DEFAULT_VARIANT;
    bool illegal = false;
    int status = 0;
    const option options[] = {VARIANT_OPTIONS(asked),
                              {"--illegal", .flag = &illegal},
                              {"-o", "--output", .text = &path},
                              {0}};
    if (!options_parse(options, OPERANDS_ANYWHERE, &count, arguments, &status))
        return status;
    xo_variant variant;
    uint64_t seed;
    status = variant_options_finish(&asked, count, arguments, &variant, &seed);
    return status == STATUS_HELD ? write_fixtures(variant, seed, illegal, path) : status;
}

const command fixtures_command = {
    "fixtures", "make games that test your own referee", "SIZE K [OPTIONS]",
    "Writes verified games as JSON Lines: wins on every line, near misses, draws and the rule's\n"
    "own traps. Each has meta.case, which says what it probes. A referee is right on one if it\n"
    "stops on the last move with that result, or never stops if the result is \"unfinished\".\n"
    "SIZE is N or ROWSxCOLS. A board of over 400 cells gets a sample. Standard error says\n"
    "which cases were left out, and why.\n"
    "\n" VARIANT_HELP
    "  --illegal    in place of those, games whose last move a referee must refuse\n"
    "  -o FILE      write to FILE, whole or not at all\n"
    "\n"
    "Example:\n"
    "  xocert fixtures 6x7 4 --gravity -o connect-four.jsonl\n",
    run_fixtures};
