/* What the toolbox wants drawn over the map, as plain data in map pixels, with the layers' offsets
 * already added. Draw the ghosts, then the paths in order, then the handles. */
#pragma once

#include "fh-geometry.h"

/* A tile that a click would place, to be drawn half transparent. */
typedef struct {
    const FhTile *tile;
    FhAffine transform; /* from the tile's own pixels */
} FhGhost;

typedef enum {
    FH_PATH_BRUSH,          /* filled: cells that a click would change */
    FH_PATH_REFUSED,        /* filled: cells that it would erase, or cannot change */
    FH_PATH_SELECTION,      /* filled: selected cells */
    FH_PATH_SELECTION_EDGE, /* from here on, lines: the border of the selected cells */
    FH_PATH_SELECTED,       /* a selected object */
    FH_PATH_HOVERED,        /* the object that a click would select */
    FH_PATH_DRAFT,          /* a rubber band, or a shape that is not placed yet */
    FH_PATH_ARROW,          /* a reference between objects: two points, the head at the second */
} FhPathStyle;

typedef struct {
    FhPathStyle style;
    gboolean closed;
    guint first, count; /* in the scene's points */
} FhPath;

/* Handles keep their size on screen: about FH_HANDLE_RADIUS widget pixels from the centre. */
enum {
    FH_HANDLE_RADIUS = 5
};

typedef enum {
    FH_HANDLE_RESIZE,
    FH_HANDLE_ROTATE,
    FH_HANDLE_POINT,
    FH_HANDLE_SELECTED_POINT,
} FhHandleKind;

typedef struct {
    FhHandleKind kind;
    FhPoint at;
    gboolean hovered;
} FhHandle;

typedef struct {
    GArray *ghosts;     /* FhGhost */
    GArray *paths;      /* FhPath */
    GArray *points;     /* FhPoint */
    GArray *handles;    /* FhHandle */
    const char *cursor; /* a CSS cursor name, such as "default" or "move" */
    const char *hint;   /* one translated line: what a click does, or why it will not */
} FhScene;
