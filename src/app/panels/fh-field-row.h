/* The widget for one field: its label, a control that suits its kind, and its menu. It changes
 * nothing itself.
 *
 * Signals:
 *   "edited" (const char *value, guint key)  edits with the same non-zero key are one step
 *   "refused" (const char *advice)           what was typed is no value, and has been taken back
 *   "command" (FhFieldCommand) */
#pragma once

#include "fh-field.h"
#include "fh-panel-parts.h"

#define FH_TYPE_FIELD_ROW (fh_field_row_get_type())
G_DECLARE_FINAL_TYPE(FhFieldRow, fh_field_row, FH, FIELD_ROW, GtkBox)

FhFieldRow *fh_field_row_new(FhFormField *field);

/* Shows a later field of the same key and kind. What is being typed stays. */
void fh_field_row_show(FhFieldRow *self, FhFormField *field);
FhFormField *fh_field_row_field(FhFieldRow *self);

/* Hands over what has been typed, if anything has. */
void fh_field_row_finish_typing(FhFieldRow *row);

/* Its entry, or NULL; and the value that is typed there and not handed over yet, or NULL. */
GtkWidget *fh_field_row_entry(FhFieldRow *self);
char *fh_field_row_typed_value(FhFieldRow *self);

void fh_field_row_focus(FhFieldRow *self);
