#include "fh-play-overlay.h"

#include "fh-actors.h"
#include "fh-arcs.h"
#include "fh-geometry.h"
#include "fh-overlay-picture.h"
#include "fh-play-drawing.h"
#include "fh-track.h"
#include "fh-trail.h"

#include <glib/gi18n.h>
#include <math.h>

/* The pointer has to rest this long for arcs, so that they keep out of the way of painting. */
enum {
    DWELL_MS = 400
};

struct FhPlayOverlay {
    FhPlayer *player;
    FhEditor *editor;
    FhTrail *trail;
    double zoom;

    FhOverlayPicture *collision;
    FhLevel *collision_level;
    gboolean collision_is_patched; /* only near the edits, since it was last painted whole */

    FhPoint pointer;
    guint dwell_source;
    gboolean dwelling;
    FhLevel *arc_level; /* NULL if the arcs are not worked out */
    FhArc *arcs[FH_ARC_COUNT];
};

static void drop_arcs(FhPlayOverlay *self)
{
    g_clear_pointer(&self->arc_level, fh_level_unref);
    for (int kind = 0; kind < FH_ARC_COUNT; kind++)
        g_clear_pointer(&self->arcs[kind], fh_arc_free);
}

static gboolean wants_arcs(FhPlayOverlay *self)
{
    FhPoint pointer;
    return self->dwelling && fh_player_is(self->player, "show-arcs") &&
           (!fh_player_is(self->player, "play") || fh_player_is(self->player, "play-pause")) &&
           fh_editor_pointer(self->editor, &pointer) &&
           !fh_history_in_transaction(fh_editor_history(self->editor));
}

static void work_out_arcs(FhPlayOverlay *self)
{
    FhLevel *level = fh_player_level(self->player);
    if (level == self->arc_level)
        return;
    drop_arcs(self);
    self->arc_level = fh_level_ref(level);
    FhVec place, pointer = {fh_floor_to_int(self->pointer.x), fh_floor_to_int(self->pointer.y)};
    if (!fh_find_ledge(level, pointer, &place))
        return;
    FhDirection direction = fh_ledge_direction(level, place);
    for (FhArcKind kind = 0; kind < FH_ARC_COUNT; kind++)
        self->arcs[kind] = fh_arc_new(level, place, direction, kind);
}

static void draw_arcs(FhPlayOverlay *self, GtkSnapshot *snapshot, const FhViewport *viewport)
{
    static const FhColor colors[FH_ARC_COUNT] = {[FH_ARC_STANDING] = 0xfff8e45c,
                                                 [FH_ARC_RUNNING] = 0xffff7800,
                                                 [FH_ARC_SHORTEST] = 0xff62e0ff};
    work_out_arcs(self);
    const FhLevel *level = self->arc_level;
    const FhMap *map = fh_editor_map(self->editor);
    cairo_t *cr = self->arcs[0]
                      ? fh_play_begin_drawing(snapshot, viewport, fh_viewport_bounds(viewport))
                      : NULL;
    if (!cr)
        return;
    double unit = 1 / viewport->zoom;
    for (int kind = 0; kind < FH_ARC_COUNT; kind++) {
        const FhArc *arc = self->arcs[kind];
        FhVec place = {0, 0};
        FhPoint feet = {0, 0};
        for (guint i = 0; i < arc->places->len; i++) {
            place = g_array_index(arc->places, FhVec, i);
            feet = fh_body_center_at(map, level, place);
            feet.y += level->rules.body_height / 2.0;
            cairo_line_to(cr, feet.x, feet.y);
        }
        fh_play_stroke(cr, colors[kind], 2 * unit);
        cairo_rectangle(cr, place.x, place.y, level->rules.body_width, level->rules.body_height);
        fh_play_stroke(cr, colors[kind], unit);
        fh_draw_event_mark(cr, feet, arc->ending, unit);
    }
    cairo_destroy(cr);
}

static void paint_collision(const FhOverlayPatch *patch, gpointer data)
{
    const FhPlayOverlay *self = data;
    fh_paint_collision(fh_editor_map(self->editor), self->collision_level, patch->surface,
                       patch->origin, patch->scale, patch->scale * patch->unit);
}

/* In a stroke, the time goes to the cells under the brush. What else they change follows it. */
static void on_map_change(const FhChange *change, gpointer data)
{
    FhPlayOverlay *self = data;
    if (change->kind != FH_CHANGE_CELLS) {
        fh_overlay_picture_touch(self->collision, NULL);
        return;
    }
    FhBounds pixels = fh_cells_to_bounds(fh_editor_map(self->editor), change->cells);
    fh_overlay_picture_touch(self->collision, &pixels);
}

static void on_history(FhPlayOverlay *self)
{
    if (self->collision_is_patched)
        fh_editor_redraw(self->editor);
}

static void draw_collision(FhPlayOverlay *self, GtkSnapshot *snapshot, const FhViewport *viewport,
                           FhScreen screen)
{
    FhLevel *level = fh_player_level(self->player);
    if (level != self->collision_level) {
        fh_level_unref(self->collision_level);
        self->collision_level = fh_level_ref(level);
        self->collision_is_patched = TRUE;
    }
    if (self->collision_is_patched && !fh_history_in_transaction(fh_editor_history(self->editor))) {
        self->collision_is_patched = FALSE;
        fh_overlay_picture_touch(self->collision, NULL);
    }
    fh_overlay_picture_snapshot(self->collision, snapshot, viewport, screen);
}

static void on_dwell(gpointer data);

/* Arcs are not worth a stall, so they wait for a large level to be built between frames. */
static gboolean level_is_ready(FhPlayOverlay *self)
{
    if (fh_player_prepare_level(self->player))
        return TRUE;
    self->dwelling = FALSE;
    g_clear_handle_id(&self->dwell_source, g_source_remove);
    self->dwell_source = g_idle_add_once(on_dwell, self);
    return FALSE;
}

static void on_snapshot(GtkSnapshot *snapshot, const FhViewport *viewport, FhScreen screen,
                        gpointer data)
{
    FhPlayOverlay *self = data;
    FhPlayer *player = self->player;
    if (viewport->width < 1 || viewport->height < 1)
        return;
    self->zoom = viewport->zoom;
    if (fh_player_is(player, "show-collision"))
        draw_collision(self, snapshot, viewport, screen);
    else
        fh_overlay_picture_clear(self->collision);
    const FhSession *session = fh_player_session(player);
    gboolean has_run = session && fh_session_level(session)->playable;
    if (has_run && fh_player_is(player, "show-trail"))
        fh_trail_draw(self->trail, snapshot, viewport, screen);
    else
        fh_trail_hide(self->trail);
    if (has_run && fh_player_is(player, "play"))
        fh_draw_character(snapshot, viewport, player, 1);
    if (wants_arcs(self) && level_is_ready(self))
        draw_arcs(self, snapshot, viewport);
}

static void on_dwell(gpointer data)
{
    FhPlayOverlay *self = data;
    self->dwell_source = 0;
    self->dwelling = TRUE;
    if (!wants_arcs(self) || !level_is_ready(self))
        return;
    work_out_arcs(self);
    if (self->arcs[0])
        fh_editor_redraw(self->editor);
}

static void on_hover(FhPoint point, gpointer data)
{
    FhPlayOverlay *self = data;
    gboolean shown = self->arcs[0] != NULL;
    self->pointer = point;
    drop_arcs(self);
    /* Once they show, they follow the pointer along the ledge. */
    if (shown && wants_arcs(self))
        work_out_arcs(self);
    self->dwelling = self->arcs[0] != NULL;
    if (shown)
        fh_editor_redraw(self->editor);
    g_clear_handle_id(&self->dwell_source, g_source_remove);
    if (!self->dwelling)
        self->dwell_source = g_timeout_add_once(DWELL_MS, on_dwell, self);
}

static gboolean on_press(FhPoint point, gpointer data)
{
    FhPlayOverlay *self = data;
    self->dwelling = FALSE;
    g_clear_handle_id(&self->dwell_source, g_source_remove);
    drop_arcs(self);
    return fh_player_grab(self->player, point, self->zoom);
}

static void on_drag(FhPoint point, gboolean released, gpointer data)
{
    FhPlayOverlay *self = data;
    fh_player_drag(self->player, point);
    if (released)
        fh_player_let_go(self->player);
}

static const FhOverlay methods = {on_snapshot, on_hover, on_press, on_drag};

FhPlayOverlay *fh_play_overlay_new(FhPlayer *player)
{
    FhPlayOverlay *self = g_new0(FhPlayOverlay, 1);
    self->player = player;
    self->zoom = 1;
    self->editor = fh_player_editor(player);
    self->trail = fh_trail_new(player);
    self->collision = fh_overlay_picture_new(self->editor, paint_collision, self);
    fh_map_watch(fh_editor_map(self->editor), on_map_change, self);
    g_signal_connect_swapped(self->editor, "history", G_CALLBACK(on_history), self);
    fh_editor_add_overlay(self->editor, &methods, self);
    return self;
}

void fh_play_overlay_free(FhPlayOverlay *overlay)
{
    fh_editor_remove_overlay(overlay->editor, &methods, overlay);
    g_clear_handle_id(&overlay->dwell_source, g_source_remove);
    drop_arcs(overlay);
    fh_map_unwatch(fh_editor_map(overlay->editor), on_map_change, overlay);
    g_signal_handlers_disconnect_by_data(overlay->editor, overlay);
    fh_trail_free(overlay->trail);
    fh_overlay_picture_free(overlay->collision);
    fh_level_unref(overlay->collision_level);
    g_free(overlay);
}
