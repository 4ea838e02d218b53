/* What a clip is made of. */
#pragma once

#include "fh-clip.h"

typedef struct {
    guint32 first_gid, span;
    char *identity;
    FhNode *node; /* in the clip's document */
} FhClipSource;

struct FhClip {
    FhDocument *document; /* has the tilesets, and the base of all paths */
    FhNode *grid;         /* a bare <map> with the shape of the cells */
    GHashTable *attachments;
    GArray *sources; /* FhClipSources */
    FhStamp *stamp;
    FhCell corner;
    FhNode *objects;
    gconstpointer origin; /* the map; only compared */
};
