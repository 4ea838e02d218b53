#include "fh-mirror.h"

#include "fh-change.h"

enum {
    MOST_STROKES = 4096,
    MOST_CELLS = 1 << 18, /* past which sharing a layer's chunks is quicker than copying cells */
    RUN = 256,
};

typedef struct {
    GArray *rects;
    gint64 cells;
} Painted;

struct FhMirror {
    FhMap *map;
    GHashTable *painted; /* a tile layer to its Painted */
    GHashTable *altered; /* a set of objects, and of the layers that they are in */
    gboolean keeps_up;
    GPtrArray *documents;
    char *last_saves;
};

static void free_painted(gpointer data)
{
    Painted *painted = data;
    g_array_unref(painted->rects);
    g_free(painted);
}

static gboolean is_little(const Painted *painted)
{
    return painted->cells <= MOST_CELLS && painted->rects->len < MOST_STROKES;
}

static void follow(const FhChange *change, gpointer data)
{
    FhMirror *mirror = data;
    gboolean alters_object =
        change->kind == FH_CHANGE_OBJECT && fh_node_as_layer(change->subject->parent);
    mirror->keeps_up &= change->kind == FH_CHANGE_CELLS || alters_object;
    if (!mirror->keeps_up)
        return;
    if (alters_object) {
        if (change->done && g_hash_table_add(mirror->altered, change->subject))
            g_hash_table_add(mirror->altered, change->subject->parent);
        return;
    }
    Painted *painted = g_hash_table_lookup(mirror->painted, change->subject);
    if (!painted) {
        painted = g_new(Painted, 1);
        *painted = (Painted){g_array_new(FALSE, FALSE, sizeof(FhRect)), 0};
        g_hash_table_insert(mirror->painted, change->subject, painted);
    }
    if (is_little(painted)) {
        g_array_append_val(painted->rects, change->cells);
        painted->cells += (gint64)change->cells.width * change->cells.height;
    }
}

FhMirror *fh_mirror_new(FhMap *map)
{
    FhMirror *mirror = g_new(FhMirror, 1);
    *mirror = (FhMirror){map, .painted = g_hash_table_new_full(NULL, NULL, NULL, free_painted),
                         .altered = g_hash_table_new(NULL, NULL)};
    fh_map_watch(map, follow, mirror);
    return mirror;
}

void fh_mirror_free(FhMirror *mirror)
{
    fh_map_unwatch(mirror->map, follow, mirror);
    g_hash_table_unref(mirror->painted);
    g_hash_table_unref(mirror->altered);
    g_clear_pointer(&mirror->documents, g_ptr_array_unref);
    g_free(mirror->last_saves);
    g_free(mirror);
}

/* Watchers are not told of saves, so each leaves a mark in this. */
static char *describe_saves(const GPtrArray *documents)
{
    GString *saves = g_string_new(NULL);
    for (guint i = 0; i < documents->len; i++) {
        const FhDocument *document = documents->pdata[i];
        g_string_append_printf(saves, "%" G_GUINT64_FORMAT " %s %s\n", document->saved_stamp,
                               document->etag ? document->etag : "",
                               document->path ? document->path : "");
    }
    return g_string_free(saves, FALSE);
}

static void copy_rect(const FhCells *from, FhCells *to, FhRect rect)
{
    guint32 gids[RUN];
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        for (int x = rect.x; x < rect.x + rect.width; x += RUN) {
            int count = MIN(RUN, rect.x + rect.width - x);
            fh_cells_read_row(from, x, y, count, gids);
            fh_cells_write_row(to, x, y, count, gids);
        }
    }
}

static void copy_painted(const Painted *painted, const FhLayer *layer, FhLayer *twin)
{
    if (!is_little(painted)) {
        fh_cells_free(twin->cells);
        twin->cells = fh_cells_copy(layer->cells);
        return;
    }
    for (guint i = 0; i < painted->rects->len; i++)
        copy_rect(layer->cells, twin->cells, g_array_index(painted->rects, FhRect, i));
}

static void copy_altered(const FhMirror *mirror, const FhLayer *layer, FhMap *copy, FhLayer *twin)
{
    FhNode *next = twin->node.first_child;
    FH_FOR_CHILDREN (object, &layer->node) {
        FhNode *old = next;
        next = old->next;
        if (!g_hash_table_contains(mirror->altered, object))
            continue;
        fh_map_place_node(copy, old, NULL, NULL);
        fh_map_place_node(copy, fh_node_copy_with_spelling(object), &twin->node, next);
        fh_node_free(old);
    }
}

static void copy_changes(const FhMirror *mirror, FhMap *copy)
{
    FhLayer *twin = NULL;
    FH_FOR_LAYERS (layer, mirror->map->root) {
        twin = fh_layer_next(copy->root, twin);
        const Painted *painted = g_hash_table_lookup(mirror->painted, layer);
        if (painted)
            copy_painted(painted, layer, twin);
        if (g_hash_table_contains(mirror->altered, layer))
            copy_altered(mirror, layer, copy, twin);
    }
    copy->document->stamp = mirror->map->document->stamp;
}

gboolean fh_mirror_update(FhMirror *mirror, FhMap *copy)
{
    /* An altered object may have another template. */
    if (!mirror->keeps_up || g_hash_table_size(mirror->altered)) {
        g_clear_pointer(&mirror->documents, g_ptr_array_unref);
        mirror->documents = fh_map_documents(mirror->map);
    }
    g_autofree char *saves_before = mirror->last_saves;
    mirror->last_saves = describe_saves(mirror->documents);
    gboolean can_update = copy && mirror->keeps_up && g_str_equal(saves_before, mirror->last_saves);
    if (can_update)
        copy_changes(mirror, copy);
    g_hash_table_remove_all(mirror->painted);
    g_hash_table_remove_all(mirror->altered);
    mirror->keeps_up = TRUE;
    return can_update;
}
