#include "fh-clip-private.h"

#include "fh-files.h"
#include "fh-object-edits.h"
#include "fh-tileset-edits.h"

static void add_image_identity(GString *identity, const FhImage *image)
{
    if (image && image->path)
        g_string_append_printf(identity, " %s", image->path);
    else if (image && image->bytes)
        g_string_append_printf(identity, " %u", g_bytes_hash(image->bytes));
}

char *fh_tileset_identity(const FhTileset *tileset)
{
    const FhDocument *document = fh_node_document(&tileset->node);
    if (tileset->missing)
        return fh_document_resolve(document, fh_node_get(&tileset->node, "source"));
    if (!fh_tileset_is_embedded(tileset))
        return g_canonicalize_filename(document->path, NULL);
    GString *identity = g_string_new(tileset->name);
    if (tileset->sheet)
        g_string_append_printf(identity, " %d %d %d %d %d", tileset->tile_width,
                               tileset->tile_height, tileset->margin, tileset->spacing,
                               tileset->columns);
    add_image_identity(identity, tileset->sheet);
    for (guint i = 0; !tileset->sheet && i < tileset->tile_count; i++) {
        g_string_append_printf(identity, " %u", tileset->tiles[i].id);
        add_image_identity(identity, tileset->tiles[i].image);
    }
    return g_string_free(identity, FALSE);
}

static FhClip *clip_new(const FhMap *map)
{
    FhClip *clip = g_new0(FhClip, 1);
    clip->document = fh_document_new(NULL, FH_SYNTAX_XML);
    g_free(clip->document->base);
    clip->document->base = g_strdup(map->document->base);
    clip->attachments = g_hash_table_new_similar(map->attachments);
    clip->sources = g_array_new(FALSE, FALSE, sizeof(FhClipSource));
    clip->origin = map;
    clip->grid = fh_node_new(FH_TAG_MAP);
    FH_FOR_ATTRS (attr, map->root)
        fh_node_set(clip->grid, attr.name, attr.value);
    return clip;
}

void fh_clip_free(FhClip *clip)
{
    if (!clip)
        return;
    for (guint i = 0; i < clip->sources->len; i++)
        g_free(g_array_index(clip->sources, FhClipSource, i).identity);
    g_array_unref(clip->sources);
    g_hash_table_unref(clip->attachments);
    fh_document_free(clip->document);
    fh_node_free(clip->grid);
    fh_stamp_unref(clip->stamp);
    g_clear_pointer(&clip->objects, fh_node_free);
    g_free(clip);
}

static void copy_attachments(const FhNode *top, GHashTable *from, GHashTable *to)
{
    for (const FhNode *node = top; node; node = fh_node_walk(top, node, TRUE)) {
        const char *name = fh_node_string(node, "source", "");
        GBytes *bytes = g_hash_table_lookup(from, name);
        if (bytes && !g_hash_table_contains(to, name))
            g_hash_table_insert(to, g_strdup(name), g_bytes_ref(bytes));
    }
}

static guint32 keep_tileset(guint32 gid, gpointer data)
{
    FhClip *clip = data;
    const FhMap *map = clip->origin;
    const FhTilesetUse *use = fh_map_tileset_of(map, gid);
    if (!use)
        return 0;
    for (guint i = 0; i < clip->sources->len; i++) {
        FhClipSource *source = &g_array_index(clip->sources, FhClipSource, i);
        if (source->first_gid == use->first_gid) {
            source->span = MAX(source->span, gid - use->first_gid + 1);
            return gid;
        }
    }
    FhClipSource source = {use->first_gid,
                           MAX(fh_tileset_span(use->tileset), gid - use->first_gid + 1),
                           fh_tileset_identity(use->tileset), fh_node_copy(use->node)};
    fh_node_insert(&clip->document->node, source.node, NULL);
    copy_attachments(source.node, map->attachments, clip->attachments);
    g_array_append_val(clip->sources, source);
    return gid;
}

FhClip *fh_clip_of_stamp(const FhMap *map, FhStamp *stamp, FhCell corner)
{
    FhClip *clip = clip_new(map);
    clip->stamp = fh_stamp_mapped(stamp, keep_tileset, clip);
    clip->corner = corner;
    return clip;
}

FhClip *fh_clip_of_objects(const FhMap *map, const GPtrArray *objects)
{
    FhClip *clip = clip_new(map);
    g_autoptr(GPtrArray) ordered = fh_objects_in_order(map, objects);
    clip->objects = fh_holder_new();
    for (guint i = 0; i < ordered->len; i++) {
        fh_gid_mapped(fh_node_gid(ordered->pdata[i], "gid"), keep_tileset, clip);
        fh_node_insert(clip->objects, fh_node_copy(ordered->pdata[i]), NULL);
    }
    return clip;
}

gboolean fh_clip_has_cells(const FhClip *clip)
{
    return clip->objects == NULL;
}

/* The first gid that the map has for a tileset, which is added if need be; or 0. */
static guint32 adopt(const FhClip *clip, FhHistory *history, const FhClipSource *source)
{
    FhMap *map = fh_history_map(history);
    for (guint i = 0; i < map->tileset_count; i++) {
        g_autofree char *identity = fh_tileset_identity(map->tilesets[i].tileset);
        if (g_str_equal(identity, source->identity))
            return map->tilesets[i].first_gid;
    }
    FhNode *node = fh_node_copy(source->node);
    copy_attachments(node, clip->attachments, map->attachments);
    fh_node_rebase(node, clip->document, map->document, clip->attachments);
    return fh_edit_add_tileset(history, node, source->span, NULL) ? fh_node_gid(node, "firstgid")
                                                                  : 0;
}

typedef struct {
    const GArray *sources;
    const guint32 *first_gids;
} Translation;

static guint32 *adopt_all(const FhClip *clip, FhHistory *history)
{
    guint32 *first_gids = g_new0(guint32, clip->sources->len + 1);
    for (guint i = 0; i < clip->sources->len; i++)
        first_gids[i] = adopt(clip, history, &g_array_index(clip->sources, FhClipSource, i));
    return first_gids;
}

static guint32 translated(guint32 gid, gpointer data)
{
    const Translation *translation = data;
    guint32 nearest = 0, result = 0;
    for (guint i = 0; i < translation->sources->len; i++) {
        guint32 first = g_array_index(translation->sources, FhClipSource, i).first_gid;
        if (first <= gid && first >= nearest) {
            nearest = first;
            result = translation->first_gids[i] ? translation->first_gids[i] + gid - first : 0;
        }
    }
    return result;
}

FhStamp *fh_clip_stamp(const FhClip *clip, FhHistory *history, FhCell *corner)
{
    g_autofree guint32 *first_gids = adopt_all(clip, history);
    *corner = clip->corner;
    return clip->stamp
               ? fh_stamp_mapped(clip->stamp, translated, &(Translation){clip->sources, first_gids})
               : NULL;
}

/* In another map, the ids of objects that were left behind would name strangers. */
static void forget_outside_references(FhNode *top)
{
    g_autoptr(GHashTable) ids = g_hash_table_new(NULL, NULL);
    FH_FOR_CHILDREN (object, top)
        g_hash_table_add(ids, GINT_TO_POINTER(fh_node_int(object, "id", 0)));
    for (FhNode *node = top; node; node = fh_node_walk(top, node, TRUE))
        if (fh_node_is_reference(node) &&
            !g_hash_table_contains(ids, GINT_TO_POINTER(fh_node_int(node, "value", 0))))
            fh_node_set(node, "value", "0");
}

GPtrArray *fh_clip_paste_objects(const FhClip *clip, FhHistory *history, FhLayer *layer)
{
    const FhMap *map = fh_history_map(history);
    g_autofree guint32 *first_gids = adopt_all(clip, history);
    g_autoptr(FhNode) holder = fh_node_copy(clip->objects);
    FH_FOR_CHILDREN (node, holder)
        if (fh_node_gid(node, "gid"))
            fh_node_set_number(node, "gid",
                               fh_gid_mapped(fh_node_gid(node, "gid"), translated,
                                             &(Translation){clip->sources, first_gids}));
    fh_node_rebase(holder, clip->document, map->document, NULL);
    if (clip->origin != map)
        forget_outside_references(holder);
    GPtrArray *objects = fh_edit_add_objects(history, layer, holder);
    for (guint i = 0; i < objects->len; i++)
        fh_edit_object_map_gid(history, objects->pdata[i]);
    return objects;
}
