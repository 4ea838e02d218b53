#include "fh-level-card.h"

#include "fh-format.h"
#include "fh-renderer.h"

#include <glib/gi18n.h>

enum {
    PICTURE_WIDTH = 272,
    PICTURE_HEIGHT = 160
};

enum {
    PROP_KIND = 1,
    PROP_TITLE,
    PROP_SUBTITLE,
    PROP_SAMPLE_TITLE,
};

struct _FhLevelCard {
    GtkBox parent;
    GtkActionable *new_button, *sample_button;
    GtkLabel *title, *subtitle;
    GtkPicture *picture;
    GtkWidget *picture_room;
    char *sample; /* until its picture has been asked for */
};

G_DEFINE_FINAL_TYPE(FhLevelCard, fh_level_card, GTK_TYPE_BOX)

static FhPoint spawn_of(const FhMap *map)
{
    FH_FOR_LAYERS (layer, map->root) {
        FH_FOR_OBJECTS (object, &layer->node) {
            if (g_str_equal(fh_object_class(object), "spawn"))
                return (FhPoint){object->x, object->y};
        }
    }
    return (FhPoint){0, 0};
}

static GdkTexture *picture_of(const FhMap *map, int scale)
{
    FhPoint spawn = spawn_of(map);
    FhPoint origin = {
        MAX(0, MIN(spawn.x - PICTURE_WIDTH / 4.0, map->width * map->tile_width - PICTURE_WIDTH)),
        MAX(0,
            MIN(spawn.y - PICTURE_HEIGHT * 0.7, map->height * map->tile_height - PICTURE_HEIGHT))};
    FhRenderOptions options = {.scale = scale, .origin = origin, .hide_shapes = TRUE};
    int width = PICTURE_WIDTH * scale, height = PICTURE_HEIGHT * scale;
    guint32 *pixels = g_new(guint32, (gsize)width * height);
    for (int i = 0; i < width * height; i++)
        pixels[i] = map->background | 0xff000000;

    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (guchar *)pixels, CAIRO_FORMAT_ARGB32, width, height, width * 4);
    g_autoptr(FhRenderer) renderer = fh_renderer_new(map);
    fh_render(renderer, &options, surface, 0, 0);
    cairo_surface_destroy(surface);
    g_autoptr(GBytes) bytes = g_bytes_new_take(pixels, (gsize)width * height * 4);
    return gdk_memory_texture_new(width, height, GDK_MEMORY_DEFAULT, bytes, (gsize)width * 4);
}

typedef struct {
    char *name;
    int scale;
} Request;

static void draw_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    g_autofree Request *request = data;
    g_autofree char *name = request->name;
    g_autoptr(FhMap) map = fh_map_open_built_in(name, NULL);
    g_task_return_pointer(task, map ? picture_of(map, request->scale) : NULL, g_object_unref);
}

static void on_drawn(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(GtkPicture) picture = data;
    g_autoptr(GdkPaintable) texture = g_task_propagate_pointer(G_TASK(result), NULL);
    gtk_picture_set_paintable(picture, texture);
}

static void on_map(FhLevelCard *self)
{
    if (!self->sample)
        return;
    Request request = {g_steal_pointer(&self->sample),
                       gtk_widget_get_scale_factor(GTK_WIDGET(self))};
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_drawn, g_object_ref(self->picture));
    g_task_set_task_data(task, g_memdup2(&request, sizeof request), NULL);
    g_task_run_in_thread(task, draw_in_thread);
}

static void set_kind(FhLevelCard *self, const char *kind)
{
    g_autofree char *starter = g_strconcat("starter/", kind, NULL);
    g_free(self->sample);
    self->sample = g_strconcat("samples/", kind, NULL);
    gtk_actionable_set_action_target(self->new_button, "s", starter);
    gtk_actionable_set_action_target(self->sample_button, "s", self->sample);
    gtk_actionable_set_action_name(self->new_button, "win.new");
    gtk_actionable_set_action_name(self->sample_button, "win.new");
}

static void fh_level_card_set_property(GObject *object, guint id, const GValue *value,
                                       GParamSpec *property)
{
    FhLevelCard *self = FH_LEVEL_CARD(object);
    const char *text = g_value_get_string(value);
    if (id == PROP_KIND) {
        set_kind(self, text);
    } else if (id == PROP_SUBTITLE) {
        gtk_label_set_text(self->subtitle, text);
    } else if (id == PROP_SAMPLE_TITLE) {
        gtk_button_set_label(GTK_BUTTON(self->sample_button), text);
    } else {
        gtk_label_set_text(self->title, text);
        gtk_accessible_update_property(GTK_ACCESSIBLE(self->new_button),
                                       GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
    }
}

static void fh_level_card_finalize(GObject *object)
{
    g_free(FH_LEVEL_CARD(object)->sample);
    G_OBJECT_CLASS(fh_level_card_parent_class)->finalize(object);
}

static void fh_level_card_class_init(FhLevelCardClass *class)
{
    static const char *const names[] = {[PROP_KIND] = "kind",
                                        [PROP_TITLE] = "title",
                                        [PROP_SUBTITLE] = "subtitle",
                                        [PROP_SAMPLE_TITLE] = "sample-title"};
    GObjectClass *object = G_OBJECT_CLASS(class);
    object->set_property = fh_level_card_set_property;
    object->finalize = fh_level_card_finalize;
    for (guint id = PROP_KIND; id < G_N_ELEMENTS(names); id++)
        g_object_class_install_property(
            object, id, g_param_spec_string(names[id], NULL, NULL, NULL, G_PARAM_WRITABLE));

    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget,
                                                "/dev/foothold/Foothold/ui/fh-level-card.ui");
    gtk_widget_class_bind_template_child(widget, FhLevelCard, new_button);
    gtk_widget_class_bind_template_child(widget, FhLevelCard, sample_button);
    gtk_widget_class_bind_template_child(widget, FhLevelCard, title);
    gtk_widget_class_bind_template_child(widget, FhLevelCard, subtitle);
    gtk_widget_class_bind_template_child(widget, FhLevelCard, picture);
    gtk_widget_class_bind_template_child(widget, FhLevelCard, picture_room);
    gtk_widget_class_bind_template_callback(widget, on_map);
}

static void fh_level_card_init(FhLevelCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_widget_set_size_request(self->picture_room, PICTURE_WIDTH, PICTURE_HEIGHT);
}
