/* Lists the map's objects, hidden ones too, and goes to the one that is chosen. */
#include "fh-picker.h"
#include "fh-plane.h"
#include "fh-window-private.h"

#include <glib/gi18n.h>

static GPtrArray *list_objects(const FhMap *map)
{
    GPtrArray *objects = g_ptr_array_new();
    FH_FOR_LAYERS (layer, map->root)
        FH_FOR_CHILDREN_OF_KIND (node, &layer->node, FH_TAG_OBJECT)
            g_ptr_array_add(objects, node);
    return objects;
}

/* By its place in the list, since the objects of old maps have no ids. */
static void on_picked(GtkWindow *window, GVariant *place)
{
    FhPage *page = fh_window_page(FH_WINDOW(window));
    if (!page)
        return;
    FhEditor *editor = fh_page_editor(page);
    g_autoptr(GPtrArray) objects = list_objects(fh_editor_map(editor));
    if (g_variant_get_uint32(place) >= objects->len)
        return;
    FhObject *object = objects->pdata[g_variant_get_uint32(place)];
    fh_toolbox_select_object(fh_editor_toolbox(editor), object);
    fh_toolbox_set_tool(fh_editor_toolbox(editor), "select-objects");
    FhPoint offset = fh_layer_look(fh_node_as_layer(object->node.parent)).offset;
    fh_editor_reveal(editor, fh_affine_bounds(fh_affine_translation(offset.x, offset.y),
                                              fh_object_bounds(fh_editor_map(editor), object)));
}

void fh_window_find_object(FhWindow *self)
{
    FhPicker *picker = fh_picker_new(GTK_WINDOW(self), _("Find Object"), on_picked);
    fh_picker_set_advice(picker,
                         _("This map has no objects yet. Place one from the Objects panel."));
    g_autoptr(GPtrArray) objects =
        list_objects(fh_editor_map(fh_page_editor(fh_window_page(self))));
    for (guint i = 0; i < objects->len; i++) {
        const FhObject *object = objects->pdata[i];
        g_autoptr(GString) title = g_string_new(NULL);
        const char *parts[] = {fh_object_name(object), fh_object_class(object)};
        for (gsize n = 0; n < G_N_ELEMENTS(parts); n++)
            if (*parts[n])
                g_string_append_printf(title, "%s · ", parts[n]);
        g_string_append_printf(title, object->visible ? _("Object %d") : _("Object %d, hidden"),
                               fh_node_int(&object->node, "id", 0));
        fh_picker_add(picker, title->str, fh_node_as_layer(object->node.parent)->name,
                      g_variant_new_uint32(i));
    }
    gtk_window_present(GTK_WINDOW(picker));
}
