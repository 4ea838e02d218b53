/* Small things that the side panels have in common. */
#pragma once

#include "fh-editor.h"

#include <adwaita.h>

/* Ends any typing, and any gesture on the canvas, so that the edits to come are a step of their
 * own. */
FhHistory *fh_panel_begin(FhEditor *editor, const char *label);

/* Adds "map.NAME", which calls `run` with `panel` for as long as that lives. */
void fh_panel_add_action(FhEditor *editor, const char *name, GCallback run, gpointer panel);

/* Calls `handler` with `panel` first, for as long as that lives. */
void fh_panel_listen(gpointer source, const char *signal, GCallback handler, gpointer panel);

/* Gives a widget an event controller, with one such handler. */
gpointer fh_panel_control(gpointer widget, gpointer controller, const char *signal,
                          GCallback handler, gpointer panel);

/* Puts off making the slot's child until it is first shown. The editor must outlive the slot. */
typedef GtkWidget *(*FhPanelMaker)(FhEditor *editor);
void fh_panel_make_when_shown(AdwBin *slot, FhPanelMaker make, FhEditor *editor);

/* Puts off making the menu's widgets until it is first opened. */
void fh_set_menu(GtkMenuButton *button, gpointer model);

/* Under X11, GTK asks the server where the pointer is for each tooltip that a visible widget is
 * given. This spares it that for an unchanged text, and for a widget that is not on the screen. */
void fh_set_tooltip(gpointer widget, const char *text);

void fh_set_accessible_name(gpointer widget, const char *name);
void fh_set_css_class(gpointer widget, const char *name, gboolean on);

/* A key for fh_history_commit_merging() that no step has. */
guint fh_merge_key_new(void);

/* The moves of a slider share a key, until it is next pressed or
 * left. The wheel is kept from it, for the panel to scroll by. */
void fh_slider_prepare(GtkRange *slider);
guint fh_slider_key(GtkRange *slider);

const char *fh_layer_icon(FhTag kind);
