/* Commands on the selected objects. */
#include "fh-commands.h"
#include "fh-object-picking.h"

void fh_run_duplicate(FhToolbox *toolbox, int argument)
{
    if (!fh_may_change_objects(toolbox))
        return;
    g_autoptr(GPtrArray) copies = fh_edit_duplicate_objects(toolbox->history, toolbox->objects);
    fh_toolbox_select_objects(toolbox, copies);
}

void fh_run_order(FhToolbox *toolbox, int order)
{
    if (!fh_object_layer(toolbox->objects->pdata[0])->in_index_order) {
        fh_toolbox_say(toolbox, _("This layer draws its objects from the top down. To order them "
                                  "yourself, change its draw order in the inspector."));
        return;
    }
    if (!fh_may_change_objects(toolbox))
        return;
    g_autoptr(GPtrArray) objects = g_ptr_array_copy(toolbox->objects, NULL, NULL);
    fh_toolbox_select_objects(toolbox, NULL);
    fh_edit_order_objects(toolbox->history, objects, (FhOrder)order);
    fh_toolbox_select_objects(toolbox, objects);
}

gboolean fh_has_instances(const FhToolbox *toolbox, int argument)
{
    for (guint i = 0; i < toolbox->objects->len; i++)
        if (((const FhObject *)toolbox->objects->pdata[i])->template_object)
            return TRUE;
    return FALSE;
}

void fh_run_detach(FhToolbox *toolbox, int argument)
{
    if (fh_may_change_objects(toolbox))
        fh_edit_detach_objects(toolbox->history, toolbox->objects);
}

gboolean fh_can_switch_closed(const FhToolbox *toolbox, int argument)
{
    if (toolbox->objects->len != 1 || !fh_object_has_points(toolbox->objects->pdata[0]))
        return FALSE;
    g_autoptr(GArray) points = fh_object_points(toolbox->objects->pdata[0]);
    return points->len >= 3;
}

void fh_run_switch_closed(FhToolbox *toolbox, int argument)
{
    FhObject *object = toolbox->objects->pdata[0];
    if (!fh_may_change_objects(toolbox))
        return;
    gboolean closes = object->shape == FH_SHAPE_POLYLINE;
    fh_history_begin(toolbox->history, closes ? _("Close a path") : _("Open a polygon"));
    FhNode *old = fh_edit_own_shape(toolbox->history, object);
    fh_edit_insert(toolbox->history, &object->node,
                   fh_node_add(NULL, closes ? FH_TAG_POLYGON : FH_TAG_POLYLINE, "points",
                               fh_node_get(old, "points"), NULL),
                   old);
    fh_edit_remove(toolbox->history, old);
    fh_history_commit(toolbox->history);
}
