#include "auditor.h"

#include <stdlib.h>
#include <string.h>

#include "pseudolosovia_words.h"

void xo_audit_memory_destroy(xo_audit_memory *memory)
{
    free(memory->boards);
    free(memory->games_before);
    free(memory->periods);
    free(memory->classes);
    free(memory->buckets);
    memset(memory, 0, sizeof *memory);
}

bool xo_audit_memory_fit(xo_audit_memory *memory, const xo_archive *archive)
{
    if (memory->games > archive->game_count && memory->matches > archive->match_count)
        return true;
    xo_audit_memory_destroy(memory);
    size_t games = archive->game_count + 1, matches = archive->match_count + 1;
    memory->boards = (int32_t *)calloc(games, sizeof(int32_t));
    memory->games_before = (int32_t *)calloc(matches, sizeof(int32_t));
    memory->periods = (uint16_t *)calloc(matches, sizeof(uint16_t));
    memory->classes = (xo_board_class *)calloc(games, sizeof(xo_board_class));
    memory->buckets = (int32_t *)malloc(XO_MANY_BUCKETS * sizeof(int32_t));
    if (!memory->boards || !memory->games_before || !memory->periods || !memory->classes ||
        !memory->buckets)
        return false;
    memory->games = games;
    memory->matches = matches;
    memory->class_room = games;
    return true;
}

static bool audit_held(const xo_archive *archive, xo_audit_finding found, size_t first_number,
                       xo_report *report)
{
    if (found.code != XO_AUDIT_HOLDS)
        xo_word_audit(archive, &found, first_number, report);
    return found.code == XO_AUDIT_HOLDS;
}

bool xo_auditor_load(xo_auditor *auditor, const xo_archive *archive, xo_report *report)
{
    auditor->archive = archive;
    auditor->audit.finding.code = XO_AUDIT_UNCHECKED;
    if (!xo_audit_memory_fit(&auditor->memory, archive))
        return xo_out_of_memory(report);
    auditor->audit = xo_audit_archive(*archive, auditor->memory);
    return audit_held(archive, auditor->audit.finding, 1, report);
}

bool xo_auditor_check(const xo_auditor *auditor, size_t first_number, xo_report *report)
{
    const xo_archive *archive = auditor->archive;
    return audit_held(archive,
                      xo_audit_lookups(auditor->audit, archive->lookups, archive->lookup_count),
                      first_number, report);
}

void xo_auditor_destroy(xo_auditor *auditor)
{
    xo_audit_memory_destroy(&auditor->memory);
}
