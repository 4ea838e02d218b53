/* Drags the selected layers' offsets. */
#include "fh-draw.h"
#include "fh-layer-edits.h"
#include "fh-object-picking.h"
#include "fh-tools.h"

static const char *obstacle_of(const FhToolbox *toolbox)
{
    return toolbox->layer ? fh_layer_obstacle(toolbox->layer)
                          : _("This map has no layers. Add one in the layer list.");
}

static gboolean may_start(FhToolbox *toolbox)
{
    if (obstacle_of(toolbox))
        fh_toolbox_say(toolbox, obstacle_of(toolbox));
    return !obstacle_of(toolbox);
}

static void move_layers(FhToolbox *toolbox, FhPoint way)
{
    g_autoptr(GPtrArray) layers = fh_layers_outermost(toolbox->map, toolbox->layers);
    for (guint i = 0; i < layers->len; i++) {
        FhLayer *layer = layers->pdata[i];
        if (!fh_layer_look(layer).locked)
            fh_edit_layer_offset(toolbox->history, layer, fh_point_plus(layer->own.offset, way));
    }
}

static gboolean press(FhToolbox *toolbox, gpointer state, int clicks)
{
    return toolbox->button == FH_BUTTON_LEFT && may_start(toolbox);
}

static void drag(FhToolbox *toolbox, gpointer state)
{
    if (!toolbox->dragged)
        return;
    fh_gesture_restart(toolbox, _("Offset layers"));
    FhPoint origin = fh_affine_apply(fh_map_projection(toolbox->map), (FhPoint){0, 0});
    if (fh_map_is_staggered(toolbox->map))
        origin = fh_cell_center(toolbox->map, 0, 0);
    move_layers(toolbox,
                fh_snapped_drag(toolbox, NULL, fh_point_plus(origin, toolbox->layer->own.offset)));
}

static gboolean key(FhToolbox *toolbox, gpointer state, FhToolKey pressed)
{
    FhPoint way = fh_key_nudge(toolbox, pressed);
    if ((way.x == 0 && way.y == 0) || !may_start(toolbox))
        return FALSE;
    fh_gesture_begin(toolbox, _("Offset layers"));
    move_layers(toolbox, way);
    fh_gesture_commit(toolbox);
    return TRUE;
}

static void draw(FhToolbox *toolbox, gpointer state)
{
    toolbox->scene.cursor = "move";
    toolbox->scene.hint = _("Drag to offset the selected layers. Ctrl turns snapping on or off.");
    if (obstacle_of(toolbox))
        fh_draw_refusal(toolbox, obstacle_of(toolbox));
}

const FhToolClass fh_offset_tool = {
    .only_moves = TRUE, .press = press, .drag = drag, .key = key, .draw = draw};
