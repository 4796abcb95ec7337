#include "sweep_report.h"

#include <inttypes.h>

#include "escape.h"

void xo_put_sweep_json(xo_buffer *out, const xo_sweep_plan *plan, const xo_sweep_tally *tally)
{
    xo_putf(out,
            "{\"min_n\":%d,\"max_n\":%d,\"shard\":%d,\"shards\":%d,\"inputs\":%" PRIu64
            ",\"games\":%" PRIu64 ",\"refutations\":%" PRIu64 ",\"moves\":%" PRIu64
            ",\"failures\":%" PRIu64 ",\"first_failures\":[",
            plan->min_n, plan->max_n, plan->shard + 1, plan->shards, tally->inputs, tally->games,
            tally->refutations, tally->moves, tally->failures);
    for (int i = 0; i < tally->listed; i++) {
        xo_question q = tally->first[i].question;
        xo_putf(out, "%s{\"input\":\"%d %d %d\\n\",\"message\":", i ? "," : "", q.rows, q.k, q.t);
        xo_put_json_string(out, tally->first[i].report.message);
        xo_put_char(out, '}');
    }
    xo_put(out, "]}\n");
}

void xo_put_sweep_text(xo_buffer *out, const xo_sweep_plan *plan, const xo_sweep_tally *tally)
{
    for (int i = 0; i < tally->listed; i++) {
        xo_question q = tally->first[i].question;
        xo_putf(out, "%d %d %d: %s\n", q.rows, q.k, q.t, tally->first[i].report.message);
    }
    xo_putf(out, "N from %d to %d", plan->min_n, plan->max_n);
    if (plan->shards > 1)
        xo_putf(out, ", shard %d of %d", plan->shard + 1, plan->shards);
    xo_putf(out,
            "\ninputs       %" PRIu64 "\ngames        %" PRIu64 "\nrefutations  %" PRIu64
            "\nmoves        %" PRIu64 "\nfailures     %" PRIu64 "\n",
            tally->inputs, tally->games, tally->refutations, tally->moves, tally->failures);
}
