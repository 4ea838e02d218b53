/* Adds, removes, embeds and extracts tilesets. */
#include "fh-tileset-edits.h"

#include "fh-files.h"
#include "fh-gids.h"

#include <glib/gi18n.h>

const FhTilesetUse *fh_tileset_use(const FhMap *map, const FhTileset *tileset)
{
    for (guint i = 0; i < map->tileset_count; i++)
        if (map->tilesets[i].tileset == tileset)
            return &map->tilesets[i];
    return NULL;
}

gboolean fh_tileset_is_embedded(const FhTileset *tileset)
{
    return !tileset->missing && tileset->node.parent && tileset->node.parent->tag == FH_TAG_MAP;
}

FhTileset *fh_edit_add_tileset(FhHistory *history, FhNode *node, guint32 span, GError **error)
{
    const FhMap *map = fh_history_map(history);
    guint32 first_gid = 0;
    if (!fh_map_next_first_gid(map, span, &first_gid, error)) {
        fh_node_free(node);
        return NULL;
    }
    fh_node_set_number(node, "firstgid", first_gid);
    FhNode *place = map->tileset_count ? map->tilesets[map->tileset_count - 1].node->next
                                       : fh_node_place_for(map->root, FH_TAG_TILESET);
    fh_history_begin(history, _("Add a tileset"));
    fh_edit_insert(history, map->root, node, place);
    FhTileset *tileset = fh_map_tileset_of(map, first_gid)->tileset;
    fh_history_commit(history);
    return tileset;
}

static FhNode *reference_to(const FhMap *map, const FhDocument *document)
{
    g_autofree char *source = fh_path_relative(map->document->base, document->path);
    return fh_node_add(NULL, FH_TAG_TILESET, "source", source, NULL);
}

FhTileset *fh_edit_add_tileset_file(FhHistory *history, const char *path, GError **error)
{
    FhMap *map = fh_history_map(history);
    FhTileset *tileset = (FhTileset *)fh_load_root(map, path, FH_TAG_TILESET, error);
    if (!tileset || fh_tileset_use(map, tileset))
        return tileset;
    return fh_edit_add_tileset(history, reference_to(map, fh_node_document(&tileset->node)),
                               fh_tileset_span(tileset), error);
}

typedef struct {
    const FhMap *map;
    const FhTileset *tileset;
    gint64 count;
} Uses;

static guint32 without_tileset(guint32 gid, gpointer data)
{
    Uses *uses = data;
    const FhTilesetUse *use = fh_map_tileset_of(uses->map, gid);
    gboolean goes = use && use->tileset == uses->tileset;
    uses->count += goes;
    return goes ? 0 : gid;
}

gint64 fh_tileset_count_uses(const FhMap *map, const FhTileset *tileset)
{
    Uses uses = {map, tileset, 0};
    fh_map_each_gid(map, without_tileset, &uses);
    return uses.count;
}

void fh_edit_remove_tileset(FhHistory *history, FhTileset *tileset)
{
    const FhMap *map = fh_history_map(history);
    fh_history_begin(history, _("Remove a tileset"));
    fh_edit_gids(history, without_tileset, &(Uses){map, tileset, 0});
    for (const FhTilesetUse *use; (use = fh_tileset_use(map, tileset));)
        fh_edit_remove(history, use->node);
    fh_history_commit(history);
}

/* The new one comes first, so that its gids are never without a tileset. */
static FhTileset *replace(FhHistory *history, const char *label, FhTilesetUse old, FhNode *node)
{
    const FhMap *map = fh_history_map(history);
    fh_node_set_number(node, "firstgid", old.first_gid);
    fh_history_begin(history, label);
    fh_edit_insert(history, map->root, node, old.node);
    fh_edit_remove(history, old.node);
    fh_history_commit(history);
    for (guint i = 0; i < map->tileset_count; i++)
        if (map->tilesets[i].node == node)
            return map->tilesets[i].tileset;
    return NULL;
}

FhTileset *fh_edit_replace_tileset(FhHistory *history, FhTileset *tileset,
                                   const FhTileset *external)
{
    const FhMap *map = fh_history_map(history);
    return replace(history, _("Replace a tileset"), *fh_tileset_use(map, tileset),
                   reference_to(map, fh_node_document(&external->node)));
}

FhTileset *fh_edit_embed_tileset(FhHistory *history, FhTileset *tileset)
{
    const FhMap *map = fh_history_map(history);
    const FhTilesetUse *use = fh_tileset_use(map, tileset);
    if (!use || tileset->missing || fh_tileset_is_embedded(tileset))
        return tileset;
    FhNode *copy = fh_node_copy(&tileset->node);
    fh_node_set(copy, "version", NULL);
    fh_node_set(copy, "tiledversion", NULL);
    FhNode *settings = fh_node_child(copy, FH_TAG_EDITOR_SETTINGS);
    if (settings)
        fh_node_free(settings);
    fh_node_rebase(copy, fh_node_document(&tileset->node), map->document, NULL);
    return replace(history, _("Embed a tileset"), *use, copy);
}

static gboolean has_attached_image(const FhMap *map, const FhNode *top)
{
    for (const FhNode *node = top; node; node = fh_node_walk(top, node, TRUE))
        if (node->tag == FH_TAG_IMAGE &&
            g_hash_table_contains(map->attachments, fh_node_string(node, "source", "")))
            return TRUE;
    return FALSE;
}

FhTileset *fh_edit_extract_tileset(FhHistory *history, FhTileset *tileset, const char *path,
                                   GError **error)
{
    FhMap *map = fh_history_map(history);
    if (!fh_tileset_is_embedded(tileset))
        return tileset;
    if (has_attached_image(map, &tileset->node)) {
        fh_fail(error, FH_ERROR_USAGE, NULL, 0,
                _("this tileset’s image is in no folder yet; save the map first"));
        return NULL;
    }
    FhDocument *document = fh_side_document_new(map, path, error);
    if (!document)
        return NULL;
    FhNode *copy = fh_node_copy(&tileset->node);
    fh_node_set(copy, "firstgid", NULL);
    fh_node_set(copy, "version", fh_node_string(map->root, "version", "1.10"));
    fh_node_rebase(copy, map->document, document, NULL);
    fh_node_insert(&document->node, copy, NULL);
    fh_map_adopt_document(map, document);
    return replace(history, _("Extract a tileset"), *fh_tileset_use(map, tileset),
                   reference_to(map, document));
}
