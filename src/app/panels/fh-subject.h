/* What the inspector shows and changes: the nodes that were selected when it last looked. It keeps
 * them while the selection moves on, so that a half-typed value reaches the nodes it was meant
 * for, and forgets those that leave the map. */
#pragma once

#include "fh-draft.h"
#include "fh-project.h"

typedef struct FhSubject FhSubject;

/* Borrows the editor. */
FhSubject *fh_subject_new(FhEditor *editor);
void fh_subject_free(FhSubject *subject);

/* The same subject among the draft's nodes. */
FhSubject *fh_subject_in_draft(const FhSubject *subject, FhDraft *draft);

FhEditor *fh_subject_editor(const FhSubject *subject);

/* The Tiled project around the map, or NULL. */
const FhProject *fh_subject_project(const FhSubject *subject);

/* Takes what is selected or inspected now. TRUE if that is something else than before. */
gboolean fh_subject_follow(FhSubject *subject);
gboolean fh_subject_is_current(FhSubject *subject);

/* For reading. A tile with no data of its own is there as a <tile> that is in no tree. */
const GPtrArray *fh_subject_nodes(FhSubject *subject);

/* For changing, inside a transaction: every one of them is in the map. */
const GPtrArray *fh_subject_nodes_to_edit(FhSubject *subject);

/* The file that its paths start from. */
const FhDocument *fh_subject_document(FhSubject *subject);

const FhTile *fh_subject_tile(const FhSubject *subject, const FhNode *node);

/* "3 objects", and the name of an icon for them. */
char *fh_subject_title(FhSubject *subject, const char **icon);

/* Shows these tiles in the inspector, whether or not they have nodes. */
void fh_inspect_tiles(FhEditor *editor, FhTileset *tileset, const guint32 *ids, guint count);
