/* The three tools that select cells. Dragging from inside the selection moves its tiles. */
#include "fh-draw.h"
#include "fh-flood.h"
#include "fh-painting.h"
#include "fh-tools.h"

enum {
    RECTANGLE,
    WAND,
    SAME_TILE
};

/* Presses of the arrow keys in a row are one move, which is made afresh at each. */
typedef struct {
    FhRegion *from, *to; /* the selection before the first, and after the last */
    GPtrArray *layers;
    FhCell way;
    guint key; /* of its step in the history */
} Nudges;

typedef struct {
    FhToolbox *toolbox;
    FhRegion *lifted; /* the selection as it was, while its tiles are being moved */
    FhCell moved_to;
    guint moved_with;
    guint held; /* the modifiers that chose the operation, until they are let go */
    Nudges nudges;
} Selecting;

static void forget_nudges(Nudges *nudges)
{
    g_clear_pointer(&nudges->from, g_array_unref);
    g_clear_pointer(&nudges->to, g_array_unref);
    g_clear_pointer(&nudges->layers, g_ptr_array_unref);
}

static FhRegionOp op_for(guint modifiers)
{
    gboolean adds = (modifiers & FH_SHIFT) != 0, subtracts = (modifiers & FH_CTRL) != 0;
    return adds && subtracts ? FH_REGION_INTERSECT
           : adds            ? FH_REGION_ADD
           : subtracts       ? FH_REGION_SUBTRACT
                             : FH_REGION_REPLACE;
}

static gboolean would_move(const FhToolbox *toolbox)
{
    FhCell cell = fh_toolbox_cell(toolbox);
    return op_for(toolbox->modifiers) == FH_REGION_REPLACE &&
           fh_region_contains(toolbox->region, cell.x, cell.y);
}

static gboolean has_cells(const FhToolbox *toolbox)
{
    return toolbox->layer && toolbox->layer->cells;
}

static void move_tiles(FhToolbox *toolbox, const FhRegion *region, FhCell from, FhCell to,
                       gboolean copy)
{
    const FhMap *map = toolbox->map;
    g_autoptr(GPtrArray) layers = fh_toolbox_tile_layers(toolbox, TRUE);
    for (guint i = 0; i < layers->len; i++) {
        FhLayer *layer = layers->pdata[i];
        g_autoptr(FhRegion) taken = fh_region_in_use(region, layer->cells);
        g_autoptr(FhCells) cells = fh_cells_new();
        fh_grid_carry_cells(map, layer->cells, taken, from, to, cells);
        fh_edit_lay_over(toolbox->history, layer, copy ? NULL : taken, cells, fh_grid_limits(map));
    }
    g_autoptr(FhRegion) moved = fh_grid_carry_region(map, region, from, to);
    fh_toolbox_select_region(toolbox, FH_REGION_REPLACE, moved);
}

static gboolean press(FhToolbox *toolbox, gpointer state, int clicks)
{
    Selecting *selecting = state;
    if (toolbox->button == FH_BUTTON_RIGHT || !has_cells(toolbox))
        return FALSE;
    forget_nudges(&selecting->nudges);
    *selecting = (Selecting){toolbox, would_move(toolbox) ? g_array_ref(toolbox->region) : NULL,
                             fh_toolbox_cell(toolbox), .held = toolbox->modifiers};
    return TRUE;
}

static void drag(FhToolbox *toolbox, gpointer state)
{
    Selecting *selecting = state;
    FhCell cell = fh_toolbox_cell(toolbox);
    guint copy = toolbox->modifiers & FH_ALT;
    selecting->held &= toolbox->modifiers;
    if (!selecting->lifted || (fh_cell_equal(cell, selecting->moved_to) &&
                               (!toolbox->editing || copy == selecting->moved_with)))
        return;
    if (!fh_paint_may_start(toolbox, FH_NEEDS_LAYER)) {
        fh_toolbox_reset_tool(toolbox);
        return;
    }
    selecting->moved_to = cell;
    selecting->moved_with = copy;
    fh_gesture_restart(toolbox, _("Move tiles"));
    move_tiles(toolbox, selecting->lifted, fh_toolbox_cell_at(toolbox, toolbox->pressed_at), cell,
               copy != 0);
}

static FhRegion *dragged_region(const FhToolbox *toolbox, const Selecting *selecting)
{
    guint shaping = toolbox->modifiers & ~selecting->held;
    FhRect rect = fh_dragged_rect(toolbox, (shaping & FH_SHIFT) != 0, (shaping & FH_CTRL) != 0);
    return fh_region_of_rect(fh_rect_intersect(rect, fh_grid_limits(toolbox->map)));
}

static FhRegion *chosen_region(FhToolbox *toolbox, const Selecting *selecting)
{
    FhCell cell = fh_toolbox_cell(toolbox);
    const FhCells *cells = toolbox->layer->cells;
    FhRect extent = fh_follower_extent(toolbox);
    int variant = toolbox->tool->behaviour->variant;
    if (variant == WAND)
        return fh_flood(toolbox->map, cells, cell, extent);
    if (variant == SAME_TILE && fh_rect_contains(extent, cell.x, cell.y))
        return fh_region_of_gid(cells, fh_cells_get(cells, cell.x, cell.y), extent);
    gboolean clears = !toolbox->dragged && op_for(toolbox->pressed_modifiers) == FH_REGION_REPLACE;
    return variant == RECTANGLE && !clears ? dragged_region(toolbox, selecting) : fh_region_new();
}

static void release(FhToolbox *toolbox, gpointer state)
{
    Selecting *selecting = state;
    g_clear_pointer(&selecting->lifted, g_array_unref);
    if (toolbox->editing)
        return;
    g_autoptr(FhRegion) region = chosen_region(toolbox, selecting);
    if (region)
        fh_toolbox_select_region(toolbox, op_for(toolbox->pressed_modifiers), region);
    else
        fh_toolbox_say(toolbox, _("That area is too large for the wand. Select a rectangle."));
}

static gboolean goes_on(const FhToolbox *toolbox, const Nudges *nudges, const GPtrArray *layers)
{
    return nudges->to == toolbox->region && fh_history_ends_with(toolbox->history, nudges->key) &&
           nudges->layers->len == layers->len &&
           memcmp(nudges->layers->pdata, layers->pdata, layers->len * sizeof(gpointer)) == 0;
}

static gboolean nudge(FhToolbox *toolbox, gpointer state, FhToolKey pressed)
{
    FhPoint step = fh_key_step(pressed);
    if ((step.x == 0 && step.y == 0) || !toolbox->region->len)
        return FALSE;
    if (!fh_paint_may_start(toolbox, FH_NEEDS_LAYER))
        return TRUE;
    Nudges *nudges = &((Selecting *)state)->nudges;
    g_autoptr(GPtrArray) layers = fh_toolbox_tile_layers(toolbox, TRUE);
    gboolean continues = goes_on(toolbox, nudges, layers);
    FhRegion *region = g_array_ref(continues ? nudges->from : toolbox->region);
    FhCell way = continues ? nudges->way : (FhCell){0, 0};
    way = (FhCell){way.x + (int)step.x, way.y + (int)step.y};
    guint key = continues ? nudges->key : g_random_int() | 1;
    forget_nudges(nudges);
    if (continues)
        fh_history_undo(toolbox->history);

    FhRect bounds = fh_region_bounds(region);
    fh_history_begin(toolbox->history, _("Move tiles"));
    move_tiles(toolbox, region, (FhCell){bounds.x, bounds.y},
               (FhCell){bounds.x + way.x, bounds.y + way.y}, FALSE);
    fh_history_commit_merging(toolbox->history, key);
    *nudges = (Nudges){region, g_array_ref(toolbox->region), g_steal_pointer(&layers), way, key};
    return TRUE;
}

static void draw(FhToolbox *toolbox, gpointer state)
{
    const Selecting *selecting = state;
    gboolean dragging = toolbox->button == FH_BUTTON_LEFT;
    if (dragging ? selecting->lifted != NULL : toolbox->hovering && would_move(toolbox)) {
        toolbox->scene.cursor = "move";
        toolbox->scene.hint = _("Drag to move these tiles. Alt leaves a copy behind.");
        return;
    }
    toolbox->scene.cursor = "crosshair";
    toolbox->scene.hint = _("Shift adds to the selection, Ctrl subtracts, and both intersect.");
    if (dragging && toolbox->tool->behaviour->variant == RECTANGLE) {
        g_autoptr(FhRegion) region = dragged_region(toolbox, selecting);
        fh_draw_region(toolbox, toolbox->layer, region, FH_PATH_BRUSH);
        fh_draw_region_edge(toolbox, toolbox->layer, region, FH_PATH_DRAFT);
    } else {
        fh_draw_cell(toolbox, FH_PATH_BRUSH);
    }
}

/* A move that is taken back takes the selection back with it. */
static void clear(gpointer state)
{
    Selecting *selecting = state;
    g_autoptr(FhRegion) lifted = selecting->lifted;
    forget_nudges(&selecting->nudges);
    if (lifted && !selecting->toolbox->editing)
        fh_toolbox_select_region(selecting->toolbox, FH_REGION_REPLACE, lifted);
}

#define SELECTING_TOOL(kind)                                                                       \
    {                                                                                              \
        .state_size = sizeof(Selecting), .variant = (kind), .press = press, .drag = drag,          \
        .release = release, .key = nudge, .draw = draw, .clear = clear                             \
    }

const FhToolClass fh_select_rectangle_tool = SELECTING_TOOL(RECTANGLE);
const FhToolClass fh_wand_tool = SELECTING_TOOL(WAND);
const FhToolClass fh_select_same_tool = SELECTING_TOOL(SAME_TILE);
