/* How edits name other files. Paths are absolute. */
#pragma once

#include "fh-history.h"

/* Respells the paths in a tree that is in no document, as it moves from one to another. Pictures
 * that are attached to the map keep their names. */
void fh_node_rebase(FhNode *top, const FhDocument *from, const FhDocument *to,
                    GHashTable *attachments);

gboolean fh_measure_image(FhMap *map, const char *path, FhRect *size, GError **error);

/* An <image> for this document. It has no size if the file cannot be read. */
FhNode *fh_image_node_new(FhMap *map, const FhDocument *document, const char *path);

/* Gives `owner` this picture in place of the one that it has, whose colour key stays. */
void fh_edit_image(FhHistory *history, FhNode *owner, const char *path);

/* The root of a tileset's or template's file, which has to be of this kind. */
FhNode *fh_load_root(FhMap *map, const char *path, FhTag kind, GError **error);

/* A document that is to be saved at `path`, as JSON if its name says so. Fails if the map needs
 * the file that is there. */
FhDocument *fh_side_document_new(const FhMap *map, const char *path, GError **error);

/* Has the map use copies in `folder` of its edited tilesets, templates and profile, for when their
 * own files cannot be written. The copies take names that are free, and are saved with the map. */
void fh_edit_copy_edited_files(FhHistory *history, const char *folder);
