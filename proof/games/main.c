/* The theorem of spec/game_findings.h, from what the kernel and the search for breaches give. */
#include "contracts/breach.h"
#include "contracts/last_line.h"
#include "contracts/rules.h"
#include "spec/game_findings.h"

#include "winners.h"

#include "endings.h"

#include "statics.h"

#include "game_check.c"
