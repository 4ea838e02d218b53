/* What the commands of foothold-cli share: exit statuses, common options and messages. */
#pragma once

#include "fh-meter.h"

typedef enum {
    FH_EXIT_FINE = 0,
    FH_EXIT_FINDINGS = 1,
    FH_EXIT_BAD_INPUT = 2,
    FH_EXIT_UNDECIDED = 3,
} FhExit;

/* How much of the progress goes to opening a map that is then worked on. */
#define FH_OPENING_SHARE 0.25

typedef struct {
    GStrv files; /* the arguments that are not options */
    guint file_count;
    int level;       /* --level, or 0 */
    GStrv overrides; /* each --set's "KEY=VALUE", or NULL */
} FhInvocation;

typedef struct {
    const char *name;
    const char *arguments, *summary; /* untranslated */
    guint min_files, max_files;
    const GOptionEntry *options;
    FhExit (*run)(const FhInvocation *invocation);
} FhCommand;

extern const FhCommand fh_command_info, fh_command_export, fh_command_render, fh_command_play,
    fh_command_check;

/* Prints the error, and gives the status for it. */
FhExit fh_command_fail(const GError *error);

/* The same for a mistake in the arguments. */
FhExit fh_command_misused(const FhCommand *command, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Opens a map and warns of its problems. NULL, after printing why, if it cannot be opened. The
 * map lasts until the next call. */
FhMap *fh_command_open(const FhInvocation *invocation, const char *path, GCancellable *progress);
