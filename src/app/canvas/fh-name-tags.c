/* The names over objects: of the selected ones, or of all that are in view. */
#include "fh-canvas-private.h"

#include <math.h>

enum {
    MAX_TAGS = 200, /* more than this cannot be read */
    MAX_WIDTH = 180,
    PADDING = 4,
    GAP = 9,
};

typedef struct {
    FhCanvas *canvas;
    GtkSnapshot *snapshot;
    FhViewport viewport;
    PangoLayout *layout;
    graphene_rect_t taken[MAX_TAGS];
    guint count, tries;
} Tags;

static gboolean is_full(const Tags *tags)
{
    return tags->count == MAX_TAGS || tags->tries > 2 * MAX_TAGS;
}

static gboolean take_room(Tags *tags, graphene_rect_t box)
{
    for (guint i = 0; i < tags->count; i++)
        if (graphene_rect_intersection(&tags->taken[i], &box, NULL))
            return FALSE;
    tags->taken[tags->count++] = box;
    return TRUE;
}

static void draw_tag(Tags *tags, graphene_rect_t box)
{
    GskRoundedRect outline;
    gsk_rounded_rect_init_from_rect(&outline, &box, PADDING);
    gtk_snapshot_push_rounded_clip(tags->snapshot, &outline);
    gtk_snapshot_append_color(tags->snapshot, &(GdkRGBA){0.1F, 0.1F, 0.12F, 0.85F}, &box);
    gtk_snapshot_pop(tags->snapshot);
    gtk_snapshot_save(tags->snapshot);
    gtk_snapshot_translate(tags->snapshot,
                           &GRAPHENE_POINT_INIT(box.origin.x + PADDING, box.origin.y + 1));
    gtk_snapshot_append_layout(tags->snapshot, tags->layout, &(GdkRGBA){1, 1, 1, 1});
    gtk_snapshot_restore(tags->snapshot);
}

static void add_tag(Tags *tags, const FhObject *object, FhPoint shift)
{
    const char *name = *fh_object_name(object) ? fh_object_name(object) : fh_object_class(object);
    if (!*name || !object->visible)
        return;
    const FhViewport *view = &tags->viewport;
    FhBounds reach = fh_render_object_reach(tags->canvas->map, object);
    /* A pin stops growing with the zoom. */
    if (object->shape == FH_SHAPE_POINT && view->zoom > 1)
        reach.top = reach.bottom - (reach.bottom - reach.top) / view->zoom;
    double x = ((reach.left + reach.right) / 2 + shift.x - view->origin.x) * view->zoom;
    double y = (reach.top + shift.y - view->origin.y) * view->zoom - GAP;
    if (x < -MAX_WIDTH || x > view->width + MAX_WIDTH || y < 0 || y > view->height + MAX_WIDTH)
        return;
    int width, height;
    tags->tries++;
    pango_layout_set_text(tags->layout, name, -1);
    pango_layout_get_pixel_size(tags->layout, &width, &height);
    graphene_rect_t box =
        GRAPHENE_RECT_INIT((float)floor(x - width / 2.0) - PADDING, (float)floor(y - height - 2),
                           (float)width + 2 * PADDING, (float)height + 2);
    if (take_room(tags, box))
        draw_tag(tags, box);
}

static void add_layer(Tags *tags, const FhLayer *layer)
{
    FhPoint shift = fh_canvas_layer_shift(tags->canvas, layer);
    FhBounds seen = fh_affine_bounds(fh_affine_translation(-shift.x, -shift.y),
                                     fh_viewport_bounds(&tags->viewport));
    g_autoptr(GPtrArray) objects = fh_renderer_objects_in(tags->canvas->renderer, layer, seen);
    for (guint i = 0; objects->len <= 2 * MAX_TAGS && i < objects->len && !is_full(tags); i++)
        add_tag(tags, objects->pdata[i], shift);
}

void fh_canvas_snapshot_names(FhCanvas *self, GtkSnapshot *snapshot)
{
    const guint most_selected = 20;
    const GPtrArray *selected = fh_toolbox_objects(self->toolbox);
    gboolean all = fh_canvas_toggle(self, "show-names");
    if (!all && (selected->len == 0 || selected->len > most_selected))
        return;
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), NULL);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_scale_new(PANGO_SCALE_SMALL));
    pango_layout_set_attributes(layout, attributes);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    pango_layout_set_auto_dir(layout, FALSE);
    pango_layout_set_width(layout, MAX_WIDTH * PANGO_SCALE);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);

    Tags tags = {self, snapshot, fh_canvas_viewport(self), .layout = layout};
    for (guint i = 0; selected->len <= most_selected && i < selected->len; i++) {
        const FhObject *object = selected->pdata[i];
        add_tag(&tags, object, fh_canvas_layer_shift(self, fh_node_as_layer(object->node.parent)));
    }
    FH_FOR_LAYERS (layer, self->map->root)
        if (all && layer->node.tag == FH_TAG_OBJECT_LAYER && fh_layer_look(layer).visible)
            add_layer(&tags, layer);
}
