/* The renderer's entry points: which layers are drawn, where, and with what ink. */
#include "fh-pass.h"

#define DIMMED 0.3
#define OBJECT_GREY 0xffa0a0a4U

static FhPass begin(FhRenderer *renderer, const FhRenderOptions *options, FhTarget target)
{
    return (FhPass){renderer, fh_renderer_map(renderer), options, target,
                    .next_change_ms = FH_NEVER};
}

static void set_look(FhPass *pass, FhLook look, FhBlend blend)
{
    const FhRenderOptions *options = pass->options;
    double scale = options->scale;
    FhPoint shift = {0};
    if (options->parallax)
        shift = fh_parallax_shift(pass->map, look.parallax, options->view_center);
    double x = (look.offset.x + shift.x - options->origin.x) * scale;
    double y = (look.offset.y + shift.y - options->origin.y) * scale;
    FhRect area = pass->target.area;
    pass->to_picture = (FhAffine){scale, 0, 0, scale, x, y};
    pass->visible =
        (FhBounds){(area.x - x) / scale, (area.y - y) / scale, (area.x + area.width - x) / scale,
                   (area.y + area.height - y) / scale};
    pass->opacity = CLAMP(look.opacity, 0, 1);
    pass->ink = fh_ink(pass->opacity, look.tint, blend);
}

static void draw_image(const FhPass *pass, const FhLayer *layer)
{
    FhImage *image = layer->image;
    gboolean whole = fh_image_surface(image) != NULL;
    if (!image || (!image->path && !image->bytes) ||
        (!whole && !pass->options->mark_missing_images))
        return;
    FhRect source = {0, 0, image->width, image->height};
    if (source.width <= 0 || source.height <= 0)
        source = (FhRect){0, 0, pass->map->tile_width, pass->map->tile_height};
    FhAffine place = pass->to_picture;
    FhSprite sprite = fh_pass_sprite(pass, image, source, &place);
    fh_target_repeat(&pass->target, &sprite, place, layer->repeat_x && whole,
                     layer->repeat_y && whole, &pass->ink);
}

static void draw_objects(FhPass *pass, const FhLayer *layer)
{
    const FhRenderOptions *options = pass->options;
    FhBounds near = fh_bounds_grow(pass->visible, fh_render_line_margin(options) / options->scale);
    g_autoptr(GPtrArray) objects = fh_renderer_objects_in(pass->renderer, layer, near);
    FhColor color = fh_node_color(&layer->node, "color", OBJECT_GREY);
    for (guint i = 0; i < objects->len; i++) {
        const FhObject *object = fh_objects_visit(objects, i);
        if (object->visible &&
            !(options->skip_object && options->skip_object(object, options->data)))
            fh_pass_draw_object(pass, object, color);
    }
}

static gboolean is_within(const FhLayer *layer, const FhLayer *group)
{
    const FhNode *node = &layer->node;
    while (node && node != &group->node)
        node = node->parent;
    return node != NULL;
}

/* `node` is a layer or the map's root. */
static void draw_layer(FhPass *pass, const FhNode *node)
{
    const FhRenderOptions *options = pass->options;
    if (node->tag == FH_TAG_GROUP || node->tag == FH_TAG_MAP) {
        FH_FOR_CHILDREN (child, node)
            if (fh_tag_is_layer(child->tag) && ((const FhLayer *)child)->own.visible)
                draw_layer(pass, child);
        return;
    }
    const FhLayer *layer = (const FhLayer *)node;
    if (options->skip_layer && options->skip_layer(layer, options->data))
        return;
    FhLook look = fh_layer_look(layer);
    if (options->highlighted && !is_within(layer, options->highlighted))
        look.opacity *= DIMMED;
    set_look(pass, look, layer->blend);
    if (pass->ink.opacity == 0)
        return;
    if (layer->node.tag == FH_TAG_TILE_LAYER)
        fh_pass_draw_cells(pass, layer->cells, fh_renderer_tiles_reach(pass->renderer, layer));
    else if (layer->node.tag == FH_TAG_OBJECT_LAYER)
        draw_objects(pass, layer);
    else
        draw_image(pass, layer);
}

static void draw_overlay(const FhRenderOptions *options, const FhTarget *target)
{
    cairo_t *cr = fh_target_begin_cairo(target, fh_rect_bounds(target->area));
    if (!cr)
        return;
    cairo_scale(cr, options->scale, options->scale);
    cairo_translate(cr, -options->origin.x, -options->origin.y);
    options->overlay(cr, options->data);
    fh_target_end_cairo(target, cr);
}

gint64 fh_render_target(FhRenderer *renderer, const FhRenderOptions *options, FhTarget target)
{
    g_return_val_if_fail(options->scale > 0, FH_NEVER);
    FhPass pass = begin(renderer, options, target);
    if (options->only)
        draw_layer(&pass, &options->only->node);
    else
        draw_layer(&pass, pass.map->root);
    if (options->overlay)
        draw_overlay(options, &target);
    return pass.next_change_ms;
}

gint64 fh_render(FhRenderer *renderer, const FhRenderOptions *options, cairo_surface_t *surface,
                 int x, int y)
{
    gint64 next_change_ms = fh_render_target(renderer, options, fh_target_on(surface, x, y));
    cairo_surface_mark_dirty(surface);
    return next_change_ms;
}

void fh_render_placed_tile(FhRenderer *renderer, const FhRenderOptions *options, const FhTile *tile,
                           FhAffine place, double opacity, cairo_surface_t *surface, int x, int y)
{
    if (!fh_tile_has_size(tile))
        return;
    FhPass pass = begin(renderer, options, fh_target_on(surface, x, y));
    set_look(&pass, (FhLook){.opacity = opacity, .tint = FH_WHITE, .parallax = {1, 1}},
             FH_BLEND_NORMAL);
    place = fh_affine_then(place, pass.to_picture);
    FhSprite sprite = fh_pass_tile_sprite(&pass, tile, &place);
    fh_target_draw(&pass.target, &sprite, place, &pass.ink);
    cairo_surface_mark_dirty(surface);
}
