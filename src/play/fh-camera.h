/* A camera that follows the body, keeps to its chamber or to the map, and slides between chambers.
 */
#pragma once

#include "fh-session.h"

/* All zeros is a camera that has not looked at anything yet. */
typedef struct {
    FhPoint center; /* in the map's pixels */
    FhPoint focus;  /* near the body, which may move about a little without moving it */
    gboolean placed;
} FhCamera;

/* The map pixels that the camera keeps to now. */
FhBounds fh_camera_room(const FhMap *map, const FhSession *session);

/* Moves on by `seconds`, for a view of this many map pixels. FALSE once it has come to rest. */
gboolean fh_camera_follow(FhCamera *camera, const FhMap *map, const FhSession *session,
                          FhPoint view_size, double seconds);
