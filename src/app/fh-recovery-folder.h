/* What is kept on the disk for the start after a crash. */
#pragma once

#include <glib.h>

#define FH_RECOVERY_SUFFIX ".recovery"

char *fh_recovery_folder(void);

/* Each name there is a recovery file's, alone or followed by that of its lock or of a write that
 * was cut short. This gives the first part of each, with a list of the paths of those writes. */
GHashTable *fh_recovery_list_folder(void);

/* A map that brings the editor down at every start must not keep unsaved work out of reach. So
 * while there is such work, the last maps get one more try, until a save or a close shows a good
 * run. FALSE if that try has been had. */
gboolean fh_recovery_take_retry(void);
void fh_recovery_note_good_run(void);
