/* One call of the renderer, as the files that draw cells, objects and text share it. */
#pragma once

#include "fh-renderer.h"
#include "fh-target.h"

typedef struct {
    FhRenderer *renderer;
    const FhMap *map;
    const FhRenderOptions *options;
    FhTarget target;
    gint64 next_change_ms;

    /* Of the layer that is being drawn. */
    FhAffine to_picture;
    FhBounds visible; /* the target, in the layer's pixels */
    double opacity;
    FhInk ink;
} FhPass;

/* fh_render() for any target no wider than Cairo's limit. */
gint64 fh_render_target(FhRenderer *renderer, const FhRenderOptions *options, FhTarget target);

/* The sprite for part of an image. `place` leads from a box of that size to the picture, and is
 * changed to lead from the sprite's pixels. */
FhSprite fh_pass_sprite(const FhPass *pass, FhImage *image, FhRect source, FhAffine *place);

/* The same for what a tile shows at the pass's time. */
FhSprite fh_pass_tile_sprite(FhPass *pass, const FhTile *tile, FhAffine *place);

static inline gboolean fh_tile_has_size(const FhTile *tile)
{
    return tile && tile->source.width > 0 && tile->source.height > 0;
}

/* The box that tiles with gids in this range can cover, relative to their cell's anchor. */
FhBounds fh_tiles_reach(const FhMap *map, guint32 lowest, guint32 highest);
FhBounds fh_renderer_tiles_reach(FhRenderer *renderer, const FhLayer *layer);

typedef struct FhFigureShelf FhFigureShelf;
FhFigureShelf *fh_renderer_figures(FhRenderer *renderer);

/* Tiled measures what is filled in chunks of its own size. */
FhRect fh_in_tiled_chunks(FhRect cells);

void fh_pass_draw_cells(FhPass *pass, const FhCells *cells, FhBounds reach);
void fh_pass_draw_object(FhPass *pass, const FhObject *object, FhColor color);
void fh_pass_draw_text(FhPass *pass, const FhObject *object, double opacity);
