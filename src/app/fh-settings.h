/* What the editor remembers between runs. The keys are in dev.foothold.Foothold.gschema.xml. */
#pragma once

#include <gio/gio.h>

/* Lives as long as the process. */
GSettings *fh_settings(void);

/* Paths, the latest first. */
GStrv fh_recent_files(void);
void fh_recent_files_add(const char *path);
