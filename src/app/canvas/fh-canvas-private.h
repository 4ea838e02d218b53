/* What the canvas's own files share. */
#pragma once

#include "fh-canvas.h"
#include "fh-map-picture.h"
#include "fh-target.h"

typedef enum {
    FH_DRAG_NONE,
    FH_DRAG_PAN,
    FH_DRAG_TOOL,
    FH_DRAG_OVERLAY,
    /* A menu waits for the release: GTK loses count of what is pressed if it opens before. */
    FH_DRAG_MENU,
    FH_DRAG_KEY, /* Enter is held down on a cell */
} FhDragKind;

struct _FhCanvas {
    GtkWidget parent;
    GtkWidget *across, *down, *menu;

    FhEditor *editor;
    FhMap *map;
    FhToolbox *toolbox;
    FhRenderer *renderer;
    FhMapPicture *picture;
    GskRenderNode *scene; /* may be NULL */
    gboolean scene_outdated;
    char *hint;
    const char *cursor;
    guint wake_source, news_source;
    gboolean view_is_news, pointer_is_news;

    int width, height;
    FhPoint center; /* map pixels */
    double zoom;
    gboolean fitted; /* and stays so, until the user moves the view */
    FhBounds extent; /* the map's pixels */
    gboolean setting_scrollbars;

    FhPoint pointer; /* widget pixels */
    gboolean pointer_inside;
    guint modifiers;
    FhDragKind drag;
    FhButton button;
    FhOverlayUse drag_overlay;
    FhPoint held; /* the map pixel that a pan or pinch has hold of */
    double pinch_zoom;
    FhPoint last_press;
    guint32 last_press_time;
    int clicks;
    guint edge_scroll;
    gint64 edge_scroll_time;

    GtkEventController *window_keys;
    gboolean space_held;
    gboolean has_key_cell;
    FhCell key_cell;
};

/* fh-canvas.c */
void fh_canvas_scene_changed(FhCanvas *self);
void fh_canvas_view_changed(FhCanvas *self);
void fh_canvas_pointer_changed(FhCanvas *self, const FhPoint *map_point);
void fh_canvas_update_cursor(FhCanvas *self);

/* The toolbox, once it has been told the view. */
FhToolbox *fh_canvas_tools(FhCanvas *self);

/* fh-canvas-view.c. Points named `at` are widget pixels. */
void fh_canvas_init_view(FhCanvas *self);
void fh_canvas_measure_map(FhCanvas *self);
void fh_canvas_fit(FhCanvas *self);
void fh_canvas_zoom_about(FhCanvas *self, double zoom, FhPoint at);
void fh_canvas_hold_at(FhCanvas *self, FhPoint map_point, FhPoint at, double zoom);
void fh_canvas_scroll(FhCanvas *self, double dx, double dy);
void fh_canvas_reveal(FhCanvas *self, FhBounds bounds);
void fh_canvas_update_scrollbars(FhCanvas *self);
double fh_zoom_step(double zoom, int direction);
FhPoint fh_canvas_to_map(FhCanvas *self, FhPoint at);

/* The pointer if it is over the canvas, else the middle. */
FhPoint fh_canvas_focus(FhCanvas *self);

/* From a layer's pixels to the map's, in this view. */
FhPoint fh_canvas_layer_shift(FhCanvas *self, const FhLayer *layer);

/* fh-canvas-actions.c */
void fh_canvas_add_actions(FhCanvas *self);
void fh_canvas_remove_actions(FhCanvas *self);
void fh_canvas_publish_viewport(FhCanvas *self);
gboolean fh_canvas_toggle(FhCanvas *self, const char *name);
void fh_canvas_show_menu(FhCanvas *self, FhPoint at);

/* fh-canvas-pointer.c */
void fh_canvas_init_pointer(FhCanvas *self);
void fh_canvas_follow_pointer(FhCanvas *self);
guint fh_tool_modifiers(GdkModifierType state);

/* fh-canvas-keys.c */
void fh_canvas_init_keys(FhCanvas *self);
void fh_canvas_listen_to_window(FhCanvas *self, gboolean listen);
void fh_canvas_snapshot_key_cell(FhCanvas *self, GtkSnapshot *snapshot);

/* fh-name-tags.c */
void fh_canvas_snapshot_names(FhCanvas *self, GtkSnapshot *snapshot);

/* Pictures inside the game objects that are bare shapes. */
void fh_canvas_snapshot_signs(FhCanvas *self, GtkSnapshot *snapshot);
