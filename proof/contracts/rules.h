/* The verifier's meaning of each rule is the one that spec/games.h gives it. */
#ifndef CONTRACTS_RULES_H
#define CONTRACTS_RULES_H

#include "meaning.h"

/*@
terminates \true;
assigns \nothing;
ensures known: \result.is_known != 0 <==> XO_FREESTYLE <= rule <= XO_EXACT_CARO;
ensures k: \result.only_k == (rule == XO_RENJU ? 5 : 0);
ensures exact: \result.o.exact == (rule == XO_EXACT || rule == XO_EXACT_CARO ? 1 : 0) &&
  \result.x.exact == (rule == XO_RENJU ? 1 : \result.o.exact);
ensures shuts: \result.o.shuts == (rule == XO_CARO || rule == XO_EXACT_CARO ? 1 : 0) &&
  \result.x.shuts == \result.o.shuts;
ensures fouls: \result.x.fouls == (rule == XO_RENJU ? 1 : 0) && \result.o.fouls == 0;
*/
xo_meaning xo_meaning_of(xo_rule_id rule);

/*@
terminates \true;
assigns \nothing;
ensures decides: \result != 0 <==>
  meaning.is_known != 0 && (meaning.only_k == 0 || k == meaning.only_k) &&
  meaning.o.fouls == 0 && meaning.x.shuts == meaning.o.shuts &&
  (meaning.x.fouls != 0 ? meaning.x.exact != 0 && meaning.x.shuts == 0 && k == 5
                        : meaning.x.exact == meaning.o.exact);
*/
bool xo_can_decide(xo_meaning meaning, int k);

#endif
