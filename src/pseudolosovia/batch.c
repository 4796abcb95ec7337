#include "batch.h"

#include <stdlib.h>

enum { LANES = 4 };

static xo_script *make_scripts(int cells)
{
    xo_script *scripts = malloc((size_t)(cells * cells * cells) * sizeof *scripts);
    for (int rule = 0; scripts && rule < cells * cells; rule++) {
        uint8_t next[XO_MAX_CELLS];
        for (int x = 0; x < cells; x++)
            next[x] = (uint8_t)((rule / cells * x + rule % cells) % cells);
        for (int start = 0; start < cells; start++) {
            uint8_t *x = scripts[rule * cells + start].x;
            x[0] = (uint8_t)start;
            for (int turn = 0; turn < (cells + 1) / 2; turn++)
                x[turn + 1] = next[x[turn]];
        }
    }
    return scripts;
}

bool xo_shape_init(xo_shape *shape, xo_script_store *store, int rows, int cols)
{
    int cells = rows * cols;
    if (!store->by_cells[cells])
        store->by_cells[cells] = make_scripts(cells);
    *shape = (xo_shape){rows, cols, cells, store->by_cells[cells]};
    return shape->scripts != NULL;
}

void xo_script_store_destroy(xo_script_store *store)
{
    for (int cells = 0; cells <= XO_MAX_CELLS; cells++)
        free(store->by_cells[cells]);
    *store = (xo_script_store){0};
}

/* `used` holds the board twice, each copy filled up to 32 bits with ones. Adding a bit at x carries
 * through the used cells, round the wrap if need be, and stops on the first free one. */
static inline uint64_t first_free(uint64_t used, uint8_t x)
{
    uint64_t cell = (used + ((uint64_t)1 << x)) & ~used;
    return cell | (cell << 32 | cell >> 32);
}

static void play_lanes(const xo_shape *shape, const xo_opening *const *openings, xo_bits *boards)
{
    xo_bits all = ((xo_bits)1 << shape->cells) - 1;
    const uint8_t *starter[LANES], *follower[LANES];
    uint64_t used[LANES];
    xo_bits followed[LANES] = {0};
    for (int lane = 0; lane < LANES; lane++) {
        starter[lane] = shape->scripts[openings[lane]->starter].x;
        follower[lane] = shape->scripts[openings[lane]->follower].x;
        used[lane] = ~((uint64_t)all << 32 | all);
    }
    /* An odd board's last cell is the starter's without being played. */
    for (int turn = 0; turn < shape->cells / 2; turn++) {
        for (int lane = 0; lane < LANES; lane++) {
            used[lane] |= first_free(used[lane], starter[lane][turn]);
            uint64_t cell = first_free(used[lane], follower[lane][turn]);
            used[lane] |= cell;
            followed[lane] |= (xo_bits)cell;
        }
    }
    for (int lane = 0; lane < LANES; lane++)
        boards[lane] = openings[lane]->o_starts ? followed[lane] : all ^ followed[lane];
}

void xo_batch_play(const xo_shape *shape, const xo_opening *openings, size_t count, xo_bits *boards)
{
    for (size_t start = 0; start < count; start += LANES) {
        const xo_opening *lanes[LANES];
        xo_bits played[LANES];
        for (size_t lane = 0; lane < LANES; lane++)
            lanes[lane] = &openings[start + lane < count ? start + lane : start];
        play_lanes(shape, lanes, played);
        for (size_t lane = 0; lane < LANES && start + lane < count; lane++)
            boards[start + lane] = played[lane];
    }
}

/* The loop over boards is innermost and has no branch, so that compilers vectorise it. */
void xo_batch_forms(const xo_shape *shape, const xo_bits *boards, size_t count, uint32_t *forms)
{
    const int cols = shape->cols, cells = shape->cells;
    const uint32_t all = (((uint32_t)1 << cells) - 1) << XO_SHIFT_BITS;
    uint32_t first_column = 0, moved[XO_BATCH];
    int32_t least[XO_BATCH]; /* signed, which is what the baseline vector units can compare */
    for (int cell = 0; cell < cells; cell += cols)
        first_column |= (uint32_t)1 << (cell + XO_SHIFT_BITS);
    for (size_t i = 0; i < count; i++) {
        moved[i] = boards[i] << XO_SHIFT_BITS;
        least[i] = INT32_MAX;
    }
    for (int right = 0; right < cols; right++) {
        for (int by = 0; by < cells; by += cols) {
            for (size_t i = 0; i < count; i++) {
                int32_t form =
                    (int32_t)((moved[i] << by | moved[i] >> (cells - by)) & all) | (by + right);
                least[i] = form < least[i] ? form : least[i];
            }
        }
        for (size_t i = 0; i < count; i++)
            moved[i] =
                (moved[i] << 1 & (all ^ first_column)) | (moved[i] >> (cols - 1) & first_column);
    }
    for (size_t i = 0; i < count; i++)
        forms[i] = (uint32_t)least[i];
}
