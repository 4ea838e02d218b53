/* A camera that follows the body, keeps to its chamber or to the map, and slides between chambers.
 */
#pragma once

#include "fh-session.h"

/* All zeros is a camera that has not looked at anything yet. */
typedef struct {
    FhPoint center; /* in the map's pixels */
    FhPoint focus;  /* near the body, which may move about a little without moving it */
    FhBounds room;  /* what it keeps to, which slides as it does */
    gboolean placed;
} FhCamera;

/* FALSE where there is no chamber, and the camera keeps to the map. */
gboolean fh_camera_is_in_chamber(const FhSession *session);

/* The map pixels that the camera keeps to now. */
FhBounds fh_camera_room(const FhMap *map, const FhSession *session);

/* Moves on by `seconds`, for a view of this many map pixels. FALSE once it has come to rest. */
gboolean fh_camera_follow(FhCamera *camera, const FhMap *map, const FhSession *session,
                          FhPoint view_size, double seconds);
