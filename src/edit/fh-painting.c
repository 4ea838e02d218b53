#include "fh-painting.h"

#include "fh-terrain.h"

const char *fh_paint_obstacle(FhToolbox *toolbox, FhNeeds needs)
{
    if (!toolbox->layer || toolbox->layer->node.tag != FH_TAG_TILE_LAYER)
        return _("This map has no tile layer. Add one in the layer list.");
    if (needs == FH_NEEDS_FILL)
        needs = toolbox->options & FH_OPTION_TERRAIN_FILL ? FH_NEEDS_TERRAIN : FH_NEEDS_STAMP;
    if (needs == FH_NEEDS_STAMP && !fh_toolbox_stamp(toolbox))
        return _("Choose a tile in the palette first.");
    const FhTerrain *terrain = needs == FH_NEEDS_TERRAIN ? fh_follower_terrain(toolbox) : NULL;
    if (needs == FH_NEEDS_TERRAIN &&
        (!terrain || (guint)toolbox->terrain_color > terrain->set->colors->len))
        return _("Choose a terrain in the palette first.");
    if (terrain && toolbox->terrain_color && !terrain->has_color[toolbox->terrain_color])
        return _("No tile shows this terrain yet. Mark some in the terrain editor.");
    return fh_layer_obstacle(toolbox->layer);
}

gboolean fh_paint_may_start(FhToolbox *toolbox, FhNeeds needs)
{
    const char *obstacle = fh_paint_obstacle(toolbox, needs);
    if (obstacle)
        fh_toolbox_say(toolbox, obstacle);
    return !obstacle;
}

gboolean fh_paint_may_draw(FhToolbox *toolbox, FhNeeds needs, const char *hint)
{
    const char *obstacle = fh_paint_obstacle(toolbox, needs);
    FhCell cell = fh_toolbox_cell(toolbox);
    toolbox->scene.hint = obstacle ? obstacle : hint;
    if (obstacle)
        toolbox->scene.cursor = "not-allowed";
    else if (toolbox->hovering && toolbox->region->len &&
             !fh_region_contains(toolbox->region, cell.x, cell.y))
        toolbox->scene.hint = _("Only the selected cells change. Esc selects none.");
    return !obstacle && toolbox->hovering;
}

static FhLayer *layer_named(const FhToolbox *toolbox, const char *name, const GPtrArray *taken)
{
    FH_FOR_LAYERS (layer, toolbox->map->root)
        if (layer->node.tag == FH_TAG_TILE_LAYER && g_strcmp0(layer->name, name) == 0 &&
            !g_ptr_array_find((GPtrArray *)taken, layer, NULL))
            return layer;
    return NULL;
}

/* An empty patch for each of the stamp's layers. One layer goes to the current layer; several go
 * to as many selected layers, or else to the layers of their names, which are added if need be. */
static GPtrArray *plan_for(const FhToolbox *toolbox, const FhStamp *stamp)
{
    GPtrArray *plan = fh_plan_new();
    g_autoptr(GPtrArray) selected = fh_toolbox_tile_layers(toolbox, FALSE);
    g_autoptr(GPtrArray) taken = g_ptr_array_new();
    guint count = stamp->layers->len;
    for (guint i = 0; i < count; i++) {
        const char *name = g_array_index(stamp->layers, FhStampLayer, i).name;
        FhLayer *layer = count == 1               ? toolbox->layer
                         : count == selected->len ? selected->pdata[i]
                                                  : layer_named(toolbox, name, taken);
        g_ptr_array_add(taken, layer);
        FhPatch *patch = fh_plan_add(plan, layer, fh_region_new());
        patch->layer_name = g_strdup(name);
        patch->cells = fh_cells_new();
    }
    return plan;
}

/* Each patch gets `region`, or for NULL its own filled cells; those that cannot be made go. */
static GPtrArray *finish_plan(GPtrArray *plan, const FhRegion *region)
{
    for (guint i = plan->len; i-- > 0;) {
        FhPatch *patch = plan->pdata[i];
        g_array_unref(patch->region);
        patch->region = region ? g_array_ref((FhRegion *)region) : fh_region_of_cells(patch->cells);
        if (patch->layer && fh_layer_obstacle(patch->layer))
            g_ptr_array_remove_index(plan, i);
    }
    return plan;
}

static void place_stamp(GPtrArray *plan, const FhMap *map, const FhStamp *stamp, FhCell corner)
{
    for (guint i = 0; i < MIN(plan->len, stamp->layers->len); i++)
        fh_stamp_place(stamp, i, map, corner, ((FhPatch *)plan->pdata[i])->cells);
}

static void add_choices(GArray *choices, const FhMap *map, const FhCells *cells)
{
    g_autoptr(FhRegion) filled = fh_region_of_cells(cells);
    FH_FOR_SPANS (span, filled)
        for (int x = span->x; x < span->x + span->width; x++) {
            guint32 gid = fh_cells_get(cells, x, span->y);
            fh_choices_add(choices, gid, fh_tile_probability(fh_map_tile(map, gid)));
        }
}

static GPtrArray *plan_random(const FhToolbox *toolbox, const FhRegion *region)
{
    GPtrArray *plan = fh_plan_new();
    FhPatch *patch = fh_plan_add(plan, toolbox->layer, g_array_ref((FhRegion *)region));
    patch->choices = g_array_new(FALSE, FALSE, sizeof(FhChoice));
    patch->seed = toolbox->seed;
    for (guint v = 0; v < toolbox->stamps[0]->len; v++) {
        const FhStamp *stamp = toolbox->stamps[0]->pdata[v];
        for (guint i = 0; i < stamp->layers->len; i++)
            add_choices(patch->choices, toolbox->map, fh_stamp_cells(stamp, i));
    }
    return plan;
}

static const FhStamp *variation_at(const FhToolbox *toolbox, FhCell cell)
{
    const GPtrArray *variations = toolbox->stamps[0];
    return variations->pdata[(guint)(fh_chance(cell.x, cell.y, toolbox->seed) * variations->len)];
}

GPtrArray *fh_plan_stamps(FhToolbox *toolbox, const GArray *cells)
{
    if (toolbox->options & FH_OPTION_RANDOM) {
        g_autoptr(FhRegion) region = fh_region_of_list(cells);
        return plan_random(toolbox, region);
    }
    GPtrArray *plan = plan_for(toolbox, fh_toolbox_stamp(toolbox));
    for (guint i = 0; i < cells->len; i++) {
        FhCell cell = g_array_index(cells, FhCell, i);
        const FhStamp *stamp = variation_at(toolbox, cell);
        place_stamp(plan, toolbox->map, stamp, fh_stamp_corner(stamp, toolbox->map, cell));
    }
    return finish_plan(plan, NULL);
}

GPtrArray *fh_plan_paste(FhToolbox *toolbox, const FhStamp *stamp, FhCell corner)
{
    GPtrArray *plan = plan_for(toolbox, stamp);
    place_stamp(plan, toolbox->map, stamp, corner);
    return finish_plan(plan, NULL);
}

/* Blocks of the first variation's size, each with one of the variations. */
static GPtrArray *plan_variations(FhToolbox *toolbox, const FhRegion *region)
{
    const FhStamp *first = fh_toolbox_stamp(toolbox);
    GPtrArray *plan = plan_for(toolbox, first);
    g_autoptr(FhRegion) blocks = fh_region_new();
    FH_FOR_SPANS (span, region) {
        int left = fh_floor_div(span->x, first->width);
        fh_region_add(blocks, left, fh_floor_div(span->y, first->height),
                      fh_floor_div(span->x + span->width - 1, first->width) - left + 1);
    }
    fh_region_tidy(blocks);
    FH_FOR_SPANS (span, blocks)
        for (int x = span->x; x < span->x + span->width; x++) {
            FhCell corner = {x * first->width, span->y * first->height};
            place_stamp(plan, toolbox->map, variation_at(toolbox, corner), corner);
        }
    fh_plan_clip(finish_plan(plan, NULL), toolbox->map, region);
    return plan;
}

static gboolean are_single_tiles(const GPtrArray *variations)
{
    for (guint i = 0; i < variations->len; i++) {
        const FhStamp *stamp = variations->pdata[i];
        if (stamp->width > 1 || stamp->height > 1 || stamp->layers->len > 1)
            return FALSE;
    }
    return TRUE;
}

GPtrArray *fh_plan_fill(FhToolbox *toolbox, const FhRegion *region)
{
    if (!region || fh_region_area(region) > FH_MAX_EDIT_AREA)
        return NULL;
    if (toolbox->options & FH_OPTION_TERRAIN_FILL)
        return fh_terrain_plan_cells(fh_follower_terrain(toolbox), toolbox->layer, region,
                                     toolbox->terrain_color, toolbox->seed);
    gboolean varies = toolbox->stamps[0]->len > 1;
    if ((toolbox->options & FH_OPTION_RANDOM) || (varies && are_single_tiles(toolbox->stamps[0])))
        return plan_random(toolbox, region);
    if (varies)
        return plan_variations(toolbox, region);

    /* The pattern starts at the map's origin, so that neighbouring fills line up. */
    const FhStamp *stamp = fh_toolbox_stamp(toolbox);
    GPtrArray *plan = plan_for(toolbox, stamp);
    for (guint i = 0; i < plan->len; i++) {
        FhPatch *patch = plan->pdata[i];
        fh_cells_free(patch->cells);
        patch->cells = fh_cells_copy(fh_stamp_cells(stamp, i));
        patch->repeat = (FhRect){0, 0, stamp->width, stamp->height};
    }
    return finish_plan(plan, region);
}

GPtrArray *fh_plan_erase(const GPtrArray *layers, const FhRegion *region)
{
    GPtrArray *plan = fh_plan_new();
    for (guint i = 0; i < layers->len; i++)
        fh_plan_add(plan, layers->pdata[i], g_array_ref((FhRegion *)region));
    return plan;
}

static gboolean is_empty(const GPtrArray *plan)
{
    for (guint i = 0; i < plan->len; i++)
        if (((const FhPatch *)plan->pdata[i])->region->len)
            return FALSE;
    return TRUE;
}

void fh_paint(FhToolbox *toolbox, const char *label, GPtrArray *plan)
{
    if (!plan) {
        fh_toolbox_say(toolbox, _("That area is too large to fill. Select a part of it first."));
        return;
    }
    gboolean first = !toolbox->editing;
    fh_plan_clip(plan, toolbox->map, toolbox->region);
    if (first && toolbox->region->len && is_empty(plan))
        fh_toolbox_say(toolbox, _("Only the selected cells change. Esc selects none."));
    fh_gesture_begin(toolbox, label);
    fh_edit_plan(toolbox->history, plan);
    g_ptr_array_unref(plan);
}
