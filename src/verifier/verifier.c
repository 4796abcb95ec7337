#include "verifier.h"

static xo_finding verify_game(const xo_game *game, const xo_memory *memory)
{
    xo_finding found = {.game = {.code = XO_GAME_UNCHECKED}};
    if (memory->squares >= xo_grid_squares(game->rows, game->cols))
        found.game = xo_check_game(game, memory->grid, memory->stones);
    found.holds = found.game.code == XO_GAME_HOLDS;
    return found;
}

static xo_finding verify_refutation(const xo_refutation *refutation, const xo_memory *memory)
{
    xo_finding found = {.refutation = {.code = XO_REFUTATION_UNCHECKED}};
    if (memory->cells >= xo_cell_count(refutation->rows, refutation->cols))
        found.refutation = xo_check_refutation(refutation, memory->covered);
    found.holds = found.refutation.code == XO_REFUTATION_HOLDS;
    return found;
}

static xo_finding report_audit(xo_audit_finding audit)
{
    return (xo_finding){audit.code == XO_AUDIT_HOLDS, .audit = audit};
}

xo_finding xo_verify(const xo_claim *claim, const xo_memory *memory)
{
    switch (claim->kind) {
    case XO_GAME:
        return verify_game(&claim->game, memory);
    case XO_REFUTATION:
        return verify_refutation(&claim->refutation, memory);
    case XO_MATCHES:
        return report_audit(xo_audit_all(&claim->archive, memory->audit));
    }
    return (xo_finding){.holds = false};
}
