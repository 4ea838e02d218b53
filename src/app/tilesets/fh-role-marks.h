/* The collision roles that a tile can be given, and how each is drawn: by a sign and a colour. */
#pragma once

#include "fh-roles.h"

#include <cairo.h>

typedef struct {
    const char *title; /* pass it to _() */
    const char *value; /* of the `collision` property; NULL for a tile that says nothing */
    FhColor color;
} FhRoleMark;

/* The marks up to FH_PART_HAZARD are those of the FhParts. */
enum {
    FH_MARK_UNSET = FH_PART_HAZARD + 1,
    FH_MARK_COUNT
};

extern const FhRoleMark fh_role_marks[FH_MARK_COUNT];

/* The mark for what the tile says, or is taken to say, for itself. */
int fh_role_mark_of(const FhRoles *roles, const FhTile *tile);

void fh_draw_role_sign(cairo_t *cr, int mark, FhBounds box);

/* What collides of the tile whose picture fills `box`, and its sign. */
void fh_draw_tile_role(cairo_t *cr, const FhRoles *roles, const FhTile *tile, FhBounds box);
