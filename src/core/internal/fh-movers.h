/* Finds and moves the blocks and walkers of a state. */
#pragma once

#include "fh-scene.h"

/* Sets a top left corner. All moves go through here, to keep the movers in order. */
void fh_movers_put(FhScene *scene, int32_t who, int32_t x, int32_t y);

/* Orders movers whose places were written directly. */
void fh_movers_sort(FhScene *scene);

/* How far along a step the body or a mover is. */
typedef struct {
    FhBox from, to; /* cells; the same at rest */
    FhDirection facing;
    int32_t step, length;
} FhStride;

FhStride fh_movers_stride(const FhScene *scene, int32_t who);

/* What it keeps others out of: its box or, on a grid, the cells that it holds. */
FhBox fh_movers_footprint(const FhScene *scene, int32_t who);

typedef struct {
    const FhScene *scene;
    FhBox area;
    int32_t at, last_x;
    int32_t slot;
    FhBox footprint;
} FhMoverSearch;

/* Finds the movers whose footprints meet `area`. None may be moved during the search. */
FhMoverSearch fh_movers_search(const FhScene *scene, FhBox area);
bool fh_movers_next(FhMoverSearch *search);

/* The body or a mover, other than `except`, whose footprint meets `area`; or FH_NOBODY. */
int32_t fh_movers_holder(const FhScene *scene, FhBox area, int32_t except);
