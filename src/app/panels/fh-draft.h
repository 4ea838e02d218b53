/* Keeps what is half typed for recovery. A field's text counts only on Enter, so until then its
 * edit is made in a draft: a copy of the map that nobody sees. The editor's "typed" signal
 * says that a draft would now be different. */
#pragma once

#include "fh-editor.h"

typedef struct FhDraft FhDraft;

/* Makes the edit that Enter would make, if any, and leaves the field as it is. */
typedef void (*FhDraftEdit)(gpointer owner, FhDraft *draft);

/* `field` is a GtkEditable inside the widget `owner`. */
void fh_draft_follow(FhEditor *editor, gpointer field, FhDraftEdit edit, gpointer owner);

/* For an edit, which runs inside a transaction of this editor's history. */
FhEditor *fh_draft_editor(FhDraft *draft);
FhHistory *fh_draft_history(FhDraft *draft);

/* The draft's own node for one of the real map's; NULL if that is not in the map. */
gpointer fh_draft_node(FhDraft *draft, gconstpointer node);

/* FALSE unless a number other than its value is typed in it. */
gboolean fh_typed_number(GtkSpinButton *field, double *number);

/* A copy of the map with what is being typed in it, or NULL if typing would change nothing. */
FhMap *fh_draft_map(FhEditor *editor);
