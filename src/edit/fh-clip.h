/* What is cut or copied: cells or objects, with the tilesets that they use. It holds nothing of
 * the map that it came from, so it outlives that and pastes into any other. */
#pragma once

#include "fh-toolbox.h"

/* The same for tilesets that give the same pictures the same ids. */
char *fh_tileset_identity(const FhTileset *tileset);

/* `corner` is where the stamp was. */
FhClip *fh_clip_of_stamp(const FhMap *map, FhStamp *stamp, FhCell corner);
FhClip *fh_clip_of_objects(const FhMap *map, const GPtrArray *objects);

gboolean fh_clip_has_cells(const FhClip *clip);

/* These give the contents in the map's own gids and paths, and add the tilesets that it lacks,
 * inside the caller's transaction. The stamp is NULL if none of its tiles could be had. */
FhStamp *fh_clip_stamp(const FhClip *clip, FhHistory *history, FhCell *corner);
GPtrArray *fh_clip_paste_objects(const FhClip *clip, FhHistory *history, FhLayer *layer);

/* Between programs, a clip is a small map that needs no folder: its paths are absolute, and its
 * unsaved pictures are embedded. Tiled's clipboard has the same form. */
FhDocument *fh_clip_to_document(const FhClip *clip);

/* Takes a document whose base is the root folder. NULL with no error if it has nothing to paste. */
FhClip *fh_clip_from_document(FhDocument *document, const FhLoader *loader, GError **error);
