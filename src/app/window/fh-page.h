/* One tab: an open map with its workspace, its recovery file, and its banners about files.
 *
 * Signals:
 *   "status"                        its title, path, history or modified mark has changed
 *   "reload" (gboolean keep_edits)  it should be replaced by what is now on disk
 */
#pragma once

#include "fh-recovery.h"

#define FH_TYPE_PAGE (fh_page_get_type())
G_DECLARE_FINAL_TYPE(FhPage, fh_page, FH, PAGE, GtkBox)

/* Where the user was in a map. */
typedef struct {
    FhPoint center;
    double zoom; /* 0: fitted */
    int layer_id;
} FhPlace;

/* Takes the map. `title` serves while it has no file. `recovery` is NULL, or the file that the map
 * was recovered from. */
FhPage *fh_page_new(FhMap *map, const char *title, FhRecovery *recovery);

FhEditor *fh_page_editor(FhPage *self);
const char *fh_page_title(FhPage *self);
const char *fh_page_path(FhPage *self); /* NULL while untitled */

FhPlace fh_page_place(FhPage *self);
void fh_page_set_place(FhPage *self, FhPlace place);

/* Goes up with every edit, undo and redo. */
guint64 fh_page_edit_count(FhPage *self);

/* Between these, the changes to its files are its own. */
void fh_page_begin_save(FhPage *self);
void fh_page_end_save(FhPage *self);

/* A file that another program has deleted or moved makes the map modified, until it is back. */
void fh_page_look_for_files(FhPage *self);

/* That, and if another program has changed one of its files, reloads or asks. */
void fh_page_check_files(FhPage *self);
void fh_page_cannot_reload(FhPage *self, const char *reason);

/* For the page that takes its place, with its unsaved work. */
FhRecovery *fh_page_hand_on_recovery(FhPage *self);

/* Gives up its unsaved work, and stops watching files. */
void fh_page_close(FhPage *self);
gboolean fh_page_is_closed(FhPage *self);
