#include "fh-pass.h"

#include <math.h>

FhSprite fh_pass_sprite(const FhPass *pass, FhImage *image, FhRect source, FhAffine *place)
{
    double scale = 1;
    if (pass->options->smooth)
        scale = MAX(hypot(place->xx, place->yx), hypot(place->xy, place->yy));
    FhSprite sprite = fh_sprite(image, source, scale);
    if (sprite.width != source.width || sprite.height != source.height)
        *place = fh_affine_then(fh_affine_scaling((double)source.width / sprite.width,
                                                  (double)source.height / sprite.height),
                                *place);
    return sprite;
}

static gint64 end_of_frame(const FhTile *tile, gint64 time_ms)
{
    gint64 end = time_ms - (time_ms % tile->loop_ms + tile->loop_ms) % tile->loop_ms;
    FH_FOR_CHILDREN_OF_KIND (frame, fh_node_child(tile->node, FH_TAG_ANIMATION), FH_TAG_FRAME) {
        end += MAX(fh_node_int(frame, "duration", 0), 0);
        if (end > time_ms)
            return end;
    }
    return FH_NEVER;
}

FhSprite fh_pass_tile_sprite(FhPass *pass, const FhTile *tile, FhAffine *place)
{
    if (tile->loop_ms > 0) {
        gint64 end = end_of_frame(tile, pass->options->time_ms);
        pass->next_change_ms = MIN(pass->next_change_ms, end);
    }
    const FhTile *frame = fh_tile_frame(tile, pass->options->time_ms);
    if (frame != tile) {
        if (!fh_tile_has_size(frame))
            return fh_pass_sprite(pass, NULL, tile->source, place);
        /* A frame of another size is stretched over the tile. */
        *place =
            fh_affine_then(fh_affine_scaling((double)tile->source.width / frame->source.width,
                                             (double)tile->source.height / frame->source.height),
                           *place);
    }
    return fh_pass_sprite(pass, frame->image, frame->source, place);
}

static FhBounds tileset_reach(const FhMap *map, const FhTileset *tileset)
{
    double width = tileset->tile_width;
    double height = tileset->tile_height;
    for (guint i = 0; !tileset->sheet && i < tileset->tile_count; i++) {
        width = MAX(width, tileset->tiles[i].source.width);
        height = MAX(height, tileset->tiles[i].source.height);
    }
    FhBounds offset = {tileset->offset_x, tileset->offset_y, tileset->offset_x, tileset->offset_y};
    if (tileset->sized_to_grid) {
        width = map->tile_width;
        height = map->tile_height;
        /* The offset is scaled with each tile. */
        offset = (FhBounds){0};
        for (guint i = 0; i < (tileset->sheet ? MIN(tileset->tile_count, 1) : tileset->tile_count);
             i++) {
            FhRect source = tileset->tiles[i].source;
            offset.right = MAX(offset.right, abs(tileset->offset_x) * width / MAX(source.width, 1));
            offset.bottom =
                MAX(offset.bottom, abs(tileset->offset_y) * height / MAX(source.height, 1));
        }
        offset.left = -offset.right;
        offset.top = -offset.bottom;
    }
    /* Any tile may be turned: on its side, or on a hexagonal map about its centre. */
    double side = MAX(width, height);
    FhBounds reach = {offset.left, offset.top - side, offset.right + side, offset.bottom};
    return map->orientation == FH_HEXAGONAL ? fh_bounds_grow(reach, ceil(side / 2)) : reach;
}

FhBounds fh_tiles_reach(const FhMap *map, guint32 lowest, guint32 highest)
{
    FhBounds reach = {0, -map->tile_height, map->tile_width, 0};
    for (guint i = 0; i < map->tileset_count; i++) {
        const FhTilesetUse *use = &map->tilesets[i];
        if (use->first_gid > highest || use->first_gid + fh_tileset_span(use->tileset) <= lowest)
            continue;
        reach = fh_bounds_union(reach, tileset_reach(map, use->tileset));
    }
    return reach;
}

void fh_render_tile(cairo_t *cr, const FhTile *tile, guint32 gid, FhBounds box)
{
    double width = box.right - box.left;
    double height = box.bottom - box.top;
    if (!(width > 0 && height > 0))
        return;
    FhRect source = fh_tile_has_size(tile) ? tile->source : (FhRect){0, 0, 1, 1};
    double shown_x = width;
    double shown_y = height;
    double density = 1;
    cairo_user_to_device_distance(cr, &shown_x, &shown_y);
    cairo_surface_get_device_scale(cairo_get_target(cr), &density, NULL);
    double scale = density * hypot(shown_x, shown_y) / hypot(source.width, source.height);
    FhSprite sprite = fh_sprite(fh_tile_has_size(tile) ? tile->image : NULL, source, scale);

    cairo_save(cr);
    cairo_translate(cr, box.left + width / 2, box.top + height / 2);
    cairo_scale(cr, gid & FH_FLIP_H ? -width : width, gid & FH_FLIP_V ? -height : height);
    if (gid & FH_FLIP_D)
        fh_cairo_transform(cr, (FhAffine){0, 1, 1, 0, 0, 0});
    cairo_translate(cr, -0.5, -0.5);
    cairo_scale(cr, 1.0 / sprite.width, 1.0 / sprite.height);
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data((guint8 *)sprite.pixels, CAIRO_FORMAT_ARGB32,
                                            sprite.width, sprite.height, sprite.stride * 4);
    cairo_set_source_surface(cr, surface, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    cairo_pattern_set_filter(cairo_get_source(cr),
                             scale < 1 ? CAIRO_FILTER_BILINEAR : CAIRO_FILTER_NEAREST);
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
    cairo_rectangle(cr, 0, 0, sprite.width, sprite.height);
    cairo_fill(cr);
    cairo_restore(cr);
    /* Finishing makes a recording target take its own copy of the borrowed pixels. */
    cairo_surface_finish(surface);
    cairo_surface_destroy(surface);
}
