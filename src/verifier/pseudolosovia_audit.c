#include "pseudolosovia_audit.h"

#include <stdlib.h>
#include <string.h>

/* The slot that holds this board's class, or the empty slot where it belongs. */
static xo_board_class *class_of(const xo_audit *audit, xo_bits least)
{
    uint32_t scrambled = least * UINT32_C(2654435761);
    size_t slot = (size_t)((uint64_t)scrambled * audit->class_slots >> 32);
    while (audit->classes[slot].first != 0 && audit->classes[slot].least != least)
        slot = (slot + 1) % audit->class_slots;
    return &audit->classes[slot];
}

/* The answer that a game, counted from 0 through the archive, gives for an equivalent board. */
static xo_lookup witness_of(const xo_audit *audit, uint32_t game, xo_bits board)
{
    size_t match = 0;
    for (size_t end = audit->archive->match_count; end - match > 1;) {
        size_t middle = (match + end) / 2;
        *(audit->games_before[middle] <= game ? &match : &end) = middle;
    }
    xo_shift shift = xo_shift_between(&audit->torus, audit->boards[game], board);
    xo_lookup witness = {board,
                         true,
                         audit->archive->verdicts[game],
                         (int8_t)shift.down,
                         (int8_t)shift.right,
                         (int32_t)match + 1,
                         (int32_t)(game - audit->games_before[match]) + 1};
    return witness;
}

static bool record_game(xo_audit *audit, uint32_t game, xo_report *report)
{
    const int8_t *verdicts = audit->archive->verdicts;
    xo_bits board = audit->boards[game], least = xo_least_shift(&audit->torus, board);
    xo_board_class *known = class_of(audit, least);
    if (known->first == 0) {
        known->least = least;
        known->first = game + 1;
    }
    if (verdicts[known->first - 1] == verdicts[game])
        return true;
    xo_lookup earlier = witness_of(audit, known->first - 1, board);
    xo_lookup later = witness_of(audit, game, board);
    return xo_contradiction(report, &earlier, &later, audit->torus.cells);
}

static void replay_archive(xo_audit *audit)
{
    uint32_t played = 0;
    for (size_t i = 0; i < audit->archive->match_count; i++) {
        xo_match match = audit->archive->matches[i];
        audit->games_before[i] = played;
        for (uint32_t game = 1; game <= match.games; game++)
            audit->boards[played++] = xo_play_game(&audit->torus, match.players, game, NULL);
    }
}

bool xo_audit_init(xo_audit *audit, const xo_certificate *archive, xo_report *report)
{
    size_t games = archive->game_count;
    audit->archive = archive;
    audit->torus = xo_torus_of(archive->rows, archive->cols);
    audit->class_slots = 2 * (games < XO_MAX_CLASSES ? games : (size_t)XO_MAX_CLASSES) + 1;
    audit->classes = (xo_board_class *)calloc(audit->class_slots, sizeof *audit->classes);
    audit->boards = (xo_bits *)calloc(games + 1, sizeof *audit->boards);
    audit->games_before = (uint32_t *)calloc(archive->match_count + 1, sizeof *audit->games_before);
    if (!audit->classes || !audit->boards || !audit->games_before)
        return xo_out_of_memory(report);
    replay_archive(audit);
    for (uint32_t game = 0; game < games; game++)
        if (!record_game(audit, game, report))
            return false;
    return true;
}

void xo_audit_destroy(xo_audit *audit)
{
    free(audit->classes);
    free(audit->boards);
    free(audit->games_before);
    memset(audit, 0, sizeof *audit);
}

xo_lookup xo_audit_find(const xo_audit *audit, xo_bits board)
{
    uint32_t first = class_of(audit, xo_least_shift(&audit->torus, board))->first;
    xo_lookup unknown = {board, false, 0, 0, 0, 0, 0};
    return first == 0 ? unknown : witness_of(audit, first - 1, board);
}

static bool check_unknown(const xo_audit *audit, const xo_lookup *claim, size_t number,
                          xo_report *report)
{
    xo_lookup truth = xo_audit_find(audit, claim->board);
    return !truth.known ||
           xo_fault(report, XO_MISSED_LOOKUP,
                    "lookup %zu calls %s unknown, but it is match %d, game %d, shifted %d down and "
                    "%d right, with verdict %d",
                    number, xo_spell_bits(claim->board, audit->torus.cells).text, truth.match,
                    truth.game, truth.down, truth.right, truth.verdict);
}

static void blame_witness(const xo_lookup *claim, size_t number, xo_report *report)
{
    xo_fault(report, XO_WRONG_LOOKUP, "lookup %zu cites match %d, game %d, ", number, claim->match,
             claim->game);
}

static bool check_witness(const xo_audit *audit, const xo_lookup *claim, size_t number,
                          xo_report *report)
{
    const xo_certificate *archive = audit->archive;
    if (claim->match < 1 || (size_t)claim->match > archive->match_count || claim->game < 1 ||
        (uint32_t)claim->game > archive->matches[claim->match - 1].games) {
        blame_witness(claim, number, report);
        return xo_report_add(report, "which is not in the archive");
    }
    xo_shift shift = {claim->down, claim->right};
    if (shift.down < 0 || shift.down >= archive->rows || shift.right < 0 ||
        shift.right >= archive->cols) {
        blame_witness(claim, number, report);
        return xo_report_add(report, "with a shift that is not from [0,0] to [%d,%d]",
                             archive->rows - 1, archive->cols - 1);
    }
    uint32_t game = audit->games_before[claim->match - 1] + (uint32_t)claim->game - 1;
    xo_bits moved = xo_shifted(&audit->torus, audit->boards[game], shift);
    if (moved != claim->board) {
        blame_witness(claim, number, report);
        return xo_report_add(report, "but that board shifted %d down and %d right is %s, not %s",
                             shift.down, shift.right, xo_spell_bits(moved, audit->torus.cells).text,
                             xo_spell_bits(claim->board, audit->torus.cells).text);
    }
    if (archive->verdicts[game] != claim->verdict) {
        blame_witness(claim, number, report);
        return xo_report_add(report, "whose verdict is %d, not %d", archive->verdicts[game],
                             claim->verdict);
    }
    return true;
}

bool xo_audit_lookups(const xo_audit *audit, const xo_lookup *lookups, size_t count,
                      size_t first_number, xo_report *report)
{
    for (size_t i = 0; i < count; i++)
        if (!(lookups[i].known ? check_witness : check_unknown)(audit, &lookups[i],
                                                                first_number + i, report))
            return false;
    return true;
}

bool xo_check_matches(const xo_certificate *archive, xo_report *report)
{
    xo_audit audit;
    bool holds = xo_audit_init(&audit, archive, report) &&
                 xo_audit_lookups(&audit, archive->lookups, archive->lookup_count, 1, report);
    xo_audit_destroy(&audit);
    return holds &&
           xo_proved(report, "%dx%d, %zu game%s in %zu match%s: consistent, and %zu lookup%s right",
                     archive->rows, archive->cols, archive->game_count,
                     xo_plural(archive->game_count), archive->match_count,
                     archive->match_count == 1 ? "" : "es", archive->lookup_count,
                     archive->lookup_count == 1 ? " is" : "s are");
}
