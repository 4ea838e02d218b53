/* What a path alone says: a file's kind, and where the program's own files are. */
#pragma once

#include <glib.h>

/* `extensions` is such as "tmx xml". The path's may be in any letter case. */
gboolean fh_path_has_extension(const char *path, const char *extensions);

/* The folder of the running program, or NULL if the system does not say. */
char *fh_program_folder(void);
