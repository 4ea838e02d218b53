/* Imports the image behind an LDtk level. */
#include "fh-ldtk.h"

#include <math.h>

static void add_background_image(FhLdtk *import, FhJson level, const char *source, FhPoint corner)
{
    FhNode *layer = &fh_imported_add_layer(import->root, FH_TAG_IMAGE_LAYER, "Background")->node;

    fh_node_add(layer, FH_TAG_IMAGE, "source", source, NULL);
    fh_node_set_number(layer, "offsetx", corner.x);
    fh_node_set_number(layer, "offsety", corner.y);
    if (fh_json_is(fh_json_get(level, "bgPos"), "Repeat")) {
        fh_node_set(layer, "repeatx", "1");
        fh_node_set(layer, "repeaty", "1");
    }
}

static double clamped(FhJson array, guint index)
{
    return CLAMP(fh_json_number(fh_json_item(array, index), 0), 0, FH_MAX_IMAGE_SIDE);
}

/* An image layer cannot be scaled or cropped, so such a background is a tile object. */
void fh_ldtk_add_background(FhLdtk *import, FhJson level)
{
    g_autofree char *source = fh_json_string(fh_json_get(level, "bgRelPath"));
    FhJson placing = fh_json_get(level, "__bgPos"), crop = fh_json_get(placing, "cropRect");

    if (!source || !*source)
        return;
    if (fh_json_kind(placing) == FH_JSON_NONE) {
        add_background_image(import, level, source, (FhPoint){0});
        return;
    }
    FhLdtkAtlas atlas = {.source = source};
    g_autoptr(GdkPixbuf) pixels = fh_ldtk_pixels(import, &atlas);
    FhPoint scale = fh_ldtk_pair(import, placing, "scale"),
            corner = fh_ldtk_pair(import, placing, "topLeftPx");
    FhRect part = {(int)clamped(crop, 0), (int)clamped(crop, 1), (int)round(clamped(crop, 2)),
                   (int)round(clamped(crop, 3))};
    gboolean whole = !pixels || (part.width == gdk_pixbuf_get_width(pixels) &&
                                 part.height == gdk_pixbuf_get_height(pixels));

    if (fh_json_is(fh_json_get(level, "bgPos"), "Repeat") ||
        (whole && scale.x == 1 && scale.y == 1)) {
        add_background_image(import, level, source,
                             (FhPoint){corner.x - part.x, corner.y - part.y});
        return;
    }
    FhLayer *layer = fh_imported_add_layer(import->root, FH_TAG_OBJECT_LAYER, "Background");
    guint32 gid = fh_ldtk_picture_gid(import, &atlas, &(FhLdtkPicture){.part = part});

    fh_node_set(&layer->node, "locked", "1");
    fh_imported_add_object(layer, 0, NULL, gid,
                           (FhBounds){corner.x, corner.y, corner.x + clamped(crop, 2) * scale.x,
                                      corner.y + clamped(crop, 3) * scale.y});
}
