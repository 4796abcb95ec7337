/* Gravity, and renju's fouls over a whole game. */
#include "contracts/breach.h"
#include "contracts/judge_black.h"
#include "contracts/rules.h"

#include "rows.h"

#include "mirror.h"

#include "spending.h"

#include "search.h"

#include "statics.h"

#include "restrictions.c"
