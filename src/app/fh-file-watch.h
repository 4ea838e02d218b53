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

/* Marks the documents whose files have been deleted or moved, which makes them modified until they
 * are saved or the files are back. TRUE if that changed any mark. */
gboolean fh_map_mark_gone(FhMap *map);
gboolean fh_document_is_gone(const FhDocument *document);

/* The first of the map's documents that is marked so, or NULL. */
const FhDocument *fh_map_first_gone(const FhMap *map);

/* TRUE if it is modified for another reason than that. */
gboolean fh_map_is_edited(const FhMap *map);

/* The first of the map's documents whose file is no longer the one that was read or written, or
 * NULL. */
const FhDocument *fh_map_changed_outside(const FhMap *map);
