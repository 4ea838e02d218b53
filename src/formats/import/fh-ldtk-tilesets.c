/* Imports an LDtk project's tilesets, and keeps a collection of whatever is not one whole tile. */
#include "fh-ldtk.h"

#include <glib/gi18n-lib.h>

/* Of all the pictures of one level together. Past it, they are stretched instead of drawn. */
#define MAX_PIXELS_DRAWN ((gint64)1 << 25)

FhLdtkAtlas *fh_ldtk_atlas(const FhLdtk *import, FhJson uid)
{
    return g_hash_table_lookup(import->atlases, GINT_TO_POINTER(fh_json_int(uid, -1)));
}

void fh_ldtk_atlas_free(FhLdtkAtlas *atlas)
{
    g_free(atlas->source);
    g_clear_object(&atlas->pixels);
    g_free(atlas);
}

static FhNode *add_tileset(FhLdtk *import, const char *name, int side, int count, int columns)
{
    FhNode *tileset = fh_node_new(FH_TAG_TILESET);

    fh_node_insert(import->root, tileset, fh_node_place_for(import->root, FH_TAG_TILESET));
    fh_node_set_number(tileset, "firstgid", import->next_gid);
    fh_node_set(tileset, "name", name);
    fh_node_set_number(tileset, "tilewidth", side);
    fh_node_set_number(tileset, "tileheight", side);
    fh_node_set_number(tileset, "tilecount", count);
    fh_node_set_number(tileset, "columns", columns);
    return tileset;
}

static void add_image(FhNode *owner, const char *source, int width, int height)
{
    FhNode *image = fh_node_add(owner, FH_TAG_IMAGE, "source", source, NULL);

    if (width > 0) {
        fh_node_set_number(image, "width", width);
        fh_node_set_number(image, "height", height);
    }
}

FhNode *fh_ldtk_add_sheet(FhLdtk *import, const char *name, const char *source, FhLdtkAtlas *atlas,
                          int width, int height)
{
    int step = atlas->side + atlas->spacing;

    /* Tiled counts only whole tiles, where LDtk counts a part of one too. */
    atlas->columns = MAX(0, (width - atlas->padding + atlas->spacing) / step);
    atlas->rows = MAX(0, (height - atlas->padding + atlas->spacing) / step);
    if ((gint64)atlas->columns * atlas->rows > FH_MAX_TILES || import->next_gid > FH_GID_MASK / 2) {
        fh_json_fail(atlas->definition, &import->error, FH_ERROR_TOO_LARGE,
                     _("there are too many tiles; a tileset may have %d, so check its grid size"),
                     FH_MAX_TILES);
        atlas->columns = atlas->rows = 0;
    }
    FhNode *tileset =
        add_tileset(import, name, atlas->side, atlas->columns * atlas->rows, atlas->columns);

    if (atlas->spacing)
        fh_node_set_number(tileset, "spacing", atlas->spacing);
    if (atlas->padding)
        fh_node_set_number(tileset, "margin", atlas->padding);
    add_image(tileset, source, width, height);
    atlas->first_gid = import->next_gid;
    import->next_gid += MAX(1, atlas->columns * atlas->rows);
    return tileset;
}

guint32 fh_ldtk_tile_gid(const FhLdtkAtlas *atlas, int x, int y)
{
    int step = atlas->side + atlas->spacing;

    x -= atlas->padding;
    y -= atlas->padding;
    if (!atlas->first_gid || x < 0 || y < 0 || x % step || y % step || x / step >= atlas->columns ||
        y / step >= atlas->rows)
        return 0;
    return atlas->first_gid + y / step * atlas->columns + x / step;
}

typedef struct {
    const FhLdtkAtlas *atlas;
    int own_columns; /* LDtk's */
    GTree *nodes;    /* by id */
} Tiles;

static int compare_ids(gconstpointer a, gconstpointer b)
{
    return GPOINTER_TO_INT(a) - GPOINTER_TO_INT(b);
}

static void add_tile_property(Tiles *tiles, FhJson own_id, const char *name, const char *type,
                              const char *value)
{
    int own = fh_json_int(own_id, -1), x = own % tiles->own_columns, y = own / tiles->own_columns;

    if (!name || !value || own < 0 || x >= tiles->atlas->columns || y >= tiles->atlas->rows)
        return;
    int id = y * tiles->atlas->columns + x;
    FhNode *tile = g_tree_lookup(tiles->nodes, GINT_TO_POINTER(id));

    if (!tile) {
        tile = fh_node_new(FH_TAG_TILE);
        fh_node_set_number(tile, "id", id);
        g_tree_insert(tiles->nodes, GINT_TO_POINTER(id), tile);
    }
    fh_property_add(tile, name, type, value);
}

static void add_tile_data(FhLdtk *import, FhNode *tileset, const FhLdtkAtlas *atlas, int width)
{
    g_autoptr(GTree) nodes = g_tree_new(compare_ids);
    int step = atlas->side + atlas->spacing;
    Tiles tiles = {atlas, MAX(1, (width - 2 * atlas->padding + step - 1) / step), nodes};

    FH_FOR_JSON (tag, fh_ldtk_list(import, atlas->definition, "enumTags")) {
        g_autofree char *name = fh_json_string(fh_json_get(tag.value, "enumValueId"));

        FH_FOR_JSON (id, fh_ldtk_list(import, tag.value, "tileIds"))
            add_tile_property(&tiles, id.value, name, "bool", "true");
    }
    FH_FOR_JSON (entry, fh_ldtk_list(import, atlas->definition, "customData")) {
        g_autofree char *data = fh_json_string(fh_json_get(entry.value, "data"));

        add_tile_property(&tiles, fh_json_get(entry.value, "tileId"), "data", NULL, data);
    }
    for (GTreeNode *each = g_tree_node_first(nodes); each; each = g_tree_node_next(each))
        fh_node_insert(tileset, g_tree_node_value(each), NULL);
}

static void add_atlas(FhLdtk *import, FhLdtkAtlas *atlas, const char *source)
{
    FhJson definition = atlas->definition;
    g_autofree char *name = fh_json_string(fh_json_get(definition, "identifier"));
    int width = fh_json_require_int(definition, "pxWid", 0, FH_MAX_IMAGE_SIDE, &import->error);
    int height = fh_json_require_int(definition, "pxHei", 0, FH_MAX_IMAGE_SIDE, &import->error);

    add_tile_data(import, fh_ldtk_add_sheet(import, name ? name : "", source, atlas, width, height),
                  atlas, width);
}

void fh_ldtk_add_tilesets(FhLdtk *import, FhJson definitions, FhJson layers)
{
    FH_FOR_JSON (item, definitions) {
        FhLdtkAtlas *atlas = g_new0(FhLdtkAtlas, 1);

        atlas->definition = item.value;
        atlas->source = fh_json_string(fh_json_get(item.value, "relPath"));
        atlas->side =
            fh_json_require_int(item.value, "tileGridSize", 1, FH_MAX_TILE_SIDE, &import->error);
        atlas->spacing =
            fh_json_require_int(item.value, "spacing", 0, FH_MAX_TILE_SIDE, &import->error);
        atlas->padding =
            fh_json_require_int(item.value, "padding", 0, FH_MAX_TILE_SIDE, &import->error);
        if (atlas->source)
            add_atlas(import, atlas, atlas->source);
        g_hash_table_insert(import->atlases,
                            GINT_TO_POINTER(fh_json_int(fh_json_get(item.value, "uid"), -2)),
                            atlas);
    }
    /* LDtk's own icons are in no file. Tiles from them are kept, under an image to be located. */
    FH_FOR_JSON (layer, layers) {
        FhLdtkAtlas *atlas = fh_ldtk_atlas(import, fh_json_get(layer.value, "__tilesetDefUid"));

        if (atlas && !atlas->first_gid)
            add_atlas(import, atlas, "LdtkIcons.png");
    }
}

static FhNode *add_picture_tile(FhLdtk *import, FhRect size)
{
    if (!import->pictures)
        import->pictures = add_tileset(import, _("Pictures"), 1, 0, 0);
    FhNode *tileset = import->pictures, *tile = fh_node_add(tileset, FH_TAG_TILE, NULL);
    int count = fh_node_int(tileset, "tilecount", 0);

    fh_node_set_number(tile, "id", count);
    fh_node_set_number(tileset, "tilecount", count + 1);
    fh_node_set_number(tileset, "tilewidth", MAX(size.width, fh_node_int(tileset, "tilewidth", 0)));
    fh_node_set_number(tileset, "tileheight",
                       MAX(size.height, fh_node_int(tileset, "tileheight", 0)));
    return tile;
}

/* A file of its own shows alike in every program. A part of an image needs Tiled 1.9. */
static guint32 add_picture(FhLdtk *import, FhLdtkAtlas *atlas, const FhLdtkPicture *picture)
{
    GdkPixbuf *image = fh_ldtk_pixels(import, atlas);
    FhRect part = picture->part;
    FhRect all = {0, 0, image ? gdk_pixbuf_get_width(image) : 0,
                  image ? gdk_pixbuf_get_height(image) : 0};
    gboolean whole = memcmp(&part, &all, sizeof all) == 0 && fh_ldtk_is_stretched(picture);
    g_autoptr(GdkPixbuf) drawn = image && !whole && import->pixels_drawn < MAX_PIXELS_DRAWN
                                     ? fh_ldtk_draw(image, picture)
                                     : NULL;

    if (drawn) {
        g_autofree char *name = fh_ldtk_attach(import, drawn, "picture");
        FhRect size = {0, 0, gdk_pixbuf_get_width(drawn), gdk_pixbuf_get_height(drawn)};

        import->pixels_drawn += (gint64)size.width * size.height;
        add_image(add_picture_tile(import, size), name, size.width, size.height);
        return import->next_gid++;
    }
    FhNode *tile = add_picture_tile(import, part);

    if (!whole) {
        fh_node_set_number(tile, "x", part.x);
        fh_node_set_number(tile, "y", part.y);
        fh_node_set_number(tile, "width", part.width);
        fh_node_set_number(tile, "height", part.height);
    }
    add_image(tile, atlas->source, all.width, all.height);
    return import->next_gid++;
}

guint32 fh_ldtk_picture_gid(FhLdtk *import, FhLdtkAtlas *atlas, const FhLdtkPicture *picture)
{
    FhRect part = picture->part;
    gboolean stretched = fh_ldtk_is_stretched(picture);
    guint32 gid = stretched && part.width == atlas->side && part.height == atlas->side
                      ? fh_ldtk_tile_gid(atlas, part.x, part.y)
                      : 0;

    if (!atlas->source || fh_rect_is_empty(part) || part.x < 0 || part.y < 0 ||
        MAX(MAX(part.x, part.y), MAX(part.width, part.height)) > FH_MAX_IMAGE_SIDE)
        return 0;
    if (gid)
        return gid;
    /* The mode's place in the file stands for the entity's kind, with its pivot and borders. */
    char *key =
        g_strdup_printf("%d %d %d %d %d %d %p %s", part.x, part.y, part.width, part.height,
                        stretched ? 0 : picture->width, stretched ? 0 : picture->height,
                        stretched ? NULL : (const void *)picture->mode.start, atlas->source);

    gid = GPOINTER_TO_UINT(g_hash_table_lookup(import->picture_gids, key));
    if (!gid)
        gid = add_picture(import, atlas, picture);
    g_hash_table_insert(import->picture_gids, key, GUINT_TO_POINTER(gid));
    return gid;
}
