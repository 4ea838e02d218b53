#include "fh-geometry.h"
#include "fh-map-private.h"

FhLayer *fh_node_as_layer(const FhNode *node)
{
    return node && fh_tag_is_layer(node->tag) ? (FhLayer *)node : NULL;
}

FhLayer *fh_layer_next(const FhNode *top, const FhLayer *layer)
{
    const FhNode *node = layer ? &layer->node : top;
    do
        node = fh_node_walk(top, node, node == top || node->tag == FH_TAG_GROUP);
    while (node && !fh_tag_is_layer(node->tag));
    return (FhLayer *)node;
}

static FhColor multiply_colors(FhColor a, FhColor b)
{
    FhColor product = 0;
    for (int shift = 0; shift < 32; shift += 8)
        product |= (((a >> shift & 0xff) * (b >> shift & 0xff) + 127) / 255) << shift;
    return product;
}

FhLook fh_layer_look(const FhLayer *layer)
{
    FhLook look = layer->own;
    while ((layer = fh_node_as_layer(layer->node.parent))) {
        const FhLook *group = &layer->own;
        look.visible = look.visible && group->visible;
        look.locked = look.locked || group->locked;
        look.opacity *= group->opacity;
        look.tint = multiply_colors(look.tint, group->tint);
        look.offset.x += group->offset.x;
        look.offset.y += group->offset.y;
        look.parallax.x *= group->parallax.x;
        look.parallax.y *= group->parallax.y;
    }
    return look;
}

void fh_layer_derive(FhLayer *layer, FhMap *map)
{
    const FhNode *node = &layer->node;
    double opacity = fh_node_number(node, "opacity", 1);
    layer->id = fh_node_int(node, "id", 0);
    layer->name = fh_node_string(node, "name", "");
    layer->blend = (FhBlend)fh_node_choice(node, node->tag, "mode");
    layer->own = (FhLook){
        .visible = fh_node_bool(node, "visible", TRUE),
        .locked = fh_node_bool(node, "locked", FALSE),
        .opacity = CLAMP(opacity, 0, 1),
        .tint = fh_node_color(node, "tintcolor", FH_WHITE),
        .offset = {fh_node_number(node, "offsetx", 0), fh_node_number(node, "offsety", 0)},
        .parallax = {fh_node_number(node, "parallaxx", 1), fh_node_number(node, "parallaxy", 1)},
    };

    if (node->tag == FH_TAG_TILE_LAYER) {
        /* Old files place a layer with x and y, in cells. */
        FhPoint from = fh_cell_anchor(map, 0, 0);
        FhPoint to = fh_cell_anchor(map, fh_node_int(node, "x", 0), fh_node_int(node, "y", 0));
        layer->own.offset.x += to.x - from.x;
        layer->own.offset.y += to.y - from.y;
    }
    if (node->tag == FH_TAG_OBJECT_LAYER)
        layer->in_index_order = fh_node_choice(node, node->tag, "draworder") == 1;
    if (node->tag == FH_TAG_IMAGE_LAYER) {
        layer->image = fh_map_image(map, fh_node_child(node, FH_TAG_IMAGE));
        layer->repeat_x = fh_node_bool(node, "repeatx", FALSE);
        layer->repeat_y = fh_node_bool(node, "repeaty", FALSE);
        /* Old files place an image with x and y. */
        if (!fh_node_get(node, "offsetx") && !fh_node_get(node, "offsety"))
            layer->own.offset =
                (FhPoint){fh_node_number(node, "x", 0), fh_node_number(node, "y", 0)};
    }
}
