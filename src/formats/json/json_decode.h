#ifndef XO_JSON_DECODE_H
#define XO_JSON_DECODE_H

#include "certificate.h"
#include "json_walk.h"

/* Fills an empty certificate from a tree. After a fault it may be partly filled. */
bool xo_decode_certificate(xo_walk *walk, const cJSON *root, xo_certificate *certificate);

#endif
