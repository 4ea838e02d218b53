/* Keeps a copy of a map up to date while it is painted and its objects are altered, at the cost
 * of what has changed. */
#pragma once

#include "fh-map.h"

typedef struct FhMirror FhMirror;

FhMirror *fh_mirror_new(FhMap *map);
void fh_mirror_free(FhMirror *mirror);

/* `copy` is NULL, or equalled the map at the last call. Returns TRUE if it does again. If anything
 * else has changed, or an object has come or gone, it is left as it is, and the caller needs a new
 * fh_map_copy(). */
gboolean fh_mirror_update(FhMirror *mirror, FhMap *copy);
