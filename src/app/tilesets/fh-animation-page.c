#include "fh-animation-page.h"

#include "fh-frame-row.h"
#include "fh-tile-edits.h"
#include "fh-tile-parts.h"

#include <glib/gi18n.h>

enum {
    QUICKEST_REDRAW_MS = 16,
    BADGE_SIDE = 14,
};

struct _FhAnimationPage {
    FhJobPage parent;
    GtkDrawingArea *preview;
    GtkLabel *title, *summary;
    GtkWidget *animate, *remove, *advice;
    GtkToggleButton *adding;
    GtkSpinButton *pace;
    GtkListView *list;
    GtkStringList *places; /* an empty string for each frame */
    GArray *frames;
    gint64 tile_id; /* or -1 */
    guint timer;
};

G_DEFINE_FINAL_TYPE(FhAnimationPage, fh_animation_page, FH_TYPE_JOB_PAGE)

static const FhTile *target(FhAnimationPage *self)
{
    const FhTileset *tileset = fh_tile_grid_tileset(fh_job_grid(self));
    return tileset && self->tile_id >= 0 ? fh_tileset_tile(tileset, (guint32)self->tile_id) : NULL;
}

static FhFrame *frame_at(FhAnimationPage *self, guint index)
{
    return &g_array_index(self->frames, FhFrame, index);
}

const GArray *fh_animation_page_frames(FhAnimationPage *self)
{
    return self->frames;
}

static void store_frames(FhAnimationPage *self, guint key)
{
    const FhTile *tile = target(self);
    if (!tile || !fh_job_is_listening(self))
        return;
    FhHistory *history = fh_panel_begin(fh_job_editor(self), _("Change an animation"));
    fh_edit_tile_frames(history, tile->tileset, tile->id, (FhFrame *)self->frames->data,
                        self->frames->len);
    fh_history_commit_merging(history, key);
}

void fh_animation_page_time_frame(FhAnimationPage *self, guint index, int duration_ms, guint key)
{
    frame_at(self, index)->duration_ms = duration_ms;
    store_frames(self, key);
}

void fh_animation_page_draft(FhAnimationPage *self, FhDraft *draft, GtkSpinButton *field,
                             guint first, guint count)
{
    const FhTile *tile = target(self);
    FhTileset *tileset = tile ? fh_draft_node(draft, tile->tileset) : NULL;
    double duration;
    if (!tileset || !fh_typed_number(field, &duration))
        return;
    g_autoptr(GArray) frames = g_array_copy(self->frames);
    for (guint i = first; i < MIN(first + count, frames->len); i++)
        g_array_index(frames, FhFrame, i).duration_ms = (int)duration;
    fh_edit_tile_frames(fh_draft_history(draft), tileset, tile->id, (FhFrame *)frames->data,
                        frames->len);
}

static void draft_pace(gpointer page, FhDraft *draft)
{
    FhAnimationPage *self = page;
    fh_animation_page_draft(self, draft, self->pace, 0, self->frames->len);
}

void fh_animation_page_move_frame(FhAnimationPage *self, guint from, guint to)
{
    if (MAX(from, to) >= self->frames->len)
        return;
    FhFrame frame = *frame_at(self, from);
    g_array_insert_val(g_array_remove_index(self->frames, from), to, frame);
    store_frames(self, 0);
}

void fh_animation_page_remove_frame(FhAnimationPage *self, guint index)
{
    if (index < self->frames->len)
        g_array_remove_index(self->frames, index);
    store_frames(self, 0);
}

static void append_marked(FhAnimationPage *self)
{
    g_autoptr(GArray) ids = fh_tile_grid_marked(fh_job_grid(self));
    for (guint i = 0; i < ids->len; i++) {
        FhFrame frame = {g_array_index(ids, guint32, i),
                         gtk_spin_button_get_value_as_int(self->pace)};
        g_array_append_val(self->frames, frame);
    }
    store_frames(self, 0);
}

static void on_animate(FhAnimationPage *self)
{
    g_array_set_size(self->frames, 0);
    append_marked(self);
}

static void on_remove(FhAnimationPage *self)
{
    g_array_set_size(self->frames, 0);
    store_frames(self, 0);
}

static void on_paced(FhAnimationPage *self)
{
    if (!fh_job_is_listening(self))
        return;
    for (guint i = 0; i < self->frames->len; i++)
        frame_at(self, i)->duration_ms = gtk_spin_button_get_value_as_int(self->pace);
    store_frames(self, fh_field_key(self->pace));
}

static void on_adding(FhAnimationPage *self)
{
    if (!gtk_toggle_button_get_active(self->adding) && target(self) && fh_job_is_listening(self)) {
        fh_tile_grid_mark(fh_job_grid(self), &target(self)->id, 1);
        g_signal_emit_by_name(fh_job_grid(self), "picked");
    }
    fh_job_refresh(self);
}

static void stop_adding(FhAnimationPage *self)
{
    gtk_toggle_button_set_active(self->adding, FALSE);
}

static void picked(FhJobPage *page)
{
    FhAnimationPage *self = FH_ANIMATION_PAGE(page);
    const FhTile *first = fh_tile_grid_first_marked(fh_job_grid(self));
    if (gtk_toggle_button_get_active(self->adding))
        append_marked(self);
    else
        self->tile_id = first ? (gint64)first->id : -1;
}

static void decorate(cairo_t *cr, const FhTile *tile, FhBounds box, gpointer unused)
{
    if (!fh_node_child(tile->node, FH_TAG_ANIMATION))
        return;
    FhBounds badge = {box.right - BADGE_SIDE, box.bottom - BADGE_SIDE, box.right, box.bottom};
    cairo_rectangle(cr, badge.left, badge.top, BADGE_SIDE, BADGE_SIDE);
    fh_cairo_set_color(cr, 0xff241f31, 1);
    cairo_fill(cr);
    fh_outline_path(cr, (FhPoint[]){{3, 2}, {8, 5}, {3, 8}}, 3, (FhPoint){10, 10}, badge);
    fh_cairo_set_color(cr, FH_WHITE, 1);
    cairo_fill(cr);
}

static void describe(FhAnimationPage *self, const FhTile *tile)
{
    guint count = self->frames->len;
    g_autofree char *title = tile ? g_strdup_printf(_("Tile %u"), tile->id) : NULL;
    g_autofree char *summary = g_strdup_printf(
        ngettext("%u frame, %d ms", "%u frames, %d ms", count), count, tile ? tile->loop_ms : 0);
    gtk_label_set_text(self->title, title ? title : _("No tile selected"));
    gtk_label_set_text(self->summary, count ? summary : _("Not animated"));
}

static void refresh(FhJobPage *page)
{
    FhAnimationPage *self = FH_ANIMATION_PAGE(page);
    const FhTile *tile = target(self);
    g_array_unref(self->frames);
    self->frames = tile ? fh_tile_animation(tile) : g_array_new(FALSE, FALSE, sizeof(FhFrame));
    guint count = self->frames->len, listed = g_list_model_get_n_items(G_LIST_MODEL(self->places));
    guint kept = MIN(listed, count);
    g_autofree const char **blanks = g_new0(const char *, count + 1);
    for (guint i = listed; i < count; i++)
        blanks[i - listed] = "";
    gtk_string_list_splice(self->places, kept, listed - kept, blanks);
    g_signal_emit_by_name(self, "frames-changed");

    g_autoptr(GArray) ids = fh_tile_grid_marked(fh_job_grid(self));
    describe(self, tile);
    if (count)
        gtk_spin_button_set_value(self->pace, frame_at(self, count - 1)->duration_ms);
    gtk_widget_set_sensitive(self->animate,
                             ids->len > 1 && !gtk_toggle_button_get_active(self->adding));
    gtk_widget_set_sensitive(GTK_WIDGET(self->adding), tile != NULL);
    gtk_widget_set_sensitive(self->remove, count > 0);
    gtk_widget_set_visible(self->advice, count == 0);
    gtk_widget_queue_draw(GTK_WIDGET(self->preview));
    fh_tile_grid_set_brush(fh_job_grid(self), NULL, NULL, NULL);
    fh_tile_grid_set_decorator(fh_job_grid(self), decorate, NULL);
}

static gboolean on_next_frame(gpointer data)
{
    FhAnimationPage *self = data;
    self->timer = 0;
    gtk_widget_queue_draw(GTK_WIDGET(self->preview));
    return G_SOURCE_REMOVE;
}

/* Each drawing asks for the next, so that nothing runs while the page is hidden. */
static void draw_preview(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    FhAnimationPage *self = data;
    const FhTile *tile = target(self);
    gint64 now = g_get_monotonic_time() / 1000;
    fh_draw_fitted_tile(cr, tile ? fh_tile_frame(tile, now) : NULL, width, height);
    g_clear_handle_id(&self->timer, g_source_remove);
    if (!tile || tile->loop_ms <= 0)
        return;
    gint64 wait = -(now % tile->loop_ms);
    for (guint i = 0; wait <= 0 && i < self->frames->len; i++)
        wait += frame_at(self, i)->duration_ms;
    self->timer = g_timeout_add(MAX(wait + 1, QUICKEST_REDRAW_MS), on_next_frame, self);
}

static void on_row_needed(FhAnimationPage *self, GtkListItem *item)
{
    gtk_list_item_set_activatable(item, FALSE);
    gtk_list_item_set_child(item, fh_frame_row_new(self, item));
}

static void set_up(FhJobPage *page)
{
    FhAnimationPage *self = FH_ANIMATION_PAGE(page);
    gtk_drawing_area_set_draw_func(self->preview, draw_preview, self, NULL);
    fh_panel_listen(gtk_list_view_get_factory(self->list), "setup", G_CALLBACK(on_row_needed),
                    self);
    fh_panel_listen(fh_job_editor(self), "finish-typing", G_CALLBACK(gtk_spin_button_update),
                    self->pace);
    fh_draft_follow(fh_job_editor(self), self->pace, draft_pace, self);
    g_signal_connect(self, "unmap", G_CALLBACK(stop_adding), NULL);
}

static void finalize(GObject *object)
{
    FhAnimationPage *self = FH_ANIMATION_PAGE(object);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_array_unref(self->frames);
    G_OBJECT_CLASS(fh_animation_page_parent_class)->finalize(object);
}

static void fh_animation_page_class_init(FhAnimationPageClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    FH_JOB_PAGE_CLASS(class)->set_up = set_up;
    FH_JOB_PAGE_CLASS(class)->picked = picked;
    FH_JOB_PAGE_CLASS(class)->refresh = refresh;
    g_signal_new("frames-changed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget, FH_TILESET_UI("fh-animation-page.ui"));
    gtk_widget_class_bind_template_child(widget, FhAnimationPage, preview);
    gtk_widget_class_bind_template_child(widget, FhAnimationPage, title);
    gtk_widget_class_bind_template_child(widget, FhAnimationPage, summary);
    gtk_widget_class_bind_template_child(widget, FhAnimationPage, animate);
    gtk_widget_class_bind_template_child(widget, FhAnimationPage, remove);
    gtk_widget_class_bind_template_child(widget, FhAnimationPage, advice);
    gtk_widget_class_bind_template_child(widget, FhAnimationPage, adding);
    gtk_widget_class_bind_template_child(widget, FhAnimationPage, pace);
    gtk_widget_class_bind_template_child(widget, FhAnimationPage, list);
    gtk_widget_class_bind_template_child(widget, FhAnimationPage, places);
    gtk_widget_class_bind_template_callback(widget, on_animate);
    gtk_widget_class_bind_template_callback(widget, on_remove);
    gtk_widget_class_bind_template_callback(widget, on_paced);
    gtk_widget_class_bind_template_callback(widget, on_adding);
}

static void fh_animation_page_init(FhAnimationPage *self)
{
    self->frames = g_array_new(FALSE, FALSE, sizeof(FhFrame));
    self->tile_id = -1;
    gtk_widget_init_template(GTK_WIDGET(self));
}
