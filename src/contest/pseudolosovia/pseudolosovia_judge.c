/* The input, the jury's answer and the output are read side by side. The input is always read to
 * its end, because a fault in it or in the jury's answer outranks the contestant's. */
#include "pseudolosovia_judge.h"

#include <stdio.h>

#include "archive_reader.h"
#include "pseudolosovia_audit.h"

typedef struct {
    xo_input *text;    /* NULL for a jury with no answer */
    xo_report finding; /* XO_VERIFIED until a fault */
} answer_sheet;

static bool still_readable(const answer_sheet *sheet)
{
    return sheet->text &&
           (sheet->finding.verdict == XO_VERIFIED || sheet->finding.verdict == XO_REJECTED);
}

static void explain_mistake(xo_report *finding, const xo_lookup *truth, const int32_t *given,
                            const xo_archive_reader *reader, int query)
{
    xo_fault(finding, given ? XO_WRONG_LOOKUP : XO_MISSED_LOOKUP, "test %d, query %d: found ",
             reader->test, query);
    if (given)
        xo_report_add(finding, "%d", *given);
    xo_bits_text board = xo_spell_bits(truth->board, reader->archive.rows * reader->archive.cols);
    if (truth->known)
        xo_report_add(finding,
                      "%s, expected %d: %s is match %d, game %d, shifted %d down and %d right",
                      given ? "" : "?", truth->verdict, board.text, truth->match, truth->game,
                      truth->down, truth->right);
    else
        xo_report_add(finding, ", expected ?: no game of the archive shifts onto %s", board.text);
}

/* After a wrong answer it reads on, since output with the wrong shape is PE and not WA. */
static void mark_answer(answer_sheet *sheet, const xo_lookup *truth,
                        const xo_archive_reader *reader, int query)
{
    if (!still_readable(sheet))
        return;
    int32_t verdict = 0;
    bool known = !xo_take_word(sheet->text, "?");
    if (known && !xo_take_integer(sheet->text, &verdict)) {
        char what[80];
        snprintf(what, sizeof what, "a verdict or '?' for test %d, query %d", reader->test, query);
        xo_expected(sheet->text, what, &sheet->finding);
    } else if (sheet->finding.verdict == XO_VERIFIED &&
               (known != truth->known || (known && verdict != truth->verdict))) {
        explain_mistake(&sheet->finding, truth, known ? &verdict : NULL, reader, query);
    }
}

static bool mark_queries(xo_archive_reader *reader, const xo_audit *audit, answer_sheet *sheets,
                         const xo_keeper *keeper)
{
    xo_certificate *archive = &reader->archive;
    do {
        int before = reader->query;
        if (!xo_read_queries(reader, keeper ? SIZE_MAX : 1024))
            return false;
        for (size_t i = 0; i < archive->lookup_count; i++) {
            archive->lookups[i] = xo_audit_find(audit, archive->lookups[i].board);
            mark_answer(&sheets[0], &archive->lookups[i], reader, before + (int)i + 1);
            mark_answer(&sheets[1], &archive->lookups[i], reader, before + (int)i + 1);
        }
    } while (reader->query < reader->queries);
    if (keeper)
        keeper->keep(keeper->context, archive);
    return true;
}

static bool mark_tests(xo_archive_reader *reader, answer_sheet *sheets, const xo_keeper *keeper)
{
    bool sound = true;
    while (sound && reader->test < reader->tests) {
        if (!xo_read_matches(reader))
            return false;
        xo_audit audit;
        sound = xo_audit_init(&audit, &reader->archive, reader->report)
                    ? mark_queries(reader, &audit, sheets, keeper)
                    : xo_report_add(reader->report, " (test %d)", reader->test);
        xo_audit_destroy(&audit);
    }
    return sound && xo_read_archive_end(reader);
}

void xo_judge_pseudolosovia(const xo_judge_files *files, xo_report *ruling)
{
    xo_proved(ruling, "every answer is right");
    answer_sheet sheets[2] = {{files->jury, *ruling}, {files->output, *ruling}};
    xo_archive_reader reader;
    bool sound = xo_archive_reader_init(&reader, files->input, ruling) &&
                 mark_tests(&reader, sheets, files->keeper);
    xo_archive_reader_destroy(&reader);
    if (!sound) {
        xo_blame_setter(ruling, "the input");
        return;
    }
    for (int i = 0; i < 2; i++)
        if (still_readable(&sheets[i]))
            xo_expect_end(sheets[i].text, &sheets[i].finding);
    bool jury_right = sheets[0].finding.verdict == XO_VERIFIED;
    *ruling = sheets[jury_right ? 1 : 0].finding;
    if (!jury_right)
        xo_blame_setter(ruling, "the jury's answer");
}
