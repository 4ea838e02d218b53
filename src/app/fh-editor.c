#include "fh-editor.h"

#include "fh-memory.h"

struct _FhEditor {
    GObject parent;
    FhMap *map;
    FhHistory *history;
    FhToolbox *toolbox;
    GSimpleActionGroup *actions;
    GArray *overlays;
    FhNode *inspected;
    FhPoint pointer;
    gboolean has_pointer;
    guint unsettled_kinds, settle_source;
};

G_DEFINE_FINAL_TYPE(FhEditor, fh_editor, G_TYPE_OBJECT)

enum {
    CHANGED,
    SETTLED,
    HISTORY,
    TOOLBOX,
    MESSAGE,
    REVEAL,
    INSPECT,
    REDRAW,
    TYPED,
    FINISH_TYPING,
    SIGNALS
};
static guint signals[SIGNALS];

static gboolean settle(gpointer data)
{
    g_autoptr(FhEditor) editor = g_object_ref(data);
    guint kinds = editor->unsettled_kinds;
    editor->unsettled_kinds = editor->settle_source = 0;
    g_signal_emit(editor, signals[SETTLED], 0, kinds);
    return G_SOURCE_REMOVE;
}

static void on_change(const FhChange *change, gpointer data)
{
    FhEditor *editor = data;
    if (change->kind != FH_CHANGE_CELLS && change->kind != FH_CHANGE_OBJECT)
        g_signal_emit(editor, signals[CHANGED], 0, change);
    if (!change->done)
        return;
    if (editor->inspected && !fh_node_is_linked(editor->inspected))
        fh_editor_inspect(editor, NULL);
    editor->unsettled_kinds |= 1U << change->kind;
    if (!editor->settle_source)
        editor->settle_source = g_idle_add_full(G_PRIORITY_HIGH_IDLE, settle, editor, NULL);
}

static void on_history(gpointer data)
{
    g_signal_emit(data, signals[HISTORY], 0);
}

static void on_toolbox(guint what, gpointer data)
{
    FhEditor *editor = data;
    if (what & (FH_TOOLBOX_LAYER | FH_TOOLBOX_SELECTION))
        fh_editor_inspect(editor, NULL);
    if (what & FH_TOOLBOX_MESSAGE)
        fh_editor_message(editor, "%s", fh_toolbox_message(editor->toolbox));
    g_signal_emit(editor, signals[TOOLBOX], 0, what);
}

static void fh_editor_finalize(GObject *object)
{
    FhEditor *editor = FH_EDITOR(object);
    fh_map_unwatch(editor->map, on_change, editor);
    fh_history_set_listener(editor->history, NULL, NULL);
    fh_toolbox_set_listener(editor->toolbox, NULL, NULL);
    g_clear_handle_id(&editor->settle_source, g_source_remove);
    g_object_unref(editor->actions);
    g_array_unref(editor->overlays);
    fh_toolbox_free(editor->toolbox);
    fh_history_free(editor->history);
    fh_map_free(editor->map);
    fh_memory_give_back();
    G_OBJECT_CLASS(fh_editor_parent_class)->finalize(object);
}

static guint add_signal(const char *name, GType argument)
{
    return g_signal_new(name, FH_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                        argument != G_TYPE_NONE, argument);
}

static void fh_editor_class_init(FhEditorClass *class)
{
    G_OBJECT_CLASS(class)->finalize = fh_editor_finalize;
    signals[CHANGED] = add_signal("changed", G_TYPE_POINTER);
    signals[SETTLED] = add_signal("settled", G_TYPE_UINT);
    signals[HISTORY] = add_signal("history", G_TYPE_NONE);
    signals[TOOLBOX] = add_signal("toolbox", G_TYPE_UINT);
    signals[MESSAGE] = add_signal("message", G_TYPE_STRING);
    signals[REVEAL] = add_signal("reveal", G_TYPE_POINTER);
    signals[INSPECT] = add_signal("inspect", G_TYPE_NONE);
    signals[TYPED] = add_signal("typed", G_TYPE_NONE);
    signals[FINISH_TYPING] = add_signal("finish-typing", G_TYPE_NONE);
    signals[REDRAW] = add_signal("redraw", G_TYPE_NONE);
}

static void fh_editor_init(FhEditor *editor)
{
    editor->actions = g_simple_action_group_new();
    editor->overlays = g_array_new(FALSE, FALSE, sizeof(FhOverlayUse));
}

FhEditor *fh_editor_new(FhMap *map)
{
    FhEditor *editor = g_object_new(FH_TYPE_EDITOR, NULL);
    editor->map = map;
    editor->history = fh_history_new(map);
    /* The toolbox watches first, so that its selections are right when the signals go out. */
    editor->toolbox = fh_toolbox_new(editor->history);
    fh_map_watch(map, on_change, editor);
    fh_history_set_listener(editor->history, on_history, editor);
    fh_toolbox_set_listener(editor->toolbox, on_toolbox, editor);
    return editor;
}

FhMap *fh_editor_map(FhEditor *editor)
{
    return editor->map;
}

FhHistory *fh_editor_history(FhEditor *editor)
{
    return editor->history;
}

FhToolbox *fh_editor_toolbox(FhEditor *editor)
{
    return editor->toolbox;
}

gboolean fh_editor_is_modified(FhEditor *editor)
{
    if (fh_document_is_modified(editor->map->document))
        return TRUE;
    g_autoptr(GPtrArray) documents = fh_map_documents(editor->map);
    for (guint i = 0; i < documents->len; i++) {
        if (fh_document_is_modified(documents->pdata[i]))
            return TRUE;
    }
    return FALSE;
}

void fh_editor_saved(FhEditor *editor)
{
    on_history(editor);
}

void fh_editor_finish_typing(FhEditor *editor)
{
    g_signal_emit(editor, signals[FINISH_TYPING], 0);
}

void fh_editor_come_to_rest(FhEditor *editor)
{
    fh_toolbox_cancel(editor->toolbox);
    fh_editor_finish_typing(editor);
}

FhHistory *fh_editor_history_at_rest(FhEditor *editor)
{
    fh_editor_come_to_rest(editor);
    return fh_editor_history(editor);
}

GActionMap *fh_editor_actions(FhEditor *editor)
{
    return G_ACTION_MAP(editor->actions);
}

gboolean fh_editor_is_on(FhEditor *editor, const char *action)
{
    g_autoptr(GVariant) state =
        g_action_group_get_action_state(G_ACTION_GROUP(editor->actions), action);
    return state && g_variant_get_boolean(state);
}

void fh_editor_turn(FhEditor *editor, const char *action, gboolean on)
{
    if (fh_editor_is_on(editor, action) != on)
        g_action_group_change_action_state(G_ACTION_GROUP(editor->actions), action,
                                           g_variant_new_boolean(on));
}

void fh_editor_message(FhEditor *editor, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_signal_emit(editor, signals[MESSAGE], 0, message);
}

void fh_editor_reveal(FhEditor *editor, FhBounds bounds)
{
    g_signal_emit(editor, signals[REVEAL], 0, &bounds);
}

void fh_editor_redraw(FhEditor *editor)
{
    g_signal_emit(editor, signals[REDRAW], 0);
}

gboolean fh_editor_pointer(FhEditor *editor, FhPoint *point)
{
    *point = editor->pointer;
    return editor->has_pointer;
}

void fh_editor_set_pointer(FhEditor *editor, const FhPoint *point)
{
    editor->has_pointer = point != NULL;
    if (point)
        editor->pointer = *point;
}

void fh_editor_add_overlay(FhEditor *editor, const FhOverlay *overlay, gpointer data)
{
    FhOverlayUse use = {overlay, data};
    g_array_append_val(editor->overlays, use);
    fh_editor_redraw(editor);
}

void fh_editor_remove_overlay(FhEditor *editor, const FhOverlay *overlay, gpointer data)
{
    for (guint i = editor->overlays->len; i-- > 0;) {
        const FhOverlayUse *use = &g_array_index(editor->overlays, FhOverlayUse, i);
        if (use->overlay == overlay && use->data == data)
            g_array_remove_index(editor->overlays, i);
    }
    fh_editor_redraw(editor);
}

const GArray *fh_editor_overlays(FhEditor *editor)
{
    return editor->overlays;
}

FhNode *fh_editor_inspected(FhEditor *editor)
{
    return editor->inspected;
}

void fh_editor_inspect(FhEditor *editor, FhNode *node)
{
    if (!node && !editor->inspected)
        return;
    editor->inspected = node;
    g_signal_emit(editor, signals[INSPECT], 0);
}
