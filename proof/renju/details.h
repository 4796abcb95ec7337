/* From the four lanes to what the rule says of a move's questions and of a foul's lines. */

/*@
predicate Traced(xo_lane lane, xo_position position, xo_cell cell) =
  \forall xo_picture p; Agrees(position, p) ==> Traces(lane, p, cell);

predicate AllTraced(xo_lanes lanes, xo_position position, xo_cell cell, integer d) =
  \forall integer k; 0 <= k < d ==> Traced(lanes.in[k], position, cell);

predicate SameCost(xo_lane lane, xo_picture p, integer r, integer c, integer dr, integer dc,
                   integer n) =
  lane.length == Run(p, r, c, dr, dc) && FoursOf(lane) == Fours(p, r, c, dr, dc) &&
  ExtensibleOf(p, lane) == Extensible(p, r, c, dr, dc) &&
  EndCost(p, lane, 0, n) + EndCost(p, lane, 1, n) == RaisedIn(p, r, c, dr, dc, n);

predicate SamePart(xo_lane lane, xo_picture p, integer r, integer c, integer dr, integer dc) =
  (\forall integer kind; PartOf(kind, p, lane) == Part(kind, p, r, c, dr, dc)) &&
  \forall xo_line line, integer kind; (PartOf(kind, p, lane) == 1 ==> PartLine(line, kind, p, lane)) ==>
    IsPart(line, kind, p, r, c, dr, dc);

predicate SameParts(xo_position position, xo_lanes lanes, xo_cell cell, integer d) =
  \forall xo_picture p, integer kind; Agrees(position, p) ==>
    Parts(kind, p, lanes, d) == PartsIn(kind, p, cell.row, cell.col, d);
*/

/*@ ghost
/@
requires Traced(lane, position, cell) && lane.step.row == dr && lane.step.col == dc;
terminates \true;
assigns \nothing;
ensures \forall xo_picture p; Agrees(position, p) ==> SameCost(lane, p, cell.row, cell.col, dr, dc, n);
@/
void lemma_lane_cost(xo_position position, xo_lane lane, xo_cell cell, int dr, int dc, int n)
{
    lemma_lane(lane, cell);
}

/@
requires InOrder(lanes, XO_DIRECTIONS) && AllTraced(lanes, position, cell, XO_DIRECTIONS);
requires \forall integer k; 0 <= k < XO_DIRECTIONS ==> lanes.in[k].length != 5;
terminates \true;
assigns \nothing;
ensures \forall xo_picture p; Agrees(position, p) ==> AskedAfter(p, cell.row, cell.col, n) ==
  (AnyLong(lanes, XO_DIRECTIONS) || AllFours(lanes, XO_DIRECTIONS) >= 2 ? 0 : ThreesCost(p, lanes, n));
@/
void lemma_cost(xo_position position, xo_lanes lanes, xo_cell cell, int n)
{
    /@ assert extensibles: \forall xo_picture p; Extensibles(p, lanes, XO_DIRECTIONS) ==
         ExtensibleOf(p, lanes.in[0]) + ExtensibleOf(p, lanes.in[1]) +
         ExtensibleOf(p, lanes.in[2]) + ExtensibleOf(p, lanes.in[3]); @/
    /@ assert two: \forall xo_picture p; Costs(p, lanes, n, 2) ==
         EndCost(p, lanes.in[0], 0, n) + EndCost(p, lanes.in[0], 1, n) +
         EndCost(p, lanes.in[1], 0, n) + EndCost(p, lanes.in[1], 1, n); @/
    /@ assert four: \forall xo_picture p; Costs(p, lanes, n, 4) == Costs(p, lanes, n, 2) +
         EndCost(p, lanes.in[2], 0, n) + EndCost(p, lanes.in[2], 1, n) +
         EndCost(p, lanes.in[3], 0, n) + EndCost(p, lanes.in[3], 1, n); @/
    /@ assert costs: \forall xo_picture p; Costs(p, lanes, n, XO_DIRECTIONS) ==
         EndCost(p, lanes.in[0], 0, n) + EndCost(p, lanes.in[0], 1, n) +
         EndCost(p, lanes.in[1], 0, n) + EndCost(p, lanes.in[1], 1, n) +
         EndCost(p, lanes.in[2], 0, n) + EndCost(p, lanes.in[2], 1, n) +
         EndCost(p, lanes.in[3], 0, n) + EndCost(p, lanes.in[3], 1, n); @/
    lemma_lane_cost(position, lanes.in[0], cell, 0, 1, n);
    lemma_lane_cost(position, lanes.in[1], cell, 1, 0, n);
    lemma_lane_cost(position, lanes.in[2], cell, 1, 1, n);
    lemma_lane_cost(position, lanes.in[3], cell, 1, -1, n);
    /@ assert short: lanes.in[0].length != 5 && lanes.in[1].length != 5 &&
                     lanes.in[2].length != 5 && lanes.in[3].length != 5; @/
    /@ assert doubt: \forall xo_picture p; Agrees(position, p) ==>
         (InDoubt(p, cell.row, cell.col) <==> !AnyLong(lanes, XO_DIRECTIONS) &&
            AllFours(lanes, XO_DIRECTIONS) < 2 && Extensibles(p, lanes, XO_DIRECTIONS) >= 2); @/
    /@ assert raised: \forall xo_picture p; Agrees(position, p) ==> \let r = cell.row; \let c = cell.col;
         Costs(p, lanes, n, XO_DIRECTIONS) == RaisedIn(p, r, c, 0, 1, n) + RaisedIn(p, r, c, 1, 0, n) +
                                              RaisedIn(p, r, c, 1, 1, n) + RaisedIn(p, r, c, 1, -1, n); @/
}

// A five raises no question.
/@
requires Direction(lane.step.row, lane.step.col) && Traced(lane, position, cell);
terminates \true;
assigns \nothing;
ensures \forall xo_picture p; Agrees(position, p) && lane.length == 5 ==>
  AskedAfter(p, cell.row, cell.col, n) == 0;
@/
void lemma_five_cost(xo_position position, xo_lane lane, xo_cell cell, int n)
{
    /@ assert sure: \forall xo_picture p; Agrees(position, p) && lane.length == 5 ==>
         !InDoubt(p, cell.row, cell.col); @/
}

/@
requires Traced(lane, position, cell) && lane.step.row == dr && lane.step.col == dc;
terminates \true;
assigns \nothing;
ensures \forall xo_picture p; Agrees(position, p) ==> SamePart(lane, p, cell.row, cell.col, dr, dc);
@/
void lemma_lane_part(xo_position position, xo_lane lane, xo_cell cell, int dr, int dc)
{
    lemma_lane(lane, cell);
    /@ assert back: \forall xo_picture p; Traces(lane, p, cell) ==>
         PlainEnd(p, lane, 0, XO_MAX_SIDE * XO_MAX_SIDE) == RealEnd(p, cell.row, cell.col, dr, dc, -1); @/
    /@ assert forward: \forall xo_picture p; Traces(lane, p, cell) ==>
         PlainEnd(p, lane, 1, XO_MAX_SIDE * XO_MAX_SIDE) == RealEnd(p, cell.row, cell.col, dr, dc, 1); @/
    /@ assert part: \forall xo_picture p, integer kind; Traces(lane, p, cell) ==>
         PartOf(kind, p, lane) == Part(kind, p, cell.row, cell.col, dr, dc); @/
    /@ assert completions: \forall xo_picture p; Traces(lane, p, cell) ==>
         (lane.with[0] == 5 <==> Completion(p, cell.row, cell.col, dr, dc, -1)) &&
         (lane.with[1] == 5 <==> Completion(p, cell.row, cell.col, dr, dc, 1)); @/
    /@ assert gains: \forall xo_picture p; Traces(lane, p, cell) ==>
         (lane.with[0] != 0 ==> GainOf(lane, 0) == Gain(p, cell.row, cell.col, dr, dc, -1)) &&
         (lane.with[1] != 0 ==> GainOf(lane, 1) == Gain(p, cell.row, cell.col, dr, dc, 1)); @/
    /@ assert plus: \forall xo_picture p, xo_line line, integer back, forward;
         Traces(lane, p, cell) && IsLanePlus(line, lane, back, forward) ==>
         IsRunPlus(line, p, cell.row, cell.col, dr, dc, back, forward); @/
    /@ assert four: \forall xo_picture p, xo_line line, integer kind;
         Traces(lane, p, cell) && kind != XO_MOVE_DOUBLE_THREE && PartLine(line, kind, p, lane) ==>
         IsPart(line, kind, p, cell.row, cell.col, dr, dc); @/
    /@ assert three: \forall xo_picture p, xo_line line;
         Traces(lane, p, cell) && PartOf(XO_MOVE_DOUBLE_THREE, p, lane) == 1 &&
         PartLine(line, XO_MOVE_DOUBLE_THREE, p, lane) ==>
         IsPart(line, XO_MOVE_DOUBLE_THREE, p, cell.row, cell.col, dr, dc); @/
    /@ assert line: \forall xo_picture p, xo_line line, integer kind;
         Traces(lane, p, cell) && PartOf(kind, p, lane) == 1 && PartLine(line, kind, p, lane) ==>
         IsPart(line, kind, p, cell.row, cell.col, dr, dc); @/
}

/@
requires 0 <= k < XO_DIRECTIONS && Traced(lanes.in[k], position, cell);
requires lanes.in[k].step.row == dr && lanes.in[k].step.col == dc;
requires dr == Down(k) && dc == Across(k) && SameParts(position, lanes, cell, k);
terminates \true;
assigns \nothing;
ensures sum: SameParts(position, lanes, cell, k + 1);
ensures line: \forall xo_picture p, xo_renju_move move;
  Agrees(position, p) && Listed(move, p, lanes, XO_DIRECTIONS) ==>
  IsPart(move.lines[PartsIn(move.kind, p, cell.row, cell.col, k)], move.kind, p, cell.row, cell.col, dr, dc);
@/
void lemma_part(xo_position position, xo_lanes lanes, xo_cell cell, int k, int dr, int dc)
{
    /@ assert listed: \forall xo_picture p, xo_renju_move move;
         Listed(move, p, lanes, XO_DIRECTIONS) && PartOf(move.kind, p, lanes.in[k]) == 1 ==>
         PartLine(move.lines[Parts(move.kind, p, lanes, k)], move.kind, p, lanes.in[k]); @/
    /@ assert next: \forall xo_picture p, integer kind; PartsIn(kind, p, cell.row, cell.col, k + 1) ==
         PartsIn(kind, p, cell.row, cell.col, k) + Part(kind, p, cell.row, cell.col, dr, dc); @/
    lemma_lane_part(position, lanes.in[k], cell, dr, dc);
}

/@
requires InOrder(lanes, XO_DIRECTIONS) && AllTraced(lanes, position, cell, XO_DIRECTIONS);
terminates \true;
assigns \nothing;
ensures \forall xo_picture p, xo_renju_move move;
  Agrees(position, p) && Listed(move, p, lanes, XO_DIRECTIONS) ==>
  ListsParts(move, p, cell.row, cell.col);
@/
void lemma_parts(xo_position position, xo_lanes lanes, xo_cell cell)
{
    lemma_part(position, lanes, cell, 0, 0, 1);
    lemma_part(position, lanes, cell, 1, 1, 0);
    lemma_part(position, lanes, cell, 2, 1, 1);
    lemma_part(position, lanes, cell, 3, 1, -1);
}
*/
