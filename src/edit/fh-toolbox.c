/* The toolbox's life, its tool and options, and the events that it passes on to the tool. */
#include "fh-draw.h"
#include "fh-object-picking.h"
#include "fh-painting.h"

#include <math.h>

/* Widget pixels that the pointer may stray in a click. */
#define DRAG_THRESHOLD 3.0

FhToolbox *fh_toolbox_new(FhHistory *history)
{
    FhToolbox *toolbox = g_new0(FhToolbox, 1);
    toolbox->history = history;
    toolbox->map = fh_history_map(history);
    toolbox->tile_tool = fh_tool_find("brush");
    toolbox->tool = toolbox->object_tool = fh_tool_find("select-objects");
    toolbox->state = g_malloc0(toolbox->tool->behaviour->state_size);
    toolbox->options = FH_OPTION_SNAP;
    toolbox->view = (FhToolView){{-1e7, -1e7, 1e7, 1e7}, 1, FALSE};
    toolbox->layers = g_ptr_array_new();
    toolbox->objects = g_ptr_array_new();
    toolbox->selected = g_hash_table_new(NULL, NULL);
    toolbox->region = fh_region_new();
    for (int slot = 0; slot <= FH_STAMP_SLOTS; slot++)
        toolbox->stamps[slot] = g_ptr_array_new_with_free_func((GDestroyNotify)fh_stamp_unref);
    toolbox->clip = &toolbox->own_clip;
    fh_scene_start(&toolbox->scene);
    fh_follower_start(toolbox);
    fh_toolbox_set_layer(toolbox, NULL);
    return toolbox;
}

void fh_toolbox_free(FhToolbox *toolbox)
{
    if (!toolbox)
        return;
    toolbox->listener = NULL;
    toolbox->picked = NULL;
    fh_toolbox_cancel(toolbox);
    fh_follower_stop(toolbox);
    fh_scene_clear(&toolbox->scene);
    fh_clip_free(toolbox->own_clip);
    for (int slot = 0; slot <= FH_STAMP_SLOTS; slot++)
        g_ptr_array_unref(toolbox->stamps[slot]);
    g_array_unref(toolbox->region);
    g_hash_table_unref(toolbox->selected);
    g_ptr_array_unref(toolbox->objects);
    g_ptr_array_unref(toolbox->layers);
    g_free(toolbox->object_class);
    g_free(toolbox->template_path);
    g_free(toolbox->message);
    g_free(toolbox->state);
    g_free(toolbox);
}

void fh_toolbox_set_listener(FhToolbox *toolbox, void (*listener)(guint what, gpointer data),
                             gpointer data)
{
    toolbox->listener = listener;
    toolbox->listener_data = data;
}

void fh_toolbox_enter(FhToolbox *toolbox)
{
    toolbox->depth++;
}

void fh_toolbox_exit(FhToolbox *toolbox, guint news)
{
    toolbox->news |= news;
    if (--toolbox->depth > 0 || !toolbox->news)
        return;
    news = toolbox->news | FH_TOOLBOX_SCENE;
    toolbox->news = 0;
    if (toolbox->listener)
        toolbox->listener(news, toolbox->listener_data);
}

void fh_toolbox_say(FhToolbox *toolbox, const char *message)
{
    fh_toolbox_enter(toolbox);
    g_free(toolbox->message);
    toolbox->message = g_strdup(message);
    fh_toolbox_exit(toolbox, FH_TOOLBOX_MESSAGE);
}

const char *fh_toolbox_message(const FhToolbox *toolbox)
{
    return toolbox->message;
}

guint fh_toolbox_options(const FhToolbox *toolbox)
{
    return toolbox->options;
}

void fh_toolbox_set_option(FhToolbox *toolbox, FhOption option, gboolean on)
{
    fh_toolbox_enter(toolbox);
    guint before = toolbox->options, ways_to_fill = FH_OPTION_RANDOM | FH_OPTION_TERRAIN_FILL;
    if (on && (option & ways_to_fill))
        toolbox->options &= ~ways_to_fill;
    toolbox->options = on ? toolbox->options | option : toolbox->options & ~option;
    fh_toolbox_exit(toolbox, toolbox->options != before ? FH_TOOLBOX_OPTIONS : 0);
}

void fh_gesture_begin(FhToolbox *toolbox, const char *label)
{
    if (!toolbox->editing)
        fh_history_begin(toolbox->history, label);
    toolbox->editing = TRUE;
}

void fh_gesture_restart(FhToolbox *toolbox, const char *label)
{
    if (toolbox->editing)
        fh_history_rewind(toolbox->history);
    fh_gesture_begin(toolbox, label);
}

void fh_gesture_commit(FhToolbox *toolbox)
{
    if (!toolbox->editing)
        return;
    toolbox->editing = FALSE;
    toolbox->seed++;
    fh_history_commit(toolbox->history);
}

void fh_toolbox_reset_tool(FhToolbox *toolbox)
{
    const FhToolClass *tool = toolbox->tool->behaviour;
    if (tool->clear)
        tool->clear(toolbox->state);
    if (tool->state_size)
        memset(toolbox->state, 0, tool->state_size);
    toolbox->button = FH_BUTTON_NONE;
    toolbox->unfinished = toolbox->capturing = toolbox->state_is_stale = FALSE;
    fh_gesture_commit(toolbox);
}

gboolean fh_toolbox_in_gesture(const FhToolbox *toolbox)
{
    return toolbox->button != FH_BUTTON_NONE || toolbox->editing || toolbox->unfinished;
}

static void end_picking(FhToolbox *toolbox, FhObject *object)
{
    void (*picked)(FhObject *, gpointer) = toolbox->picked;
    toolbox->picked = NULL;
    if (picked)
        picked(object, toolbox->picked_data);
}

void fh_toolbox_pick_object(FhToolbox *toolbox, void (*picked)(FhObject *object, gpointer data),
                            gpointer data)
{
    fh_toolbox_enter(toolbox);
    toolbox->picked = picked;
    toolbox->picked_data = data;
    fh_toolbox_exit(toolbox, FH_TOOLBOX_SCENE);
}

void fh_toolbox_cancel(FhToolbox *toolbox)
{
    fh_toolbox_enter(toolbox);
    /* Edits that others have made since are in the same transaction, and are not ours to drop. */
    if (toolbox->editing && !toolbox->state_is_stale) {
        fh_history_cancel(toolbox->history);
        toolbox->editing = FALSE;
    }
    fh_toolbox_reset_tool(toolbox);
    fh_toolbox_exit(toolbox, FH_TOOLBOX_SCENE);
}

void fh_toolbox_set_view(FhToolbox *toolbox, FhToolView view)
{
    toolbox->view = view;
}

static const FhToolClass *begin_event(FhToolbox *toolbox, guint modifiers)
{
    fh_toolbox_enter(toolbox);
    if (toolbox->state_is_stale)
        fh_toolbox_reset_tool(toolbox);
    toolbox->modifiers = modifiers;
    return toolbox->tool->behaviour;
}

static void drag(FhToolbox *toolbox)
{
    if (toolbox->button == FH_BUTTON_NONE)
        return;
    FhPoint from = toolbox->pressed_at, to = toolbox->pointer;
    if (hypot(to.x - from.x, to.y - from.y) * toolbox->view.zoom > DRAG_THRESHOLD)
        toolbox->dragged = TRUE;
    if (!toolbox->capturing && toolbox->tool->behaviour->drag)
        toolbox->tool->behaviour->drag(toolbox, toolbox->state);
}

gboolean fh_toolbox_press(FhToolbox *toolbox, FhPoint point, FhButton button, guint modifiers,
                          int clicks)
{
    const FhToolClass *tool = begin_event(toolbox, modifiers);
    gboolean used = TRUE;
    toolbox->pointer = point;
    toolbox->hovering = TRUE;
    if (toolbox->picked) {
        end_picking(toolbox, button == FH_BUTTON_LEFT ? fh_pick_object(toolbox, NULL) : NULL);
    } else if (toolbox->button != FH_BUTTON_NONE && toolbox->button != button) {
        fh_toolbox_cancel(toolbox);
    } else {
        /* A release can go missing, when another window takes the pointer. */
        if (toolbox->button != FH_BUTTON_NONE)
            fh_toolbox_reset_tool(toolbox);
        toolbox->pressed_at = point;
        toolbox->pressed_modifiers = modifiers;
        toolbox->dragged = FALSE;
        toolbox->button = button;
        used = tool->press && tool->press(toolbox, toolbox->state, clicks);
        if (!used)
            toolbox->button = FH_BUTTON_NONE;
        drag(toolbox);
    }
    fh_toolbox_exit(toolbox, FH_TOOLBOX_SCENE);
    return used;
}

void fh_toolbox_move(FhToolbox *toolbox, FhPoint point, guint modifiers)
{
    begin_event(toolbox, modifiers);
    toolbox->pointer = point;
    toolbox->hovering = TRUE;
    drag(toolbox);
    fh_toolbox_exit(toolbox, FH_TOOLBOX_SCENE);
}

void fh_toolbox_release(FhToolbox *toolbox, FhPoint point, FhButton button, guint modifiers)
{
    const FhToolClass *tool = begin_event(toolbox, modifiers);
    if (button != FH_BUTTON_NONE && toolbox->button == button) {
        if (point.x != toolbox->pointer.x || point.y != toolbox->pointer.y)
            fh_toolbox_move(toolbox, point, modifiers);
        if (toolbox->capturing)
            fh_capture_finish(toolbox);
        else if (tool->release && toolbox->button == button)
            tool->release(toolbox, toolbox->state);
        toolbox->button = FH_BUTTON_NONE;
        toolbox->capturing = FALSE;
        fh_gesture_commit(toolbox);
    }
    fh_toolbox_exit(toolbox, FH_TOOLBOX_SCENE);
}

void fh_toolbox_leave(FhToolbox *toolbox)
{
    fh_toolbox_enter(toolbox);
    toolbox->hovering = toolbox->button != FH_BUTTON_NONE;
    fh_toolbox_exit(toolbox, FH_TOOLBOX_SCENE);
}

void fh_toolbox_set_modifiers(FhToolbox *toolbox, guint modifiers)
{
    if (modifiers == toolbox->modifiers)
        return;
    begin_event(toolbox, modifiers);
    drag(toolbox);
    fh_toolbox_exit(toolbox, FH_TOOLBOX_SCENE);
}

static gboolean escape(FhToolbox *toolbox)
{
    if (toolbox->picked)
        end_picking(toolbox, NULL);
    else if (fh_toolbox_in_gesture(toolbox))
        fh_toolbox_cancel(toolbox);
    else
        return fh_toolbox_run(toolbox, "select-none");
    return TRUE;
}

gboolean fh_toolbox_key(FhToolbox *toolbox, FhToolKey key, guint modifiers)
{
    const FhToolClass *tool = begin_event(toolbox, modifiers);
    gboolean used = key == FH_KEY_ESCAPE ? escape(toolbox)
                                         : toolbox->button == FH_BUTTON_NONE && tool->key &&
                                               tool->key(toolbox, toolbox->state, key);
    fh_toolbox_exit(toolbox, used ? FH_TOOLBOX_SCENE : 0);
    return used;
}

FhPoint fh_key_step(FhToolKey key)
{
    return (FhPoint){(key == FH_KEY_RIGHT) - (key == FH_KEY_LEFT),
                     (key == FH_KEY_DOWN) - (key == FH_KEY_UP)};
}
