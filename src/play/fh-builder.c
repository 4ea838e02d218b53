#include "fh-change.h"
#include "fh-level-private.h"
#include "fh-records.h"
#include "fh-stamps.h"

#include <glib/gi18n.h>
#include <string.h>

/* Dragging a turned object leaves shapes behind. Past this many, everything is baked afresh. */
enum {
    SPARE_SHAPES = 8192
};

struct FhBuilder {
    FhBaking baking;
    FhMap *watched;
    GStrv overrides;
    FhSetup *setup;
    FhLevel *level;
    FhLevelStorage parts;
    GHashTable *stamps; /* a tile layer to its FhStamps */
    FhRecords *records;
    GHashTable *patch, *baked; /* chunks that wait for the tile layers, and that have had them */
    GArray *changed_cells;     /* FhChanges */
    GArray *unsurveyed;        /* the same, once work on them has begun */
    guint surveyed;            /* of those */
    GArray *tile_issues;
    guint shapes_when_built;
    gboolean stale, setup_stale, layers_stale, all_stale, cast_stale;
    gboolean began_afresh, changed; /* since the last level */
};

static void on_change(const FhChange *change, gpointer data)
{
    FhBuilder *builder = data;
    builder->stale = TRUE;
    builder->cast_stale |= change->kind != FH_CHANGE_CELLS && change->kind != FH_CHANGE_OBJECT;
    switch (change->kind) {
    case FH_CHANGE_CELLS:
        if (!builder->all_stale)
            g_array_append_val(builder->changed_cells, *change);
        /* Nobody may be asking for levels, and painting goes on for hours. */
        builder->all_stale |= builder->changed_cells->len > 1 << 16;
        break;
    case FH_CHANGE_OBJECT:
        fh_records_note_change(builder->records, change);
        if (!builder->cast_stale && builder->parts.cast && fh_node_is_linked(change->subject))
            builder->cast_stale = fh_cast_seeks(builder->parts.cast, (FhObject *)change->subject);
        break;
    case FH_CHANGE_LAYER:
        builder->layers_stale = TRUE;
        break;
    case FH_CHANGE_MAP_PROPERTIES:
        builder->setup_stale = TRUE;
        break;
    default:
        builder->setup_stale = builder->all_stale = TRUE;
    }
}

FhBuilder *fh_builder_new_unwatching(const FhMap *map, GStrv overrides)
{
    FhBuilder *builder = g_new0(FhBuilder, 1);
    builder->baking.map = map;
    builder->overrides = g_strdupv(overrides);
    builder->stamps = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)fh_stamps_free);
    builder->changed_cells = g_array_new(FALSE, FALSE, sizeof(FhChange));
    builder->unsurveyed = g_array_new(FALSE, FALSE, sizeof(FhChange));
    builder->baked = fh_chunk_set_new();
    builder->patch = fh_chunk_set_new();
    builder->records = fh_records_new(&builder->baking, builder->patch);
    builder->tile_issues = fh_issues_new();
    builder->stale = builder->setup_stale = builder->all_stale = TRUE;
    return builder;
}

FhBuilder *fh_builder_new(FhMap *map, GStrv overrides)
{
    FhBuilder *builder = fh_builder_new_unwatching(map, overrides);
    builder->watched = map;
    fh_map_watch(map, on_change, builder);
    return builder;
}

static void forget_everything(FhBuilder *builder)
{
    g_hash_table_remove_all(builder->stamps);
    fh_records_clear(builder->records);
    g_hash_table_remove_all(builder->baked);
    g_array_set_size(builder->unsurveyed, 0);
    builder->surveyed = 0;
    g_hash_table_remove_all(builder->patch);
    g_array_set_size(builder->changed_cells, 0);
    g_array_set_size(builder->tile_issues, 0);
    g_clear_pointer(&builder->parts.grid, fh_chunk_grid_unref);
    g_clear_pointer(&builder->parts.shapes, fh_shape_table_unref);
    g_clear_pointer(&builder->parts.cast, fh_cast_unref);
}

void fh_builder_free(FhBuilder *builder)
{
    if (!builder)
        return;
    if (builder->watched)
        fh_map_unwatch(builder->watched, on_change, builder);
    forget_everything(builder);
    g_hash_table_unref(builder->stamps);
    fh_records_free(builder->records);
    g_hash_table_unref(builder->baked);
    g_array_unref(builder->unsurveyed);
    g_hash_table_unref(builder->patch);
    g_array_unref(builder->changed_cells);
    g_array_unref(builder->tile_issues);
    g_strfreev(builder->overrides);
    fh_setup_free(builder->setup);
    fh_level_unref(builder->level);
    g_free(builder);
}

const FhSetup *fh_builder_setup(FhBuilder *builder)
{
    if (!builder->setup_stale)
        return builder->setup;
    g_autoptr(FhSetup) old = builder->setup;
    FhSetup *setup = builder->setup = fh_setup_read(builder->baking.map, builder->overrides);
    builder->baking.roles = setup->roles;
    builder->setup_stale = FALSE;
    builder->all_stale |= !old || old->settings.movement != setup->settings.movement;
    for (guint i = 0; old && i < G_N_ELEMENTS(setup->names); i++)
        builder->all_stale |= g_strcmp0(old->names[i], setup->names[i]) != 0;
    return setup;
}

static void check_tiles(const FhMap *map, GArray *issues)
{
    for (guint i = 0; i < map->tileset_count; i++) {
        FH_FOR_CHILDREN_OF_KIND (tile, &map->tilesets[i].tileset->node, FH_TAG_TILE) {
            fh_check_collision_value(tile, issues);
            FH_FOR_OBJECTS (shape, fh_node_child(tile, FH_TAG_OBJECT_LAYER))
                fh_check_collision_value(&shape->node, issues);
        }
    }
}

static void begin_afresh(FhBuilder *builder, gboolean playable)
{
    const FhMap *map = builder->baking.map;
    forget_everything(builder);
    builder->began_afresh = builder->changed = builder->cast_stale = TRUE;
    builder->baking.shapes = builder->parts.shapes =
        fh_shape_table_new(playable ? map->tile_width : 1, playable ? map->tile_height : 1);
    check_tiles(map, builder->tile_issues);
    if (!playable)
        return;
    fh_records_update(builder->records, TRUE);
    FH_FOR_LAYERS (layer, map->root) {
        if (layer->node.tag != FH_TAG_TILE_LAYER)
            continue;
        g_hash_table_insert(builder->stamps, layer, fh_stamps_new(&builder->baking, layer));
        g_autoptr(GArray) chunks = fh_cells_chunks(layer->cells);
        for (guint i = 0; i < chunks->len; i++) {
            const FhChunk *chunk = &g_array_index(chunks, FhChunk, i);
            FhChange change = {.subject = &layer->node,
                               .cells = {chunk->x, chunk->y, FH_CHUNK_SIDE, FH_CHUNK_SIDE}};
            g_array_append_val(builder->unsurveyed, change);
        }
    }
}

static gboolean stamps_are_current(FhBuilder *builder)
{
    FH_FOR_LAYERS (layer, builder->baking.map->root) {
        const FhStamps *stamps = g_hash_table_lookup(builder->stamps, layer);
        if (stamps && !fh_stamps_are_current(stamps))
            return FALSE;
    }
    return TRUE;
}

static void take_in_changes(FhBuilder *builder, gboolean playable)
{
    if (builder->all_stale || !playable ||
        (builder->layers_stale && !stamps_are_current(builder)) ||
        (!builder->began_afresh && fh_shape_table_shapes(builder->parts.shapes)->len >
                                       2 * builder->shapes_when_built + SPARE_SHAPES)) {
        begin_afresh(builder, playable);
    } else {
        GArray *changes = builder->changed_cells;
        g_array_append_vals(builder->unsurveyed, changes->data, changes->len);
        g_array_set_size(changes, 0);
        fh_records_update(builder->records, builder->layers_stale);
    }
    builder->cast_stale |= fh_records_take_cast_news(builder->records);
    builder->all_stale = builder->layers_stale = FALSE;
}

/* Takes a row of chunks off the first change that waits. */
static void survey_some(FhBuilder *builder)
{
    FhChange *change = &g_array_index(builder->unsurveyed, FhChange, builder->surveyed);
    FhStamps *stamps = g_hash_table_lookup(builder->stamps, change->subject);
    FhRect strip = change->cells;
    strip.height = MIN(strip.height, FH_CHUNK_SIDE);
    if (stamps) {
        fh_chunk_set_cover(builder->patch, fh_stamps_survey(stamps, strip));
        builder->cast_stale |= fh_stamps_have_spawn(stamps);
    }
    change->cells.y += strip.height;
    change->cells.height -= strip.height;
    if (change->cells.height == 0 && ++builder->surveyed == builder->unsurveyed->len) {
        g_array_set_size(builder->unsurveyed, 0);
        builder->surveyed = 0;
    }
}

static FhCast *gather_cast(FhBuilder *builder)
{
    const FhMap *map = builder->baking.map;
    FhCast *cast = fh_cast_new();
    FH_FOR_LAYERS (layer, map->root) {
        FhStamps *stamps = g_hash_table_lookup(builder->stamps, layer);
        FhCell cell;
        int rank = stamps ? fh_stamps_find_spawn(stamps, &cell) : 0;
        if (rank)
            fh_cast_add_spawn_cell(cast, map, layer, cell.x, cell.y, rank);
        fh_records_fill_cast(builder->records, layer, cast);
    }
    return cast;
}

static void update_cast(FhBuilder *builder)
{
    FhCast *cast = gather_cast(builder);
    builder->changed = builder->changed || !fh_cast_equal(cast, builder->parts.cast);
    g_clear_pointer(&builder->parts.cast, fh_cast_unref);
    builder->parts.cast = cast;
    builder->cast_stale = FALSE;
    fh_records_mark_paths(builder->records, cast);
}

static void bake_tiles(const FhBuilder *builder, FhIdChunk *chunk)
{
    GHashTableIter each;
    gpointer stamps;
    g_hash_table_iter_init(&each, builder->stamps);
    while (g_hash_table_iter_next(&each, NULL, &stamps))
        fh_stamps_bake(stamps, chunk->x, chunk->y, chunk->ids);
}

static gboolean is_past(gint64 deadline)
{
    return deadline != G_MAXINT64 && g_get_monotonic_time() > deadline;
}

/* Each call takes at least one step. */
static gboolean work_until(FhBuilder *builder, gint64 deadline)
{
    while (builder->unsurveyed->len) {
        survey_some(builder);
        if (is_past(deadline))
            return FALSE;
    }
    if (builder->cast_stale)
        update_cast(builder);
    GHashTableIter each;
    gpointer chunk;
    g_hash_table_iter_init(&each, builder->patch);
    while (g_hash_table_iter_next(&each, &chunk, NULL)) {
        bake_tiles(builder, chunk);
        g_hash_table_iter_steal(&each);
        g_hash_table_add(builder->baked, chunk);
        if (is_past(deadline))
            return FALSE;
    }
    return TRUE;
}

static void finish_grid(FhBuilder *builder)
{
    if (g_hash_table_size(builder->baked))
        fh_records_bake(builder->records, builder->baked);
    FhChunkGrid *grid = fh_chunk_grid_patched(builder->parts.grid, builder->baked);
    builder->changed |= grid != builder->parts.grid;
    g_clear_pointer(&builder->parts.grid, fh_chunk_grid_unref);
    builder->parts.grid = grid;
}

static FhBox find_bounds(FhBuilder *builder, GArray *issues)
{
    const FhMap *map = builder->baking.map;
    int width = map->tile_width, height = map->tile_height;
    FhRect cells = fh_map_cell_bounds(map);
    if (map->infinite)
        cells = fh_rect_union(cells, fh_records_cells(builder->records));
    const GArray *entities = builder->parts.cast->entities;
    for (guint i = 0; map->infinite && i < entities->len; i++) {
        FhBox box = g_array_index(entities, FhEntity, i).box;
        cells =
            fh_rect_union(cells, (FhRect){fh_floor_div(box.x, width), fh_floor_div(box.y, height),
                                          MAX(box.width / width, 1), MAX(box.height / height, 1)});
    }
    gint64 reach = MAX((gint64)MAX(-cells.x, cells.x + cells.width) * width,
                       (gint64)MAX(-cells.y, cells.y + cells.height) * height);
    if (reach > FH_MAX_COORDINATE) {
        fh_issues_add(issues, FH_ISSUE_UNPLAYABLE, map->root,
                      _("the map reaches too far to play; keep it within %d pixels of zero"),
                      FH_MAX_COORDINATE);
        cells = (FhRect){0};
    }
    return (FhBox){cells.x * width, cells.y * height, MAX(cells.width, 1) * width,
                   MAX(cells.height, 1) * height};
}

static void gather_issues(FhBuilder *builder, GArray *issues)
{
    fh_issues_add_all(issues, builder->tile_issues);
    FH_FOR_LAYERS (layer, builder->baking.map->root) {
        fh_check_collision_value(&layer->node, issues);
        const FhStamps *stamps = g_hash_table_lookup(builder->stamps, layer);
        const FhTile *tile = stamps ? fh_stamps_oversize_tile(stamps) : NULL;
        if (tile)
            fh_issues_add(issues, FH_ISSUE_BAD_VALUE, tile->node,
                          _("the collision shapes of tile %u reach too far from it; move them "
                            "nearer"),
                          tile->id);
    }
    fh_issues_add_all(issues, builder->parts.cast->issues);
}

static gboolean same_issues(const GArray *a, const GArray *b)
{
    for (guint i = 0; a->len == b->len && i < a->len; i++)
        if (!g_str_equal(g_array_index(a, FhIssue, i).message,
                         g_array_index(b, FhIssue, i).message))
            return FALSE;
    return a->len == b->len;
}

gboolean fh_builder_catch_up(FhBuilder *builder, gint64 deadline)
{
    if (!builder->stale)
        return TRUE;
    const FhMap *map = builder->baking.map;
    const FhSetup *setup = fh_builder_setup(builder);
    g_autoptr(GArray) issues = fh_issues_new();
    fh_issues_add_all(issues, setup->issues);
    gboolean playable = fh_map_is_playable(map, setup->settings.movement, issues);
    take_in_changes(builder, playable);
    if (!work_until(builder, deadline))
        return FALSE;
    finish_grid(builder);
    if (builder->began_afresh)
        builder->shapes_when_built = fh_shape_table_shapes(builder->parts.shapes)->len;

    FhBox bounds = playable ? find_bounds(builder, issues) : (FhBox){0, 0, 1, 1};
    gather_issues(builder, issues);
    const FhLevel *old = builder->level;
    if (builder->changed || memcmp(&old->world.bounds, &bounds, sizeof bounds) != 0 ||
        memcmp(&old->settings, &setup->settings, sizeof setup->settings) != 0 ||
        !same_issues(old->issues, issues)) {
        g_autoptr(FhLevel) last = builder->level;
        builder->level = fh_level_assemble(map, &setup->settings, builder->parts, bounds,
                                           g_steal_pointer(&issues), last);
    }
    builder->stale = builder->began_afresh = builder->changed = FALSE;
    return TRUE;
}

FhLevel *fh_builder_level(FhBuilder *builder)
{
    fh_builder_catch_up(builder, G_MAXINT64);
    return builder->level;
}

FhLevel *fh_level_new(const FhMap *map, GStrv overrides)
{
    g_autoptr(FhBuilder) builder = fh_builder_new_unwatching(map, overrides);
    return fh_level_ref(fh_builder_level(builder));
}
