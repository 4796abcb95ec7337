/* What renju.c notes about the directions through Black's new stone. */
#ifndef XO_RENJU_LANE_H
#define XO_RENJU_LANE_H

#include "kernel.h"

typedef struct {
    xo_cell step;
    int length;      /* of the run */
    xo_cell ends[2]; /* the first other cell, back and forward */
    int with[2];     /* the run's length with a stone there too, or 0 if that cell isn't free */
} xo_lane;

typedef struct {
    xo_lane in[XO_DIRECTIONS];
} xo_lanes;

#endif
