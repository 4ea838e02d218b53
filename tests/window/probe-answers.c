#include "probe-answers.h"

#include "fh-canvas.h"
#include "fh-catalog.h"
#include "fh-geometry.h"
#include "fh-page.h"
#include "fh-player.h"
#include "fh-window.h"

#include <gdk/x11/gdkx.h>

static int live_editors; /* of those that have been in front */

/* During one answer. */
static json_object *request;
static const GdkSurface *located_surface;

static void put_text(json_object *object, const char *key, const char *text)
{
    json_object_object_add(object, key, json_object_new_string(text ? text : ""));
}

static void put_number(json_object *object, const char *key, double number)
{
    json_object_object_add(object, key, json_object_new_double(number));
}

static void put_flag(json_object *object, const char *key, gboolean flag)
{
    json_object_object_add(object, key, json_object_new_boolean(flag));
}

static char *text_property(GtkWidget *widget, const char *name)
{
    GParamSpec *property = g_object_class_find_property(G_OBJECT_GET_CLASS(widget), name);
    char *text = NULL;
    if (property && property->value_type == G_TYPE_STRING && (property->flags & G_PARAM_READABLE))
        g_object_get(widget, name, &text, NULL);
    return text;
}

static char *shown_text(GtkWidget *widget)
{
    if (GTK_IS_LABEL(widget))
        return g_strdup(gtk_label_get_text(GTK_LABEL(widget)));
    char *text = text_property(widget, "text");
    return text ? text : text_property(widget, "title");
}

static char *accessible_name(GtkWidget *widget)
{
    /* GTK has no getter, but this gives the value whenever it is not the one expected. */
    GtkAccessible *accessible = GTK_ACCESSIBLE(widget);
    if (gtk_test_accessible_has_property(accessible, GTK_ACCESSIBLE_PROPERTY_LABEL))
        return gtk_test_accessible_check_property(accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, "\n");
    /* Newer versions name a button through a relation to its label. */
    return GTK_IS_BUTTON(widget) ? g_strdup(gtk_button_get_label(GTK_BUTTON(widget))) : NULL;
}

/* That of the command that it runs. */
static char *shortcut_of(GtkWidget *widget)
{
    g_autofree char *name = GTK_IS_ACTIONABLE(widget) ? text_property(widget, "action-name") : NULL;
    if (!name)
        return NULL;
    g_autofree char *action = g_action_print_detailed_name(
        name, gtk_actionable_get_action_target_value(GTK_ACTIONABLE(widget)));
    const FhCatalogEntry *entry = fh_catalog();
    while (entry->action && !g_str_equal(entry->action, action))
        entry++;
    return fh_shortcut_label(entry->shortcuts);
}

static FhPoint corner_on_screen(GdkSurface *surface)
{
    static int x, y;
    if (surface != located_surface) {
        Display *display = gdk_x11_display_get_xdisplay(gdk_surface_get_display(surface));
        Window child;
        XTranslateCoordinates(display, gdk_x11_surface_get_xid(surface), DefaultRootWindow(display),
                              0, 0, &x, &y, &child);
        located_surface = surface;
    }
    return (FhPoint){x, y};
}

static void put_place(json_object *object, GtkWidget *widget)
{
    GtkNative *native = gtk_widget_get_native(widget);
    graphene_rect_t bounds = {0};
    double x, y;
    gtk_native_get_surface_transform(native, &x, &y);
    if (!gtk_widget_compute_bounds(widget, GTK_WIDGET(native), &bounds))
        return;
    GdkSurface *surface = gtk_native_get_surface(native);
    FhPoint corner = corner_on_screen(surface);
    int scale = gdk_surface_get_scale_factor(surface);
    put_number(object, "xid", (double)gdk_x11_surface_get_xid(surface));
    put_number(object, "scale", scale);
    put_number(object, "x", corner.x + (x + bounds.origin.x) * scale);
    put_number(object, "y", corner.y + (y + bounds.origin.y) * scale);
    put_number(object, "width", bounds.size.width * scale);
    put_number(object, "height", bounds.size.height * scale);
}

static void list_widgets(json_object *list, GtkWidget *widget, int parent)
{
    if (!gtk_widget_get_mapped(widget))
        return;
    json_object *object = json_object_new_object();
    g_autofree char *name = accessible_name(widget);
    g_autofree char *text = shown_text(widget);
    g_autofree char *shortcut = shortcut_of(widget);
    GtkStateFlags state = gtk_widget_get_state_flags(widget);
    put_text(object, "type", G_OBJECT_TYPE_NAME(widget));
    put_text(object, "id", gtk_buildable_get_buildable_id(GTK_BUILDABLE(widget)));
    put_number(object, "address", (double)GPOINTER_TO_SIZE(widget));
    put_text(object, "name", name);
    put_text(object, "text", text);
    put_text(object, "tooltip", gtk_widget_get_tooltip_text(widget));
    put_text(object, "shortcut", shortcut);
    put_flag(object, "sensitive", gtk_widget_is_sensitive(widget));
    put_flag(object, "checked", (state & GTK_STATE_FLAG_CHECKED) != 0);
    put_flag(object, "selected", (state & GTK_STATE_FLAG_SELECTED) != 0);
    put_flag(object, "takes_drop", (state & GTK_STATE_FLAG_DROP_ACTIVE) != 0);
    put_flag(object, "focused", gtk_widget_is_focus(widget));
    put_number(object, "parent", parent);
    put_place(object, widget);
    int index = (int)json_object_array_length(list);
    json_object_array_add(list, object);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        list_widgets(list, child, index);
}

GtkWindow *fh_probe_front_window(void)
{
    GListModel *windows = gtk_window_get_toplevels();
    for (guint i = g_list_model_get_n_items(windows); i-- > 0;) {
        g_autoptr(GtkWindow) window = g_list_model_get_item(windows, i);
        if (gtk_widget_get_visible(GTK_WIDGET(window)))
            return window;
    }
    return NULL;
}

GtkWidget *fh_probe_main_window(void)
{
    GListModel *windows = gtk_window_get_toplevels();
    for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
        g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i);
        if (FH_IS_WINDOW(window))
            return window;
    }
    return NULL;
}

static GtkWidget *find_showing(GtkWidget *widget, GType type)
{
    if (!gtk_widget_get_mapped(widget))
        return NULL;
    GtkWidget *found = G_TYPE_CHECK_INSTANCE_TYPE(widget, type) ? widget : NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = find_showing(child, type);
    return found;
}

static void count_freed_editor(gpointer unused)
{
    live_editors--;
}

static FhEditor *front_editor(void)
{
    GtkWidget *page = find_showing(fh_probe_main_window(), FH_TYPE_PAGE);
    FhEditor *editor = page ? fh_page_editor(FH_PAGE(page)) : NULL;
    if (editor && !g_object_get_data(G_OBJECT(editor), "probe-seen")) {
        g_object_set_data_full(G_OBJECT(editor), "probe-seen", editor, count_freed_editor);
        live_editors++;
    }
    return editor;
}

static const char *text_argument(const char *key)
{
    return json_object_get_string(json_object_object_get(request, key));
}

static int number_argument(const char *key)
{
    return json_object_get_int(json_object_object_get(request, key));
}

static void put_actions(json_object *reply, const char *prefix, GActionGroup *group)
{
    g_auto(GStrv) names = g_action_group_list_actions(group);
    for (char **name = names; *name; name++) {
        g_autofree char *full = g_strconcat(prefix, *name, NULL);
        g_autoptr(GVariant) state = g_action_group_get_action_state(group, *name);
        g_autofree char *text = state ? g_variant_print(state, FALSE) : NULL;
        json_object *action = json_object_new_object();
        put_flag(action, "enabled", g_action_group_get_action_enabled(group, *name));
        put_text(action, "state", text);
        json_object_object_add(reply, full, action);
    }
}

/* Those that were held in the tick that was played last. */
static guint played_keys(FhEditor *editor)
{
    if (!fh_editor_is_on(editor, "play"))
        return 0;
    g_autoptr(FhPlayer) player = fh_player_get(editor);
    const FhSession *session = fh_player_session(player);
    return session ? fh_session_moments(session)[fh_session_tick(session)].keys : 0;
}

static void put_editor(json_object *reply, FhEditor *editor)
{
    const FhMap *map = fh_editor_map(editor);
    const FhToolbox *toolbox = fh_editor_toolbox(editor);
    const FhLayer *layer = fh_toolbox_layer(toolbox);
    int x = number_argument("x"), y = number_argument("y");
    FhPoint center = fh_cell_center(map, x, y);
    put_text(reply, "path", map->document->path);
    put_flag(reply, "modified", fh_editor_is_modified(editor));
    put_text(reply, "undo", fh_history_undo_label(fh_editor_history(editor)));
    put_text(reply, "tool", fh_toolbox_tool(toolbox)->id);
    put_text(reply, "layer", layer ? layer->name : NULL);
    put_number(reply, "selected_objects", fh_toolbox_objects(toolbox)->len);
    if (fh_toolbox_objects(toolbox)->len) {
        const FhObject *first = fh_toolbox_objects(toolbox)->pdata[0];
        put_number(reply, "object_x", first->x);
        put_number(reply, "object_y", first->y);
    }
    put_number(reply, "played_keys", played_keys(editor));
    put_number(reply, "gid", layer && layer->cells ? fh_cells_get(layer->cells, x, y) : 0);
    put_number(reply, "cell_x", center.x + (layer ? fh_layer_look(layer).offset.x : 0));
    put_number(reply, "cell_y", center.y + (layer ? fh_layer_look(layer).offset.y : 0));

    GtkWidget *canvas = find_showing(fh_probe_main_window(), FH_TYPE_CANVAS);
    if (!canvas)
        return;
    FhViewport viewport = fh_canvas_viewport(FH_CANVAS(canvas));
    put_place(reply, canvas);
    put_number(reply, "origin_x", viewport.origin.x);
    put_number(reply, "origin_y", viewport.origin.y);
    put_number(reply, "zoom", viewport.zoom);
}

static void put_property(json_object *reply)
{
    GtkWidget *widget =
        find_showing(fh_probe_main_window(), g_type_from_name(text_argument("type")));
    if (!widget)
        return;
    g_auto(GValue) value = G_VALUE_INIT;
    g_object_get_property(G_OBJECT(widget), text_argument("name"), &value);
    g_autofree char *contents = g_strdup_value_contents(&value);
    put_text(reply, "value", G_VALUE_HOLDS_STRING(&value) ? g_value_get_string(&value) : contents);
}

static void activate(json_object *reply)
{
    const char *text = text_argument("target");
    g_autoptr(GVariant) target = text ? g_variant_parse(NULL, text, NULL, NULL, NULL) : NULL;
    put_flag(
        reply, "found",
        gtk_widget_activate_action_variant(fh_probe_main_window(), text_argument("name"), target));
}

void fh_probe_answer(json_object *question, json_object *reply)
{
    request = question;
    located_surface = NULL;
    const char *kind = text_argument("ask");
    FhEditor *editor = front_editor();
    if (g_str_equal(kind, "widgets")) {
        json_object *list = json_object_new_array();
        list_widgets(list,
                     number_argument("main") ? fh_probe_main_window()
                                             : GTK_WIDGET(fh_probe_front_window()),
                     -1);
        json_object_object_add(reply, "widgets", list);
    } else if (g_str_equal(kind, "window")) {
        put_number(reply, "live_editors", live_editors);
        put_flag(reply, "active", gtk_window_is_active(fh_probe_front_window()));
        put_text(reply, "title", gtk_window_get_title(GTK_WINDOW(fh_probe_main_window())));
    } else if (g_str_equal(kind, "actions")) {
        put_actions(reply, "win.", G_ACTION_GROUP(fh_probe_main_window()));
        if (editor)
            put_actions(reply, "map.", G_ACTION_GROUP(fh_editor_actions(editor)));
    } else if (g_str_equal(kind, "editor") && editor) {
        put_editor(reply, editor);
    } else if (g_str_equal(kind, "property")) {
        put_property(reply);
    } else if (g_str_equal(kind, "activate")) {
        activate(reply);
    } else if (g_str_equal(kind, "copy")) {
        gdk_clipboard_set_text(gdk_display_get_clipboard(gdk_display_get_default()),
                               text_argument("text"));
    }
}
