/* Missing files, and sheets that are no longer what the map was made with. */
#include "fh-map-private.h"

#include <glib/gi18n.h>

static gboolean uses_gids(const FhMap *map, guint32 first, guint32 end)
{
    FH_FOR_LAYERS (layer, map->root) {
        g_autoptr(GArray) chunks = layer->cells ? fh_cells_chunks(layer->cells) : NULL;
        for (guint i = 0; chunks && i < chunks->len; i++) {
            const guint32 *gids = g_array_index(chunks, FhChunk, i).gids;
            for (int cell = 0; cell < FH_CHUNK_AREA; cell++) {
                if ((gids[cell] & FH_GID_MASK) >= first && (gids[cell] & FH_GID_MASK) < end)
                    return TRUE;
            }
        }
    }
    return FALSE;
}

/* Tiled counts from the real image, and need not save the tileset's file when it saves a map. */
static gboolean was_saved_with_real_sheet(const FhMap *map, const FhTilesetUse *use)
{
    const FhTileset *tileset = use->tileset;
    int declared_height = fh_node_int(fh_node_child(&tileset->node, FH_TAG_IMAGE), "height", 0);
    guint32 declared = (guint32)tileset->columns *
                       (guint32)fh_tileset_fit(tileset, declared_height, tileset->tile_height);
    guint32 real = (guint32)tileset->changed_columns *
                   (guint32)fh_tileset_fit(tileset, tileset->sheet->height, tileset->tile_height);
    guint32 room = fh_map_gid_room(map, use);
    return (room == real && real != declared) ||
           uses_gids(map, use->first_gid + declared,
                     use->first_gid + (room ? MIN(room, real) : real));
}

static int compare_declared(const FhTileset *a, const FhTileset *b, const char *side)
{
    int first = fh_node_int(fh_node_child(&a->node, FH_TAG_IMAGE), side, 0);
    int second = fh_node_int(fh_node_child(&b->node, FH_TAG_IMAGE), side, 0);
    return (first > second) - (first < second);
}

/* Two tilesets of one image, one declared wider and the other longer, cannot both describe it at
 * some stage of its growth. */
static gboolean is_contradicted(const FhMap *map, const FhTileset *tileset)
{
    g_autoptr(GPtrArray) documents = fh_map_documents(map);
    for (guint i = 0; i < documents->len; i++) {
        const FhNode *root = fh_document_root(documents->pdata[i]);
        FH_FOR_CHILDREN_OF_KIND (node, root == map->root ? root : root->parent, FH_TAG_TILESET) {
            const FhTileset *other = (const FhTileset *)node;
            if (other->sheet && g_strcmp0(other->sheet->path, tileset->sheet->path) == 0 &&
                compare_declared(tileset, other, "width") *
                        compare_declared(tileset, other, "height") <
                    0)
                return TRUE;
        }
    }
    return FALSE;
}

void fh_map_recognise_sheets(FhMap *map)
{
    gboolean found = FALSE;
    for (guint i = 0; i < map->tileset_count; i++) {
        const FhTilesetUse *use = &map->tilesets[i];
        if (use->tileset->changed_columns &&
            (was_saved_with_real_sheet(map, use) || is_contradicted(map, use->tileset)))
            found |=
                g_hash_table_add(map->internal->known_sheets, g_strdup(use->tileset->sheet->path));
    }
    if (found)
        fh_map_derive_all(map);
}

static void clear_problem(gpointer data)
{
    FhProblem *problem = data;
    g_free(problem->path);
    g_free(problem->message);
}

typedef struct {
    GArray *problems;
    GHashTable *paths, *templates; /* already seen */
} Report;

G_GNUC_PRINTF(5, 6)
static void add(Report *report, FhProblemKind kind, FhNode *node, const char *path,
                const char *format, ...)
{
    if (!g_hash_table_add(report->paths, g_strdup(path)) && kind != FH_PROBLEM_SHEET_CHANGED)
        return;
    va_list arguments;
    va_start(arguments, format);
    FhProblem problem = {
        kind, node, g_strdup(path),
        fh_message_at(fh_node_document(node)->path, node->line, format, arguments)};
    va_end(arguments);
    g_array_append_val(report->problems, problem);
}

static void check_image(Report *report, const FhImage *image, const FhNode *owner)
{
    FhNode *node = fh_node_child(owner, FH_TAG_IMAGE);
    if (image && image->missing)
        add(report, FH_PROBLEM_MISSING_IMAGE, node, image->path ? image->path : "",
            _("the image “%s” is missing or unreadable; put it back, or locate it in the editor"),
            fh_node_string(node, "source", ""));
}

static void check_tileset(Report *report, FhTileset *tileset)
{
    FhNode *node = &tileset->node;
    if (tileset->missing) {
        const char *source = fh_node_get(node, "source");
        g_autofree char *path = fh_document_resolve(fh_node_document(node), source);
        add(report, FH_PROBLEM_MISSING_TILESET, node, path,
            _("the tileset “%s” is missing; put it back, or locate it in the editor"), source);
    }
    check_image(report, tileset->sheet, node);
    for (guint i = 0; !tileset->sheet && i < tileset->tile_count; i++)
        check_image(report, tileset->tiles[i].image, tileset->tiles[i].node);
}

static void check_growth(Report *report, const FhMap *map, const FhTilesetUse *use)
{
    FhTileset *tileset = use->tileset;
    if (!tileset->sheet || tileset->sheet->missing || !tileset->sheet->path)
        return;
    guint32 room = fh_map_gid_room(map, use);
    if (tileset->changed_columns)
        add(report, FH_PROBLEM_SHEET_CHANGED, &tileset->node, tileset->sheet->path,
            ngettext("the sheet of “%s” has grown from %d column to %d; its tiles keep their "
                     "places until you remap them in the editor",
                     "the sheet of “%s” has grown from %d columns to %d; its tiles keep their "
                     "places until you remap them in the editor",
                     (gulong)tileset->columns),
            tileset->name, tileset->columns, tileset->changed_columns);
    else if (room && tileset->tile_count > room)
        add(report, FH_PROBLEM_SHEET_CHANGED, &tileset->node, tileset->sheet->path,
            ngettext("the sheet of “%s” has grown from %u tile to %u; to paint with the new ones, "
                     "remap it in the editor",
                     "the sheet of “%s” has grown from %u tiles to %u; to paint with the new ones, "
                     "remap it in the editor",
                     room),
            tileset->name, room, tileset->tile_count);
}

static void check_template(Report *report, const FhMap *map, FhObject *object)
{
    FhNode *node = &object->node;
    const FhObject *base = object->template_object;
    if (object->template_missing) {
        const char *source = fh_node_get(node, "template");
        g_autofree char *path = fh_document_resolve(map->document, source);
        add(report, FH_PROBLEM_MISSING_TEMPLATE, node, path,
            _("the template “%s” is missing; put it back, or locate it in the editor"), source);
    }
    if (!base || !base->gid || !g_hash_table_add(report->templates, (gpointer)base))
        return;
    FhNode *reference = fh_node_child(base->node.parent, FH_TAG_TILESET);
    if (reference)
        check_tileset(report, fh_tileset_behind((FhMap *)map, reference));
}

GArray *fh_map_problems(const FhMap *map)
{
    g_autoptr(GHashTable) paths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) templates = g_hash_table_new(NULL, NULL);
    Report report = {g_array_new(FALSE, FALSE, sizeof(FhProblem)), paths, templates};
    g_array_set_clear_func(report.problems, clear_problem);
    for (guint i = 0; i < map->tileset_count; i++) {
        check_tileset(&report, map->tilesets[i].tileset);
        check_growth(&report, map, &map->tilesets[i]);
    }
    FH_FOR_LAYERS (layer, map->root) {
        check_image(&report, layer->image, &layer->node);
        FH_FOR_OBJECTS (object, &layer->node)
            check_template(&report, map, object);
    }
    return report.problems;
}
