/* Notices when another program changes a map's files. It reloads images and finds missing files
 * by itself; a change to the map, a tileset or a template is for its owner to deal with. */
#pragma once

#include "fh-editor.h"

typedef struct FhFileWatch FhFileWatch;

/* Called outside any gesture, and may be called again for the same change. */
typedef void (*FhDocumentsTouched)(gpointer data);

FhFileWatch *fh_file_watch_new(FhEditor *editor, FhDocumentsTouched touched, gpointer data);
void fh_file_watch_free(FhFileWatch *self);

/* Call when the map may name other files than before. `problems` are its FhProblems. */
void fh_file_watch_update(FhFileWatch *self, const GArray *problems);

/* The first of the map's documents whose file is no longer the one that was read or written, or
 * NULL. */
const FhDocument *fh_map_changed_outside(const FhMap *map);
