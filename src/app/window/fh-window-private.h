/* What the window's files share. The window outlives its jobs and its questions. */
#pragma once

#include "fh-jobs.h"
#include "fh-page.h"
#include "fh-window.h"

struct _FhWindow {
    AdwApplicationWindow parent;
    GtkPopoverMenuBar *menu_bar;
    FhPoint pointer_in_menus;
    AdwWindowTitle *title;
    GtkWidget *map_buttons, *undo_button, *redo_button;
    GtkWidget *tab_bar;
    AdwButtonContent *play_content;
    GtkStack *stack;
    AdwBin *start_slot; /* empty until the start page is needed */
    AdwTabView *tabs;
    AdwToastOverlay *toasts;
    AdwToast *toast; /* weak */
    FhJobs *jobs;
    FhJobs *exports; /* apart, since they can take minutes, and a save must not wait */
    FhClip *clip;
    guint clipboard_changes; /* so that a slow read does not replace a later clip */
    GPtrArray *closed_paths;
    gboolean starting; /* while it is opening its first maps */
    gboolean closing;  /* while it is asking about unsaved maps */
};

/* fh-window.c */

/* NULL on the start page, and past the last tab. */
FhPage *fh_window_page(FhWindow *self);
FhPage *fh_window_nth_page(FhWindow *self, int position);
FhPage *fh_window_find_page(FhWindow *self, const char *path);
gboolean fh_window_has_page(FhWindow *self, FhPage *page);
void fh_window_show_page(FhWindow *self, FhPage *page);

/* With `replaced`, the page takes its tab, and that page's unsaved work is given up. */
void fh_window_add_page(FhWindow *self, FhPage *page, FhPage *replaced);
void fh_window_toast(FhWindow *self, const char *text);

/* fh-window-actions.c */

void fh_window_add_actions(FhWindow *self);
void fh_window_update_actions(FhWindow *self);

/* fh-window-commands.c */

void fh_window_add_shortcuts(FhWindow *self);
void fh_window_search_commands(FhWindow *self);
void fh_window_find_object(FhWindow *self);

/* fh-window-choose.c */

void fh_window_choose_files(FhWindow *self);
void fh_window_choose_recent(FhWindow *self);

/* Where a file chooser should start; may be NULL. */
char *fh_window_folder(FhWindow *self);

/* fh-window-clipboard.c */

void fh_window_join_clipboard(FhWindow *self);

/* fh-window-open.c */

void fh_window_open_built_in(FhWindow *self, const char *name);

/* As it was when it was last open. A file that has gone is passed over. */
void fh_window_reopen(FhWindow *self, const char *path, FhPlace place, gboolean in_front);

/* With `keep_edits`, reads again only the files that have no unsaved changes. It never gives up
 * work that is done while they are being read. */
void fh_window_reload(FhWindow *self, gboolean keep_edits, FhPage *page);

/* fh-window-save.c */

typedef void (*FhSaved)(FhWindow *window, FhPage *page, gboolean saved, gpointer data);

/* An untitled map asks where. `saved` may be NULL. */
void fh_window_save(FhWindow *self, FhPage *page, FhSaved saved, gpointer data);

/* A NULL path asks where. */
void fh_window_save_as(FhWindow *self, FhPage *page, const char *path);

/* fh-window-close.c */

void fh_window_guard_closing(FhWindow *self);

/* Without asking. */
void fh_window_remove_page(FhWindow *self, FhPage *page);
void fh_window_close_all(FhWindow *self);

/* fh-window-session.c */

void fh_window_remember_session(FhWindow *self);

/* fh-window-menu-bar.c */

void fh_window_fill_menu_bar(FhWindow *self);
