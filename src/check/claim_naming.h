/* Chooses how a claim's cells are named. */
#ifndef XO_CLAIM_NAMING_H
#define XO_CLAIM_NAMING_H

#include "format.h"

/* The user's choice, or else what the players of such a game are used to. */
xo_naming xo_choose_naming(const xo_certificate *certificate, const xo_record_options *options);

#endif
