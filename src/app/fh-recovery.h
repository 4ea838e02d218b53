/* One map's recovery file, which holds its unsaved work from a moment after each edit.
 *
 * A running editor holds a lock beside each of its files. A file whose lock is free was left by a
 * crash; whoever finds it holds the lock from then on, so two copies never touch the same file.
 * Dropping the last reference leaves the file for the next start. */
#pragma once

#include "fh-editor.h"

#define FH_TYPE_RECOVERY (fh_recovery_get_type())
G_DECLARE_FINAL_TYPE(FhRecovery, fh_recovery, FH, RECOVERY, GObject)

FhRecovery *fh_recovery_new(void);

/* An FhRecovery for each file that no running editor holds. */
GPtrArray *fh_recovery_find_abandoned(void);

/* The map in an abandoned file, and its title. May be called on any thread. */
FhMap *fh_recovery_read(FhRecovery *self, char **title, GError **error);

/* Keeps the file up to date with this editor's map, and removes it while nothing is unsaved. */
void fh_recovery_protect(FhRecovery *self, FhEditor *editor);
void fh_recovery_set_title(FhRecovery *self, const char *title);

/* Removes the file for good: the user has given this work up. */
void fh_recovery_discard(FhRecovery *self);
