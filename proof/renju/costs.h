/* The questions that the four lanes raise are those that the rule counts. */

/*@
logic integer EndCost(xo_picture p, xo_lane lane, integer end, integer n) =
  Extends(p, lane, end) ? 1 + Asked(p, lane.ends[end].row, lane.ends[end].col, n) : 0;

// Of the first d directions.
logic integer Costs(xo_picture p, xo_lanes lanes, integer n, integer d) =
  d <= 0 ? 0 : Costs(p, lanes, n, d - 1) +
               EndCost(p, lanes.in[d - 1], 0, n) + EndCost(p, lanes.in[d - 1], 1, n);

// And of that many ends of the next.
logic integer CostsTo(xo_picture p, xo_lanes lanes, integer n, integer d, integer ends) =
  Costs(p, lanes, n, d) + (ends > 0 ? EndCost(p, lanes.in[d], 0, n) : 0) +
                          (ends > 1 ? EndCost(p, lanes.in[d], 1, n) : 0);

logic integer ExtensibleOf(xo_picture p, xo_lane lane) =
  Extends(p, lane, 0) || Extends(p, lane, 1) ? 1 : 0;

logic integer Extensibles(xo_picture p, xo_lanes lanes, integer d) =
  d <= 0 ? 0 : Extensibles(p, lanes, d - 1) + ExtensibleOf(p, lanes.in[d - 1]);

logic integer ThreesCost(xo_picture p, xo_lanes lanes, integer n) =
  Extensibles(p, lanes, XO_DIRECTIONS) >= 2 ? Costs(p, lanes, n, XO_DIRECTIONS) : 0;
*/

/*@ ghost
// The cost only grows from one end to the next.
/@
requires n >= 0 && 0 <= d < XO_DIRECTIONS && 0 <= end <= 1;
terminates \true;
assigns \nothing;
ensures next: \forall xo_picture p; EndCost(p, lanes.in[d], end, n) >= 0 &&
  CostsTo(p, lanes, n, d, end + 1) == CostsTo(p, lanes, n, d, end) + EndCost(p, lanes.in[d], end, n);
ensures lane: \forall xo_picture p; CostsTo(p, lanes, n, d, end + 1) <= Costs(p, lanes, n, d + 1);
ensures all: \forall xo_picture p; Costs(p, lanes, n, d + 1) <= Costs(p, lanes, n, XO_DIRECTIONS);
@/
void lemma_end_cost(xo_lanes lanes, int n, int d, int end)
{
    lemma_never_negative(n);
    /@ assert ends: \forall xo_picture p, xo_lane lane, integer e; EndCost(p, lane, e, n) >= 0; @/
    /@ assert lanes: \forall xo_picture p, integer k; 0 <= k < XO_DIRECTIONS ==>
         EndCost(p, lanes.in[k], 0, n) >= 0 && EndCost(p, lanes.in[k], 1, n) >= 0; @/
    /@ assert sums: \forall xo_picture p; Costs(p, lanes, n, 1) <= Costs(p, lanes, n, 2) <=
         Costs(p, lanes, n, 3) <= Costs(p, lanes, n, 4); @/
}
*/
