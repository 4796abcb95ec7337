/* The lines of a foul, from the lanes that have a part in it. */

/*@
// That lane's part, with further moves judged as deep as the rule for games does.
logic integer PartOf(integer kind, xo_picture p, xo_lane lane) =
  kind == XO_MOVE_OVERLINE ? (lane.length > 5 ? 1 : 0) :
  kind == XO_MOVE_DOUBLE_FOUR ? (FoursOf(lane) > 0 ? 1 : 0) :
  ThreeOf(p, lane, XO_MAX_SIDE * XO_MAX_SIDE);

predicate PartLine(xo_line line, integer kind, xo_picture p, xo_lane lane) =
  \let back = PlainEnd(p, lane, 0, XO_MAX_SIDE * XO_MAX_SIDE);
  (kind != XO_MOVE_DOUBLE_THREE ==>
     LaneLine(line, lane, lane.with[0] == 5 ? 1 : 0, lane.with[1] == 5 ? 1 : 0)) &&
  (kind == XO_MOVE_DOUBLE_THREE && back ==> LaneLine(line, lane, 1, 0)) &&
  (kind == XO_MOVE_DOUBLE_THREE && !back ==> LaneLine(line, lane, 0, 1));

// Of the first d directions.
logic integer Parts(integer kind, xo_picture p, xo_lanes lanes, integer d) =
  d <= 0 ? 0 : Parts(kind, p, lanes, d - 1) + PartOf(kind, p, lanes.in[d - 1]);

predicate Listed(xo_renju_move move, xo_picture p, xo_lanes lanes, integer d) =
  move.line_count == Parts(move.kind, p, lanes, d) &&
  \forall integer k; 0 <= k < d && PartOf(move.kind, p, lanes.in[k]) == 1 ==>
    0 <= Parts(move.kind, p, lanes, k) < move.line_count &&
    PartLine(move.lines[Parts(move.kind, p, lanes, k)], move.kind, p, lanes.in[k]);
*/

/*@ ghost
// A direction with no real three adds no line.
/@
requires d >= 0 && move.kind == XO_MOVE_DOUBLE_THREE;
terminates \true;
assigns \nothing;
ensures \forall xo_picture p; Listed(move, p, lanes, d) &&
  !PlainEnd(p, lanes.in[d], 0, XO_MAX_SIDE * XO_MAX_SIDE) &&
  !PlainEnd(p, lanes.in[d], 1, XO_MAX_SIDE * XO_MAX_SIDE) ==> Listed(move, p, lanes, d + 1);
@/
void lemma_no_part(xo_renju_move move, xo_lanes lanes, int d)
{
    /@ assert none: \forall xo_picture p; !PlainEnd(p, lanes.in[d], 0, XO_MAX_SIDE * XO_MAX_SIDE) &&
         !PlainEnd(p, lanes.in[d], 1, XO_MAX_SIDE * XO_MAX_SIDE) ==>
         PartOf(move.kind, p, lanes.in[d]) == 0; @/
    /@ assert same: \forall xo_picture p; PartOf(move.kind, p, lanes.in[d]) == 0 ==>
         Parts(move.kind, p, lanes, d + 1) == Parts(move.kind, p, lanes, d); @/
    /@ assert listed: \forall xo_picture p; Listed(move, p, lanes, d) &&
         PartOf(move.kind, p, lanes.in[d]) == 0 ==> Listed(move, p, lanes, d + 1); @/
}
*/
