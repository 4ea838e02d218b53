#include "fh-attribute-access.h"

#include "fh-cell-codec.h"
#include "fh-layer-edits.h"
#include "fh-map-edits.h"
#include "fh-object-edits.h"
#include "fh-wang.h"

#include <glib/gi18n.h>

static const char *const cell_formats[] = {
    [FH_CELLS_CSV] = "csv",   [FH_CELLS_BASE64] = "base64", [FH_CELLS_GZIP] = "gzip",
    [FH_CELLS_ZLIB] = "zlib", [FH_CELLS_ZSTD] = "zstd",     [FH_CELLS_ELEMENTS] = "XML",
};

char *fh_read_class(const FhNode *node, const FhAttribute *attribute)
{
    return g_strdup(node->tag == FH_TAG_OBJECT ? fh_object_class((const FhObject *)node)
                                               : fh_node_class(node));
}

const char *fh_write_class(FhHistory *history, FhNode *node, const FhAttribute *attribute,
                           const char *value)
{
    fh_edit_class(history, node, value);
    return NULL;
}

static char *size_text(const FhNode *node, const char *width, const char *height)
{
    return g_strdup_printf("%d × %d", fh_node_int(node, width, 0), fh_node_int(node, height, 0));
}

char *fh_read_size(const FhNode *node, const FhAttribute *attribute)
{
    return size_text(node, "width", "height");
}

char *fh_read_tile_size(const FhNode *node, const FhAttribute *attribute)
{
    return size_text(node, "tilewidth", "tileheight");
}

static double *geometry_in(FhObject *object, const FhAttribute *attribute)
{
    switch (attribute->name[0]) {
    case 'x':
        return &object->x;
    case 'y':
        return &object->y;
    case 'w':
        return &object->width;
    case 'h':
        return &object->height;
    default:
        return &object->rotation;
    }
}

char *fh_read_geometry(const FhNode *node, const FhAttribute *attribute)
{
    return g_strdup(fh_number_text(*geometry_in((FhObject *)node, attribute)).text);
}

const char *fh_write_geometry(FhHistory *history, FhNode *node, const FhAttribute *attribute,
                              const char *value)
{
    FhObject *object = (FhObject *)node, wanted = *object;
    double *number = geometry_in(&wanted, attribute);
    fh_number_parse(value, number);
    if (number == &wanted.rotation)
        fh_edit_object_rotation(history, object, wanted.rotation);
    else if (number == &wanted.x || number == &wanted.y)
        fh_edit_object_position(history, object, (FhPoint){wanted.x, wanted.y});
    else if (*number == 0 && (object->gid || object->template_object))
        return _("type a size above 0");
    else
        fh_edit_object_size(history, object, wanted.width, wanted.height);
    return NULL;
}

static guint32 flip_of(const FhAttribute *attribute)
{
    return g_str_equal(attribute->name, "hflip") ? FH_FLIP_H : FH_FLIP_V;
}

char *fh_read_flip(const FhNode *node, const FhAttribute *attribute)
{
    return g_strdup(((const FhObject *)node)->gid & flip_of(attribute) ? "1" : "0");
}

const char *fh_write_flip(FhHistory *history, FhNode *node, const FhAttribute *attribute,
                          const char *value)
{
    FhObject *object = (FhObject *)node;
    guint32 gid = fh_node_gid(node, "gid") & FH_GID_MASK;
    if (!gid && object->tile)
        gid = fh_map_gid(fh_history_map(history), object->tile);
    if (!gid)
        return _("add its template’s tileset to the map first");
    fh_edit_object_gid(history, object, gid | ((object->gid & FH_GID_FLAGS) ^ flip_of(attribute)));
    return NULL;
}

char *fh_read_cell_format(const FhNode *node, const FhAttribute *attribute)
{
    FhCellFormat common = FH_CELLS_AS_READ;
    FH_FOR_LAYERS (layer, node) {
        const FhNode *data = fh_node_child(&layer->node, FH_TAG_DATA);
        FhCellFormat format = FH_CELLS_CSV;
        if (!data)
            continue;
        fh_cell_format_parse(fh_node_get(data, "encoding"), fh_node_get(data, "compression"),
                             &format, NULL);
        if (common && format != common)
            return g_strdup(_("Mixed"));
        common = format;
    }
    return g_strdup(cell_formats[common ? common : FH_CELLS_CSV]);
}

const char *fh_write_cell_format(FhHistory *history, FhNode *node, const FhAttribute *attribute,
                                 const char *value)
{
    FhCellFormat format = FH_CELLS_CSV;
    while (format < FH_CELLS_ZSTD && !g_str_equal(cell_formats[format], value))
        format++;
    const char *refusal = _("add a tile layer first");
    FH_FOR_LAYERS (layer, node) {
        if (layer->node.tag != FH_TAG_TILE_LAYER)
            continue;
        FhNode *data = fh_edit_ensure_child(history, &layer->node, FH_TAG_DATA);
        fh_edit_attr(history, data, "encoding", fh_cell_format_encoding(format));
        fh_edit_attr(history, data, "compression", fh_cell_format_compression(format));
        refusal = NULL;
    }
    return refusal;
}

const char *fh_write_infinite(FhHistory *history, FhNode *node, const FhAttribute *attribute,
                              const char *value)
{
    return fh_edit_infinite(history, *value == '1') ? NULL : _("the map’s tiles are too far apart");
}

static void state_default(FhHistory *history, FhNode *node, const char *name)
{
    if (!fh_node_get(node, name))
        fh_edit_attr(history, node, name, fh_tag_attr(node->tag, name)->fallback);
}

/* Engines expect the attributes that Tiled always writes for an orientation. */
const char *fh_write_orientation(FhHistory *history, FhNode *node, const FhAttribute *attribute,
                                 const char *value)
{
    gboolean hexagonal = g_str_equal(value, "hexagonal");
    fh_edit_attr(history, node, attribute->name, value);
    if (hexagonal)
        state_default(history, node, "hexsidelength");
    if (hexagonal || g_str_equal(value, "staggered")) {
        state_default(history, node, "staggeraxis");
        state_default(history, node, "staggerindex");
    }
    return NULL;
}

const char *fh_write_offset(FhHistory *history, FhNode *node, const FhAttribute *attribute,
                            const char *value)
{
    FhPoint offset = ((FhLayer *)node)->own.offset;
    fh_number_parse(value, g_str_equal(attribute->name, "offsetx") ? &offset.x : &offset.y);
    fh_edit_layer_offset(history, (FhLayer *)node, offset);
    return NULL;
}

const char *fh_write_image(FhHistory *history, FhNode *node, const FhAttribute *attribute,
                           const char *value)
{
    if (!*value) {
        fh_edit_remove(history, fh_node_child(node, FH_TAG_IMAGE));
        return NULL;
    }
    g_autofree char *path = fh_document_resolve(fh_node_document(node), value);
    int width, height;
    if (!fh_map_measure_image(fh_history_map(history), path, &width, &height))
        return _("choose an image that can be read");
    fh_edit_layer_image(history, (FhLayer *)node, path);
    return NULL;
}

const char *fh_write_color_key(FhHistory *history, FhNode *node, const FhAttribute *attribute,
                               const char *value)
{
    return fh_attribute_write_plainly(history, node, attribute, value + (*value == '#'));
}

const char *fh_write_wang_type(FhHistory *history, FhNode *node, const FhAttribute *attribute,
                               const char *value)
{
    fh_edit_wang_type(history, node,
                      g_str_equal(value, "corner") ? FH_WANG_CORNER
                      : g_str_equal(value, "edge") ? FH_WANG_EDGE
                                                   : FH_WANG_MIXED);
    return NULL;
}

/* Tiled writes all the attributes of a small element, or none. */
const char *fh_write_with_siblings(FhHistory *history, FhNode *node, const FhAttribute *attribute,
                                   const char *value)
{
    FhNode *child = fh_edit_ensure_child(history, node, attribute->child);
    fh_edit_attr(history, child, attribute->name, value);
    for (const FhAttrSpec *spec = fh_tag_attrs(child->tag); spec->name; spec++)
        state_default(history, child, spec->name);
    return NULL;
}

const char *fh_write_tile_grid(FhHistory *history, FhNode *node, const FhAttribute *attribute,
                               const char *value)
{
    const FhTileset *tileset = (const FhTileset *)node;
    FhNode *grid = fh_edit_ensure_child(history, node, FH_TAG_GRID);
    fh_edit_number(history, grid, "width", fh_node_int(grid, "width", tileset->tile_width));
    fh_edit_number(history, grid, "height", fh_node_int(grid, "height", tileset->tile_height));
    return fh_write_with_siblings(history, node, attribute, value);
}

static const char *use_of(FhTag tag)
{
    return fh_tag_is_layer(tag) ? "layer" : fh_tag_name(tag);
}

void fh_suggest_classes(FhFormField *field, const FhSubject *subject, const FhNode *node)
{
    const FhProject *project = fh_subject_project(subject);
    for (guint i = 0; project && i < project->class_count; i++) {
        const FhProjectClass *class = &project->classes[i];
        if (g_strv_contains((const char *const *)class->uses, use_of(node->tag)))
            fh_field_add_choice(field, class->name, class->name);
    }
    if (node->tag != FH_TAG_OBJECT && node->tag != FH_TAG_TILE)
        return;
    for (const FhObjectClass *kind = fh_object_classes; kind->name; kind++) {
        if (!fh_project_class(project, kind->name))
            fh_field_add_choice(field, kind->name, kind->name);
    }
}

static int compare_names(gconstpointer a, gconstpointer b)
{
    return g_utf8_collate(*(const char *const *)a, *(const char *const *)b);
}

void fh_suggest_fonts(FhFormField *field, const FhSubject *subject, const FhNode *node)
{
    static GPtrArray *names;
    if (!names) {
        g_autofree PangoFontFamily **families = NULL;
        int count = 0;
        pango_font_map_list_families(pango_cairo_font_map_get_default(), &families, &count);
        names = g_ptr_array_new();
        for (int i = 0; i < count; i++)
            g_ptr_array_add(names, g_strdup(pango_font_family_get_name(families[i])));
        g_ptr_array_sort(names, compare_names);
    }
    for (guint i = 0; i < names->len; i++)
        fh_field_add_choice(field, names->pdata[i], names->pdata[i]);
}
