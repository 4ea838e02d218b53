#include "fh-play-view.h"

#include "fh-actors.h"
#include "fh-camera.h"
#include "fh-play-drawing.h"
#include "fh-play-input.h"
#include "fh-scenery.h"

#include <math.h>

#define DEFAULT_BACKGROUND 0xff3d3846U

enum {
    /* About how many tiles a view shows at least. */
    TILES_ACROSS = 18,
    TILES_DOWN = 11,
    SMALLEST_CELL = 16, /* device pixels */
    MOST_ZOOM_STEPS = 6,
};

struct _FhPlayView {
    GtkWidget parent;
    FhPlayer *player;
    /* These are there only while it is mapped. */
    FhScenery *scenery;
    FhPlayInput *input;
    guint clock;

    gint64 last_frame_time;
    FhCamera camera;
    FhViewport viewport; /* in widget pixels */
    double zoom_steps;
    gboolean dragging;
};

G_DEFINE_FINAL_TYPE(FhPlayView, fh_play_view, GTK_TYPE_WIDGET)

static const FhMap *map_of(FhPlayView *self)
{
    return fh_editor_map(fh_player_editor(self->player));
}

/* Device pixels for each map pixel: a whole number where it can be, so that pixels stay square. */
static double choose_scale(FhPlayView *self, const FhSession *session, double width, double height)
{
    const FhLevel *level = fh_session_level(session);
    const FhRules *rules = &level->rules;
    /* Diamonds lie half their width apart. */
    double column = level->in_cell_space ? level->world.cell_width / 2.0 : level->world.cell_width;
    double scale =
        MIN(width / (TILES_ACROSS * MAX(column, rules->body_width / 2.0)),
            height / (TILES_DOWN * MAX(level->world.cell_height, rules->body_height / 2.0)));
    scale = scale >= 1 ? round(scale) : scale;
    /* A puzzle is best seen whole. */
    FhBounds room = fh_camera_room(map_of(self), session);
    double whole = MIN(width / (room.right - room.left), height / (room.bottom - room.top));
    if (rules->movement == FH_MOVEMENT_GRID && whole * level->world.cell_height >= SMALLEST_CELL)
        scale = MIN(whole >= 1 ? floor(whole) : whole, 2 * scale);
    scale *= exp2(round(self->zoom_steps) / 2);
    return scale >= 1 ? round(scale) : exp2(floor(log2(MAX(scale, 1e-3)) * 4) / 4);
}

/* Returns whether the picture has moved. */
static gboolean aim(FhPlayView *self, double seconds)
{
    GtkWidget *widget = GTK_WIDGET(self);
    const FhSession *session = fh_player_session(self->player);
    int factor = gtk_widget_get_scale_factor(widget);
    FhViewport old = self->viewport;
    FhViewport *view = &self->viewport;
    view->width = gtk_widget_get_width(widget);
    view->height = gtk_widget_get_height(widget);
    if (!session || !view->width || !view->height || self->dragging)
        return FALSE;
    double scale = choose_scale(self, session, view->width * factor, view->height * factor);
    view->zoom = scale / factor;
    FhPoint size = {view->width / view->zoom, view->height / view->zoom};
    self->camera.placed &= old.width == view->width && old.height == view->height;
    gboolean sliding = fh_camera_follow(&self->camera, map_of(self), session, size, seconds);
    view->origin = (FhPoint){round((self->camera.center.x - size.x / 2) * scale) / scale,
                             round((self->camera.center.y - size.y / 2) * scale) / scale};
    return sliding || !fh_viewports_equal(&old, view);
}

static gboolean on_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    FhPlayView *self = FH_PLAY_VIEW(widget);
    gint64 now = gdk_frame_clock_get_frame_time(clock);
    gint64 elapsed = self->last_frame_time ? now - self->last_frame_time : 0;
    self->last_frame_time = now;
    fh_player_advance(self->player, elapsed);
    if (aim(self, (double)elapsed / G_USEC_PER_SEC) || fh_scenery_is_unfinished(self->scenery)) {
        gtk_widget_queue_draw(widget);
    } else if (!fh_player_is_running(self->player)) {
        self->clock = 0;
        return G_SOURCE_REMOVE;
    }
    return G_SOURCE_CONTINUE;
}

/* The clock stops when all is still. Whatever could set things moving also redraws. */
static void start_clock(FhPlayView *self)
{
    if (self->clock)
        return;
    self->clock = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_frame, NULL, NULL);
    self->last_frame_time = 0;
}

static gboolean has_straight_edges(const FhMap *map)
{
    return map->orientation == FH_ORTHOGONAL && !map->infinite;
}

/* A view larger than the room shows its neighbours too, which are shaded. */
static void shade_other_rooms(FhPlayView *self, GtkSnapshot *snapshot)
{
    const FhViewport *view = &self->viewport;
    FhBounds room = self->camera.room;
    double left = CLAMP(round((room.left - view->origin.x) * view->zoom), 0, view->width);
    double right = CLAMP(round((room.right - view->origin.x) * view->zoom), left, view->width);
    double top = CLAMP(round((room.top - view->origin.y) * view->zoom), 0, view->height);
    double bottom = CLAMP(round((room.bottom - view->origin.y) * view->zoom), top, view->height);
    const FhBounds sides[] = {{0, 0, view->width, top},
                              {0, bottom, view->width, view->height},
                              {0, top, left, bottom},
                              {right, top, view->width, bottom}};
    for (const FhBounds *side = sides; side < sides + G_N_ELEMENTS(sides); side++)
        if (side->left < side->right && side->top < side->bottom)
            gtk_snapshot_append_color(snapshot, &(GdkRGBA){0, 0, 0, 0.55F},
                                      &GRAPHENE_RECT_INIT((float)side->left, (float)side->top,
                                                          (float)(side->right - side->left),
                                                          (float)(side->bottom - side->top)));
}

static void fh_play_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    FhPlayView *self = FH_PLAY_VIEW(widget);
    const FhSession *session = self->scenery ? fh_player_session(self->player) : NULL;
    if (!session || !fh_session_level(session)->playable)
        return;
    start_clock(self);
    aim(self, 0);
    const FhViewport *view = &self->viewport;
    if (view->zoom <= 0)
        return;
    FhColor color = map_of(self)->background ? map_of(self)->background : DEFAULT_BACKGROUND;
    GdkRGBA background = fh_color_to_rgba(color | 0xff000000U);
    gtk_snapshot_append_color(snapshot, &background,
                              &GRAPHENE_RECT_INIT(0, 0, view->width, view->height));
    fh_scenery_begin_frame(self->scenery, view, fh_screen_of(widget));
    fh_scenery_draw(self->scenery, snapshot, FH_SCENERY_BEHIND);
    fh_draw_entities(snapshot, view, self->player);
    fh_draw_character(snapshot, view, self->player, 1);
    /* It shows through whatever is in front, so that it is never lost. */
    if (fh_scenery_draw(self->scenery, snapshot, FH_SCENERY_IN_FRONT))
        fh_draw_character(snapshot, view, self->player, 0.45);
    if (fh_player_is(self->player, "show-collision"))
        fh_scenery_draw(self->scenery, snapshot, FH_SCENERY_COLLISION);
    if (fh_camera_is_in_chamber(session) || has_straight_edges(map_of(self)))
        shade_other_rooms(self, snapshot);
    if (fh_player_is(self->player, "show-physics"))
        fh_draw_physics(snapshot, view, map_of(self), session);
}

static FhPoint dragged_point(FhPlayView *self, GtkGestureDrag *gesture)
{
    double x = 0, y = 0, dx = 0, dy = 0;
    gtk_gesture_drag_get_start_point(gesture, &x, &y);
    gtk_gesture_drag_get_offset(gesture, &dx, &dy);
    return (FhPoint){self->viewport.origin.x + (x + dx) / self->viewport.zoom,
                     self->viewport.origin.y + (y + dy) / self->viewport.zoom};
}

static void on_drag_begin(FhPlayView *self, double x, double y, GtkGestureDrag *gesture)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    self->dragging =
        self->viewport.zoom > 0 &&
        fh_player_grab(self->player, dragged_point(self, gesture), self->viewport.zoom);
}

static void on_drag_update(FhPlayView *self, double x, double y, GtkGestureDrag *gesture)
{
    if (self->dragging)
        fh_player_drag(self->player, dragged_point(self, gesture));
}

static void let_go(FhPlayView *self)
{
    if (self->dragging)
        fh_player_let_go(self->player);
    self->dragging = FALSE;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static gboolean on_scroll(FhPlayView *self, double dx, double dy)
{
    self->zoom_steps = CLAMP(self->zoom_steps - dy, -MOST_ZOOM_STEPS, MOST_ZOOM_STEPS);
    self->camera.placed = FALSE;
    gtk_widget_queue_draw(GTK_WIDGET(self));
    return GDK_EVENT_STOP;
}

static void fh_play_view_map(GtkWidget *widget)
{
    FhPlayView *self = FH_PLAY_VIEW(widget);
    GTK_WIDGET_CLASS(fh_play_view_parent_class)->map(widget);
    self->scenery = fh_scenery_new(self->player);
    self->input = fh_play_input_new(widget, self->player);
    start_clock(self);
    self->camera.placed = FALSE;
}

static void fh_play_view_unmap(GtkWidget *widget)
{
    FhPlayView *self = FH_PLAY_VIEW(widget);
    let_go(self);
    if (self->clock)
        gtk_widget_remove_tick_callback(widget, self->clock);
    self->clock = 0;
    g_clear_pointer(&self->input, fh_play_input_free);
    g_clear_pointer(&self->scenery, fh_scenery_free);
    GTK_WIDGET_CLASS(fh_play_view_parent_class)->unmap(widget);
}

static void fh_play_view_dispose(GObject *object)
{
    g_clear_object(&FH_PLAY_VIEW(object)->player);
    G_OBJECT_CLASS(fh_play_view_parent_class)->dispose(object);
}

static void fh_play_view_class_init(FhPlayViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = fh_play_view_dispose;
    widget_class->snapshot = fh_play_view_snapshot;
    widget_class->map = fh_play_view_map;
    widget_class->unmap = fh_play_view_unmap;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void fh_play_view_init(FhPlayView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    gtk_widget_set_focusable(widget, TRUE);
    gtk_widget_set_overflow(widget, GTK_OVERFLOW_HIDDEN);
    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(let_go), self);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));
    GtkEventController *scroll = gtk_event_controller_scroll_new(
        GTK_EVENT_CONTROLLER_SCROLL_VERTICAL | GTK_EVENT_CONTROLLER_SCROLL_DISCRETE);
    g_signal_connect_swapped(scroll, "scroll", G_CALLBACK(on_scroll), self);
    gtk_widget_add_controller(widget, scroll);
}

void fh_play_view_set_player(FhPlayView *view, FhPlayer *player)
{
    view->player = g_object_ref(player);
    g_signal_connect_object(player, "changed", G_CALLBACK(gtk_widget_queue_draw), view,
                            G_CONNECT_SWAPPED);
}
