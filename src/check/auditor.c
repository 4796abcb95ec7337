#include "auditor.h"

#include <stdlib.h>
#include <string.h>

#include "pseudolosovia_words.h"

void xo_audit_memory_destroy(xo_audit_memory *memory)
{
    free(memory->boards);
    free(memory->games_before);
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
    size_t classes = games < XO_MAX_CLASSES ? games : (size_t)XO_MAX_CLASSES;
    memory->boards = (xo_bits *)calloc(games, sizeof(xo_bits));
    memory->games_before = (uint32_t *)calloc(matches, sizeof(uint32_t));
    memory->classes = (xo_board_class *)calloc(classes, sizeof(xo_board_class));
    memory->buckets = (uint32_t *)malloc(XO_MANY_BUCKETS * sizeof(uint32_t));
    if (!memory->boards || !memory->games_before || !memory->classes || !memory->buckets)
        return false;
    memory->games = games;
    memory->matches = matches;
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
    auditor->audit.consistent = false;
    if (!xo_audit_memory_fit(&auditor->memory, archive))
        return xo_out_of_memory(report);
    return audit_held(archive, xo_audit_archive(&auditor->audit, archive, auditor->memory), 1,
                      report);
}

bool xo_auditor_check(const xo_auditor *auditor, size_t first_number, xo_report *report)
{
    const xo_archive *archive = auditor->audit.archive;
    return audit_held(archive,
                      xo_audit_lookups(&auditor->audit, archive->lookups, archive->lookup_count),
                      first_number, report);
}

void xo_auditor_destroy(xo_auditor *auditor)
{
    xo_audit_memory_destroy(&auditor->memory);
}
