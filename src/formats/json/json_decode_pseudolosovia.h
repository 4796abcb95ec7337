#ifndef XO_JSON_DECODE_PSEUDOLOSOVIA_H
#define XO_JSON_DECODE_PSEUDOLOSOVIA_H

#include "certificate.h"
#include "json_walk.h"

bool xo_decode_matches(xo_walk *walk, const cJSON *root, xo_archive *out);

#endif
