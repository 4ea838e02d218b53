#include "fh-patch.h"

#include "fh-grid.h"
#include "fh-layer-edits.h"

enum {
    LONGEST_ROW = 4096,
    LEAST_BLOCK = 1 << 14, /* cells */
};

void fh_choices_add(GArray *choices, guint32 gid, double weight)
{
    FhChoice choice = {gid, MAX(weight, 0)};
    if (choices->len)
        choice.weight_so_far += g_array_index(choices, FhChoice, choices->len - 1).weight_so_far;
    g_array_append_val(choices, choice);
}

double fh_tile_probability(const FhTile *tile)
{
    return fh_node_number(tile ? tile->node : NULL, "probability", 1);
}

double fh_chance(int x, int y, guint32 seed)
{
    guint64 bits = ((guint64)(guint32)x << 32 | (guint32)y) + seed * 0x9e3779b97f4a7c15U;
    for (int round = 0; round < 2; round++)
        bits = (bits ^ bits >> 32) * 0xd6e8feb86659fd93U;
    return (double)(bits >> 32) / 4294967296.0;
}

guint32 fh_choices_pick(const GArray *choices, int x, int y, guint32 seed)
{
    const FhChoice *list = (const FhChoice *)choices->data;
    double chance = fh_chance(x, y, seed), total = list[choices->len - 1].weight_so_far;
    if (total <= 0)
        return list[(guint)(chance * choices->len)].gid;
    /* A binary search without branches, which chance would always mispredict. */
    for (gsize count = choices->len; count > 1; count -= count / 2)
        list += (list[count / 2 - 1].weight_so_far <= chance * total) * (count / 2);
    return list->gid;
}

static void free_patch(gpointer data)
{
    FhPatch *patch = data;
    g_free(patch->layer_name);
    g_array_unref(patch->region);
    g_clear_pointer(&patch->cells, fh_cells_free);
    g_clear_pointer(&patch->choices, g_array_unref);
    g_free(patch);
}

GPtrArray *fh_plan_new(void)
{
    return g_ptr_array_new_with_free_func(free_patch);
}

FhPatch *fh_plan_add(GPtrArray *plan, FhLayer *layer, FhRegion *region)
{
    FhPatch *patch = g_new0(FhPatch, 1);
    patch->layer = layer;
    patch->region = region;
    g_ptr_array_add(plan, patch);
    return patch;
}

void fh_plan_clip(GPtrArray *plan, const FhMap *map, const FhRegion *mask)
{
    for (guint i = 0; i < plan->len; i++) {
        FhPatch *patch = plan->pdata[i];
        g_autoptr(FhRegion) inside = fh_region_clip(patch->region, fh_grid_limits(map));
        g_array_unref(patch->region);
        patch->region = mask->len ? fh_region_combine(inside, FH_REGION_INTERSECT, mask)
                                  : g_steal_pointer(&inside);
    }
}

static int wrap(int value, int period)
{
    return period > 0 ? value - fh_floor_div(value, period) * period : 0;
}

static void repeat_row(const FhPatch *patch, FhSpan span, guint32 *gids)
{
    FhRect repeat = patch->repeat;
    g_autofree guint32 *pattern = g_new(guint32, repeat.width);
    fh_cells_read_row(patch->cells, 0, wrap(span.y - repeat.y, repeat.height), repeat.width,
                      pattern);
    for (int i = 0, at = wrap(span.x - repeat.x, repeat.width); i < span.width; i++) {
        if (pattern[at])
            gids[i] = pattern[at];
        at = at + 1 < repeat.width ? at + 1 : 0;
    }
}

void fh_patch_row(const FhPatch *patch, FhSpan span, guint32 *gids)
{
    if (patch->choices)
        for (int i = 0; i < span.width; i++)
            gids[i] = fh_choices_pick(patch->choices, span.x + i, span.y, patch->seed);
    else if (!patch->cells)
        memset(gids, 0, span.width * sizeof *gids);
    else if (fh_rect_is_empty(patch->repeat))
        fh_cells_read_row(patch->cells, span.x, span.y, span.width, gids);
    else
        repeat_row(patch, span, gids);
}

/* Whether it would change most of each chunk that it touches, and many of those. */
static gboolean is_bulky(const FhRegion *region)
{
    return fh_region_area(region) >= MAX(LEAST_BLOCK, (gint64)region->len * FH_CHUNK_SIDE);
}

/* At least the chunks that meet `area`. A small edit must not cost a look at all of a huge layer.
 */
static FhCells *excerpt(const FhCells *cells, FhRect area)
{
    if ((gint64)area.width * area.height > FH_SMALL_AREA)
        return fh_cells_copy(cells);
    FhRect chunks = {area.x & -FH_CHUNK_SIDE, area.y & -FH_CHUNK_SIDE,
                     (area.width / FH_CHUNK_SIDE + 2) * FH_CHUNK_SIDE,
                     (area.height / FH_CHUNK_SIDE + 2) * FH_CHUNK_SIDE};
    FhCells *part = fh_cells_new();
    fh_cells_copy_block(part, chunks.x, chunks.y, cells, chunks);
    return part;
}

static void edit_in_bulk(FhHistory *history, FhLayer *layer, const FhRegion *region,
                         const FhCells *cells)
{
    g_autoptr(FhCells) nothing = fh_cells_new();
    g_autoptr(FhCells) before = excerpt(layer->cells, fh_region_bounds(region));
    g_autoptr(FhCells) after = fh_cells_copy(before);
    fh_cells_slide(cells ? cells : nothing, region, (FhCell){0, 0}, (FhCell){0, 0}, after);
    fh_edit_replace_cells(history, layer, before, after);
}

static void lay_chunk_over(FhCells *target, const FhCells *cells, const FhChunk *chunk, FhRect part)
{
    if (chunk->is_full || !fh_cells_chunk_at(target, chunk->x, chunk->y)) {
        fh_cells_copy_block(target, part.x, part.y, cells, part);
        return;
    }
    guint32 gids[FH_CHUNK_SIDE];
    for (int y = part.y; y < part.y + part.height; y++) {
        const guint32 *over = chunk->gids + (y - chunk->y) * FH_CHUNK_SIDE + part.x - chunk->x;
        fh_cells_read_row(target, part.x, y, part.width, gids);
        for (int i = 0; i < part.width; i++)
            gids[i] = over[i] ? over[i] : gids[i];
        fh_cells_write_row(target, part.x, y, part.width, gids);
    }
}

void fh_edit_lay_over(FhHistory *history, FhLayer *layer, const FhRegion *erased,
                      const FhCells *cells, FhRect clip)
{
    g_autoptr(FhCells) nothing = fh_cells_new();
    FhRect touched = fh_cells_bounds(cells);
    g_autoptr(FhCells) before =
        excerpt(layer->cells, erased ? fh_rect_union(touched, fh_region_bounds(erased)) : touched);
    g_autoptr(FhCells) after = fh_cells_copy(before);
    if (erased)
        fh_cells_slide(nothing, erased, (FhCell){0, 0}, (FhCell){0, 0}, after);
    g_autoptr(GArray) chunks = fh_cells_chunks(cells);
    for (guint i = 0; i < chunks->len; i++) {
        const FhChunk *chunk = &g_array_index(chunks, FhChunk, i);
        FhRect part =
            fh_rect_intersect(clip, (FhRect){chunk->x, chunk->y, FH_CHUNK_SIDE, FH_CHUNK_SIDE});
        if (!fh_rect_is_empty(part))
            lay_chunk_over(after, cells, chunk, part);
    }
    fh_edit_replace_cells(history, layer, before, after);
}

static void edit_patch(FhHistory *history, FhLayer *layer, const FhPatch *patch)
{
    gboolean erases = !patch->cells && !patch->choices;
    g_autoptr(FhRegion) region =
        erases ? fh_region_filled(patch->region, layer->cells) : g_array_ref(patch->region);
    if (!patch->choices && fh_rect_is_empty(patch->repeat) && is_bulky(region)) {
        edit_in_bulk(history, layer, region, patch->cells);
        return;
    }
    guint32 gids[LONGEST_ROW];
    FH_FOR_SPANS (span, region)
        for (int x = span->x, end = x + span->width; x < end; x += LONGEST_ROW) {
            int count = MIN(LONGEST_ROW, end - x);
            if (!fh_rect_is_empty(patch->repeat))
                fh_cells_read_row(layer->cells, x, span->y, count, gids);
            fh_patch_row(patch, (FhSpan){x, span->y, count}, gids);
            fh_edit_row(history, layer, x, span->y, count, gids);
        }
}

void fh_edit_plan(FhHistory *history, const GPtrArray *plan)
{
    FhLayer *below = NULL;
    for (guint i = 0; i < plan->len; i++) {
        const FhPatch *patch = plan->pdata[i];
        if (!patch->region->len)
            continue;
        below = patch->layer
                    ? patch->layer
                    : fh_edit_add_layer(history, FH_TAG_TILE_LAYER, patch->layer_name, below);
        edit_patch(history, below, patch);
    }
}

void fh_edit_region(FhHistory *history, FhLayer *layer, const FhRegion *region,
                    const FhCells *cells)
{
    edit_patch(history, layer, &(FhPatch){.region = (FhRegion *)region, .cells = (FhCells *)cells});
}
