/* What the row and its controls share. A control is a pair of functions and a line in the table
 * in fh-field-row.c. */
#pragma once

#include "fh-field-row.h"

struct _FhFieldRow {
    GtkBox parent;
    FhFormField *field;
    GtkWidget *label, *note, *add_button;
    GtkBox *cell;
    GtkMenuButton *menu_button;
    GtkWidget *control, *companion; /* the companion is a button beside it, or NULL */
    gboolean showing;               /* the controls are not being changed by the user */
    gboolean typed;
    guint merge_key;
};

typedef void FhControlFunction(FhFieldRow *row);

FhControlFunction fh_build_entry, fh_show_entry, fh_build_text, fh_show_text, fh_build_color,
    fh_show_color, fh_build_file, fh_build_reference, fh_build_lines, fh_show_lines;
FhControlFunction fh_build_fact, fh_build_button, fh_show_fact, fh_build_check, fh_show_check,
    fh_build_slider, fh_show_slider, fh_build_choice, fh_show_choice, fh_build_flags, fh_show_flags;

/* These name the widget after the field, and put it in the row. */
gpointer fh_field_row_set_control(FhFieldRow *self, GtkWidget *control);
gpointer fh_field_row_set_companion(FhFieldRow *self, GtkWidget *button, const char *purpose);

void fh_field_row_edit(FhFieldRow *self, const char *value, guint key);
void fh_field_row_press(FhFieldRow *self);

/* Gives the button a scrolling popover that holds `content`. */
void fh_set_scrolling_popover(GtkMenuButton *button, GtkWidget *content);
