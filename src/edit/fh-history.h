/* Undo and redo, and the few edits that every change to a map is made of.
 *
 * An edit swaps itself with the map's state, so undoing and redoing it are the same code. Edits
 * take effect at once, and are made between fh_history_begin() and its commit or cancel. The
 * history borrows the map, and owns the nodes that edits have removed from it. */
#pragma once

#include "fh-change.h"

typedef struct FhHistory FhHistory;

FhHistory *fh_history_new(FhMap *map);
void fh_history_free(FhHistory *history);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FhHistory, fh_history_free)

FhMap *fh_history_map(const FhHistory *history);

/* Called after each step that is committed, undone or redone. */
void fh_history_set_listener(FhHistory *history, void (*listener)(gpointer data), gpointer data);

/* Transactions nest; the outermost is one step, with its label. One without edits is no step. */
void fh_history_begin(FhHistory *history, const char *label);
void fh_history_commit(FhHistory *history);

/* Commits, joining the step before if that was committed with the same non-zero key and nothing
 * has been undone or saved since: the moves of one slider, say. */
void fh_history_commit_merging(FhHistory *history, guint key);

/* Whether the last thing that happened was a commit with this key. */
gboolean fh_history_ends_with(const FhHistory *history, guint key);

/* Takes back the innermost transaction's edits. It stays open after a rewind, for a drag that
 * makes its edits afresh at each move; a cancel also ends it. */
void fh_history_rewind(FhHistory *history);
void fh_history_cancel(FhHistory *history);

/* For a drag that changes the same objects' attributes again and again: keeps only the first such
 * edit of each in the innermost transaction, which is all that undoing needs. */
void fh_history_squash(FhHistory *history);

gboolean fh_history_in_transaction(const FhHistory *history);

/* NULL if there is no such step. */
const char *fh_history_undo_label(const FhHistory *history);
const char *fh_history_redo_label(const FhHistory *history);

/* FALSE if there is no such step, or a transaction is open. */
gboolean fh_history_undo(FhHistory *history);
gboolean fh_history_redo(FhHistory *history);

/* A NULL value removes the attribute. Setting what is already there is no edit. */
void fh_edit_attr(FhHistory *history, FhNode *node, const char *name, const char *value);

/* Two that both differ from what is there, as one change: the watchers do their work once. */
void fh_edit_attr_pair(FhHistory *history, FhNode *node, FhAttr first, FhAttr second);

/* As Tiled writes: the schema's default removes the attribute. */
void fh_edit_attr_or_default(FhHistory *history, FhNode *node, const char *name, const char *value);

/* Keeps the spelling that is there if it means this number. */
void fh_edit_number(FhHistory *history, FhNode *node, const char *name, double value);

/* Puts `node` before `sibling`, or last. It takes a new node, and moves one that is in the map. */
void fh_edit_insert(FhHistory *history, FhNode *parent, FhNode *node, FhNode *sibling);
void fh_edit_remove(FhHistory *history, FhNode *node);

/* The first child of this kind, which is added in its usual place if there is none. */
FhNode *fh_edit_ensure_child(FhHistory *history, FhNode *parent, FhTag tag);

/* Cells outside a finite map are written too: callers clip. */
void fh_edit_row(FhHistory *history, FhLayer *layer, int x, int y, int count, const guint32 *gids);

/* `before` is the layer's cells, or some of their chunks. Each chunk in which `after` differs is
 * replaced. They are shared, so this is quick to do and to undo however many there are. */
void fh_edit_replace_cells(FhHistory *history, FhLayer *layer, const FhCells *before,
                           const FhCells *after);
void fh_edit_cell(FhHistory *history, FhLayer *layer, int x, int y, guint32 gid);

/* Sets or adds a property, keeping its place. A NULL `type` is "string". */
FhNode *fh_edit_property(FhHistory *history, FhNode *owner, const char *name, const char *type,
                         const char *value);
void fh_edit_property_value(FhHistory *history, FhNode *property, const char *value);
void fh_edit_remove_property(FhHistory *history, FhNode *owner, const char *name);

/* The tile's <tile>, added if it has none. Pointers to tiles are stale afterwards. */
FhNode *fh_edit_ensure_tile_node(FhHistory *history, FhTileset *tileset, guint32 id);

/* Gives every layer and object in `node`, which is not in the map yet, a new id. References
 * between those objects follow. */
void fh_edit_assign_ids(FhHistory *history, FhNode *node);
