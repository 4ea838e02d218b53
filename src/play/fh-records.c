#include "fh-records.h"

#include "fh-level-private.h"

#include <glib/gi18n.h>

/* What one object is to the level. Decoration has no record. */
typedef struct {
    FhCasting casting;
    GArray *outlines; /* NULL for an entity */
    FhRect cells;
    gboolean is_path; /* and so does not collide, whatever its layer says */
    GArray *issues;   /* or NULL */
} Record;

struct FhRecords {
    const FhBaking *baking;
    GHashTable *patch;
    GHashTable *by_object, *changed;
    GHashTable *colliders; /* those of `by_object` that have outlines */
    gboolean has_cast_news;
};

static void free_record(gpointer data)
{
    Record *record = data;
    g_clear_pointer(&record->outlines, g_array_unref);
    g_clear_pointer(&record->issues, g_array_unref);
    g_free(record);
}

/* A long, slanting outline is in few of the chunks of the box around it. */
static void patch_under(FhRecords *records, const Record *record)
{
    FhRect cells = record->cells;
    FH_FOR_CHUNKS (x, y, cells) {
        FhRect window = fh_rect_intersect(cells, (FhRect){x, y, FH_CHUNK_SIDE, FH_CHUNK_SIDE});
        if (!fh_rect_is_empty(window) &&
            fh_outlines_reach(records->baking->map, record->outlines, window))
            fh_chunk_set_cover(records->patch, window);
    }
}

static void note_record(FhRecords *records, const Record *record)
{
    patch_under(records, record);
    records->has_cast_news |= record->issues || record->casting.part >= FH_PART_SPAWN;
}

static void forget_object(FhRecords *records, const FhObject *object)
{
    const Record *record = g_hash_table_lookup(records->by_object, object);
    if (record)
        note_record(records, record);
    g_hash_table_remove(records->colliders, object);
    g_hash_table_remove(records->by_object, object);
    g_hash_table_remove(records->changed, object);
}

static void read_object(FhRecords *records, const FhObject *object, FhRuling of_layer)
{
    const FhMap *map = records->baking->map;
    FhRuling ruling = fh_roles_object_on(records->baking->roles, object, of_layer);
    g_autoptr(GArray) issues = fh_issues_new();
    fh_check_collision_value(&object->node, issues);
    if (object->template_object)
        fh_check_collision_value(&object->template_object->node, issues);
    if (!ruling.part && !issues->len)
        return;
    Record *record = g_new0(Record, 1);
    record->casting = fh_casting_of(records->baking->roles, object, ruling, of_layer);
    if (fh_part_collides(ruling.part)) {
        record->outlines = fh_object_outlines(records->baking->roles, map, object, ruling.part);
        if (!fh_outlines_cells(map, record->outlines, &record->cells))
            fh_issues_add(issues, FH_ISSUE_BAD_VALUE, &object->node,
                          _("object %d is too large or too far away to collide; make it smaller"),
                          object->id);
        g_hash_table_insert(records->colliders, (gpointer)object, record);
    }
    if (issues->len)
        record->issues = g_steal_pointer(&issues);
    note_record(records, record);
    g_hash_table_insert(records->by_object, (gpointer)object, record);
}

void fh_records_mark_paths(FhRecords *records, const FhCast *cast)
{
    GHashTableIter each;
    const FhObject *object;
    Record *record;
    g_hash_table_iter_init(&each, records->colliders);
    while (g_hash_table_iter_next(&each, (gpointer *)&object, (gpointer *)&record)) {
        gboolean is_path = g_hash_table_contains(cast->path_ids, GINT_TO_POINTER(object->id));
        if (is_path != record->is_path)
            patch_under(records, record);
        record->is_path = is_path;
    }
}

static void bake_record(FhRecords *records, const Record *record, GHashTable *chunks)
{
    FhRect cells = record->cells;
    FH_FOR_CHUNKS (x, y, cells) {
        FhIdChunk *chunk = fh_chunk_set_find(chunks, x, y);
        FhRect window = fh_rect_intersect(cells, (FhRect){x, y, FH_CHUNK_SIDE, FH_CHUNK_SIDE});
        if (chunk && !fh_rect_is_empty(window))
            fh_outlines_bake(records->baking, record->outlines, window,
                             &chunk->ids[(window.y - y) * FH_CHUNK_SIDE + window.x - x],
                             FH_CHUNK_SIDE);
    }
}

FhRecords *fh_records_new(const FhBaking *baking, GHashTable *patch)
{
    FhRecords *records = g_new(FhRecords, 1);
    *records = (FhRecords){baking,
                           patch,
                           g_hash_table_new_full(NULL, NULL, NULL, free_record),
                           g_hash_table_new(NULL, NULL),
                           g_hash_table_new(NULL, NULL),
                           FALSE};
    return records;
}

void fh_records_free(FhRecords *records)
{
    g_hash_table_unref(records->by_object);
    g_hash_table_unref(records->changed);
    g_hash_table_unref(records->colliders);
    g_free(records);
}

void fh_records_clear(FhRecords *records)
{
    g_hash_table_remove_all(records->by_object);
    g_hash_table_remove_all(records->changed);
    g_hash_table_remove_all(records->colliders);
}

void fh_records_note_change(FhRecords *records, const FhChange *change)
{
    forget_object(records, (const FhObject *)change->subject);
    if (change->done && fh_node_is_linked(change->subject))
        g_hash_table_add(records->changed, change->subject);
}

void fh_records_update(FhRecords *records, gboolean all)
{
    const FhRoles *roles = records->baking->roles;
    if (all) {
        FH_FOR_LAYERS (layer, records->baking->map->root) {
            FhRuling of_layer = fh_roles_layer(roles, layer);
            FH_FOR_OBJECTS (object, &layer->node) {
                forget_object(records, object);
                read_object(records, object, of_layer);
            }
        }
    }
    GHashTableIter each;
    const FhObject *object;
    g_hash_table_iter_init(&each, records->changed);
    while (g_hash_table_iter_next(&each, (gpointer *)&object, NULL))
        read_object(records, object, fh_roles_layer(roles, fh_node_as_layer(object->node.parent)));
    g_hash_table_remove_all(records->changed);
}

gboolean fh_records_take_cast_news(FhRecords *records)
{
    gboolean news = records->has_cast_news;
    records->has_cast_news = FALSE;
    return news;
}

void fh_records_fill_cast(const FhRecords *records, const FhLayer *layer, FhCast *cast)
{
    FH_FOR_OBJECTS (object, &layer->node) {
        const Record *record = g_hash_table_lookup(records->by_object, object);
        if (record && record->issues)
            fh_issues_add_all(cast->issues, record->issues);
        if (record && record->casting.part >= FH_PART_SPAWN)
            fh_cast_add(cast, records->baking->map, object, record->casting);
    }
}

void fh_records_bake(FhRecords *records, GHashTable *chunks)
{
    GHashTableIter each;
    const Record *record;
    g_hash_table_iter_init(&each, records->colliders);
    while (g_hash_table_iter_next(&each, NULL, (gpointer *)&record))
        if (!record->is_path)
            bake_record(records, record, chunks);
}

FhRect fh_records_cells(const FhRecords *records)
{
    FhRect cells = {0};
    GHashTableIter each;
    const Record *record;
    g_hash_table_iter_init(&each, records->colliders);
    while (g_hash_table_iter_next(&each, NULL, (gpointer *)&record))
        cells = fh_rect_union(cells, record->cells);
    return cells;
}
