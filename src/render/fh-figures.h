/* Tiles made ready to draw as cells at one scale. A renderer keeps the sets that it last used,
 * since a picture is drawn in many parts. */
#pragma once

#include "fh-pass.h"

/* All that is needed to draw one gid anywhere in a layer. */
typedef struct {
    FhSprite sprite;
    FhAffine place; /* to the picture, relative to the cell's anchor there */
    FhBounds box;   /* likewise */
    /* Where cells are whole pixels apart, every copy has the same pixels: these, if there are any,
     * at this distance from where cell (0, 0) has them. */
    FhSprite prepared;
    int x, y;
} FhFigure;

typedef enum {
    FH_FIGURES_FREE,
    FH_FIGURES_ALIGNED,  /* cells are whole pixels apart */
    FH_FIGURES_AVERAGED, /* each sprite is one pixel */
} FhFigureKind;

typedef struct FhFigures FhFigures;

FhFigureShelf *fh_figure_shelf_new(void);
void fh_figure_shelf_clear(FhFigureShelf *shelf);
void fh_figure_shelf_free(FhFigureShelf *shelf);

/* A set for the layer that the pass is drawing, which no other thread has until it is put back. */
FhFigures *fh_figures_take(FhPass *pass, FhFigureKind kind);
void fh_figures_put_back(FhFigures *figures);

const FhFigure *fh_figures_get(FhFigures *figures, guint32 gid);
