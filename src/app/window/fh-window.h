/* The main window: the start page, or a tab for each open map. */
#pragma once

#include <adwaita.h>

#define FH_TYPE_WINDOW (fh_window_get_type())
G_DECLARE_FINAL_TYPE(FhWindow, fh_window, FH, WINDOW, AdwApplicationWindow)

FhWindow *fh_window_new(GtkApplication *application);

void fh_window_open_path(FhWindow *self, const char *path);

/* Opens it and starts playing it. */
void fh_window_play_path(FhWindow *self, const char *path);

/* Maps open in tabs; tilesets, templates and images join the map that is in front. */
void fh_window_open_files(FhWindow *self, GFile *const *files, guint count);

/* Completes the saves that a crash cut short, and says so. For before any map is opened. */
void fh_window_finish_interrupted_saves(FhWindow *self);

/* Opens the maps that were open last time. `abandoned` is from fh_recovery_find_abandoned(). */
void fh_window_restore_session(FhWindow *self, const GPtrArray *abandoned);

/* Asks about any unsaved work that a crash left behind. */
void fh_window_offer_recovery(FhWindow *self, const GPtrArray *abandoned);

/* A new window is blank until this is called and the maps that it was given have opened. If there
 * are none, it then shows the start page. */
void fh_window_end_start(FhWindow *self);
