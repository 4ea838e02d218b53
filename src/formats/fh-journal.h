/* A record of the renames that a commit is about to make, from which the next start can make the
 * rest. It is in the user's state folder, and locked for as long as its commit runs. */
#pragma once

#include "fh-staged-file.h"

typedef struct FhJournal FhJournal;

/* `files` are complete FhStagedFiles. NULL if the record cannot be written. */
FhJournal *fh_journal_begin(const GPtrArray *files);

/* Frees it. Unless it is `settled`, the record stays for the next start. */
void fh_journal_end(FhJournal *journal, gboolean settled);
