/* One open map, as all the parts of the window share it: the map, its history, and its toolbox
 * (the active tool, current layer, stamp and selections).
 *
 * Each tab has one editor and its own canvas, panels and preview. These are built for that editor
 * with fh_NAME_new(editor), hold a reference to it, and know of each other only through it.
 *
 * Signals:
 *   "changed" (const FhChange *)  each change but those of cells and objects, which come too fast
 *                                 for a signal: watch the map for them
 *   "settled" (guint kinds)       once, before the next frame, after changes: 1 << FhChangeKind
 *   "history"                     a step was made, undone or redone, or the map was saved
 *   "toolbox" (guint what)        the toolbox changed: its flags say what
 *   "message" (const char *)      plain text for the user, shown as a toast
 *   "reveal"  (const FhBounds *)  the canvas should bring these map pixels into view
 *   "pointer"                     the pointer has moved over the canvas, or left it
 *   "inspect"                     another node is to be inspected
 *   "finish-typing"               text fields should apply what is half typed in them
 *   "redraw"                      an overlay has something new to draw
 */
#pragma once

#include "fh-history.h"
#include "fh-texture.h"
#include "fh-toolbox.h"

#include <gtk/gtk.h>

#define FH_TYPE_EDITOR (fh_editor_get_type())
G_DECLARE_FINAL_TYPE(FhEditor, fh_editor, FH, EDITOR, GObject)

/* Takes the map, which is the editor's for life: reloading makes a new editor. */
FhEditor *fh_editor_new(FhMap *map);

FhMap *fh_editor_map(FhEditor *editor);
FhHistory *fh_editor_history(FhEditor *editor);
FhToolbox *fh_editor_toolbox(FhEditor *editor);

/* TRUE if the map, or a tileset or template of it, differs from its file. */
gboolean fh_editor_is_modified(FhEditor *editor);
void fh_editor_saved(FhEditor *editor);

void fh_editor_finish_typing(FhEditor *editor);

/* Also cancels any gesture. For before a save, an undo, or any command that must see all edits. */
void fh_editor_come_to_rest(FhEditor *editor);

/* Comes to rest, and gives the history for an edit that must be a step of its own. */
FhHistory *fh_editor_history_at_rest(FhEditor *editor);

/* The tab's actions, which the window offers as "map.NAME". Each part adds its own. */
GActionMap *fh_editor_actions(FhEditor *editor);

/* The state of one of those that is a toggle, by its name without "map.". */
gboolean fh_editor_is_on(FhEditor *editor, const char *action);
void fh_editor_turn(FhEditor *editor, const char *action, gboolean on);

void fh_editor_message(FhEditor *editor, const char *format, ...) G_GNUC_PRINTF(2, 3);
void fh_editor_reveal(FhEditor *editor, FhBounds bounds);
void fh_editor_redraw(FhEditor *editor);

/* Where the pointer is over the canvas, in map pixels. FALSE if it is elsewhere. */
gboolean fh_editor_pointer(FhEditor *editor, FhPoint *point);
void fh_editor_set_pointer(FhEditor *editor, const FhPoint *point);

/* What the canvas shows: the map pixel at its top left, and widget pixels for each map pixel. */
typedef struct {
    FhPoint origin;
    double zoom;
    int width, height;
} FhViewport;

/* Something that a part draws over the canvas, and that may take a drag from the tool. Points are
 * map pixels; the snapshot is in widget pixels. All but `snapshot` may be NULL. */
typedef struct {
    void (*snapshot)(GtkSnapshot *snapshot, const FhViewport *viewport, FhScreen screen,
                     gpointer data);
    void (*hover)(FhPoint point, gpointer data);
    gboolean (*press)(FhPoint point, gpointer data); /* TRUE takes the drag */
    void (*drag)(FhPoint point, gboolean released, gpointer data);
} FhOverlay;

typedef struct {
    const FhOverlay *overlay;
    gpointer data;
} FhOverlayUse;

void fh_editor_add_overlay(FhEditor *editor, const FhOverlay *overlay, gpointer data);
void fh_editor_remove_overlay(FhEditor *editor, const FhOverlay *overlay, gpointer data);

/* FhOverlayUses, lowest first. */
const GArray *fh_editor_overlays(FhEditor *editor);

/* The node that the inspector shows in place of the selection, such as a tileset; or NULL. The
 * "inspect" signal tells of a change. It is dropped when the selection or the layer changes. */
FhNode *fh_editor_inspected(FhEditor *editor);
void fh_editor_inspect(FhEditor *editor, FhNode *node);
