#include "claim_check.h"

#include <stdlib.h>

#include "auditor.h"
#include "explain.h"

/* Returns zeroed room for `wanted` items, or NULL. */
static void *with_room(void *items, size_t *count, size_t wanted, size_t item_size)
{
    if (items && *count >= wanted)
        return items;
    free(items);
    items = calloc(wanted + 1, item_size);
    *count = items ? wanted : 0;
    return items;
}

/* A board outside the limits gets none, and the verifier refuses it. */
static bool is_past_limits(int rows, int cols)
{
    return rows < 1 || rows > XO_MAX_SIDE || cols < 1 || cols > XO_MAX_SIDE;
}

static bool fit_grid(xo_memory *memory, int rows, int cols)
{
    size_t squares = is_past_limits(rows, cols) ? 0 : xo_grid_squares(rows, cols);
    size_t stones = memory->squares;
    memory->stones = with_room(memory->stones, &stones, squares, sizeof *memory->stones);
    memory->grid = with_room(memory->grid, &memory->squares, squares, sizeof *memory->grid);
    if (!memory->stones)
        memory->squares = 0;
    return memory->grid && memory->stones;
}

static bool fit_cover(xo_memory *memory, int rows, int cols)
{
    size_t cells = is_past_limits(rows, cols) ? 0 : xo_cell_count(rows, cols);
    memory->covered = with_room(memory->covered, &memory->cells, cells, sizeof *memory->covered);
    return memory->covered != NULL;
}

static bool fit_memory(xo_memory *memory, const xo_claim *claim)
{
    switch (claim->kind) {
    case XO_GAME:
        return fit_grid(memory, claim->game.rows, claim->game.cols);
    case XO_REFUTATION:
        return fit_cover(memory, claim->refutation.rows, claim->refutation.cols);
    case XO_MATCHES:
        return xo_audit_memory_fit(&memory->audit, &claim->archive);
    }
    return false;
}

bool xo_check_with_naming(xo_memory *memory, const xo_claim *claim, xo_naming naming,
                          xo_finding *finding, xo_report *report)
{
    *finding = (xo_finding){.holds = false};
    if (!fit_memory(memory, claim))
        return xo_out_of_memory(report);
    *finding = xo_verify(claim, memory);
    return xo_explain(claim, finding, naming, report);
}

bool xo_check(xo_memory *memory, const xo_claim *claim, xo_finding *finding, xo_report *report)
{
    return xo_check_with_naming(memory, claim, (xo_naming){0}, finding, report);
}

void xo_memory_destroy(xo_memory *memory)
{
    free(memory->grid);
    free(memory->stones);
    free(memory->covered);
    xo_audit_memory_destroy(&memory->audit);
    *memory = (xo_memory){0};
}

bool xo_check_one(const xo_claim *claim, xo_report *report)
{
    xo_memory memory = {0};
    xo_finding finding;
    bool holds = xo_check(&memory, claim, &finding, report);
    xo_memory_destroy(&memory);
    return holds;
}
