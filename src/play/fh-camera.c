#include "fh-camera.h"

#include "fh-geometry.h"

#include <math.h>

#define HALF_WAY_SECONDS 0.06
#define SLACK 0.06 /* of the view, on each side of the focus */

FhBounds fh_camera_room(const FhMap *map, const FhSession *session)
{
    const FhLevel *level = fh_session_level(session);
    const FhWorld *world = &level->world;
    int chamber = fh_current_chamber(world, &level->rules, fh_session_state(session));
    if (chamber == FH_NO_ENTITY && world->infinite)
        return (FhBounds){-INFINITY, -INFINITY, INFINITY, INFINITY};
    FhBox box = chamber == FH_NO_ENTITY ? world->bounds : world->entities[chamber].box;
    if (!level->in_cell_space)
        return (FhBounds){box.x, box.y, box.x + box.width, box.y + box.height};
    return fh_cells_to_bounds(map, (FhRect){box.x / world->cell_width, box.y / world->cell_height,
                                            box.width / world->cell_width,
                                            box.height / world->cell_height});
}

static double keep_inside(double center, double size, double low, double high)
{
    return high - low <= size ? (low + high) / 2 : CLAMP(center, low + size / 2, high - size / 2);
}

gboolean fh_camera_follow(FhCamera *camera, const FhMap *map, const FhSession *session,
                          FhPoint view_size, double seconds)
{
    const FhLevel *level = fh_session_level(session);
    FhBox box = fh_body_pose(&level->world, &level->rules, fh_session_state(session)).box;
    FhPoint body =
        fh_world_to_map(map, (FhPoint){box.x + box.width / 2.0, box.y + box.height / 2.0});
    FhPoint slack = {view_size.x * SLACK, view_size.y * SLACK * 2};
    if (!camera->placed)
        camera->focus = body;
    camera->focus.x = CLAMP(camera->focus.x, body.x - slack.x, body.x + slack.x);
    camera->focus.y = CLAMP(camera->focus.y, body.y - slack.y, body.y + slack.y);
    FhBounds room = fh_camera_room(map, session);
    FhPoint goal = {keep_inside(camera->focus.x, view_size.x, room.left, room.right),
                    keep_inside(camera->focus.y, view_size.y, room.top, room.bottom)};
    FhPoint way = {goal.x - camera->center.x, goal.y - camera->center.y};
    /* Sliding over several screens would only paint what nobody can see. */
    gboolean far = fabs(way.x) > 3 * view_size.x || fabs(way.y) > 3 * view_size.y;
    if (!camera->placed || far || hypot(way.x, way.y) < 0.1) {
        camera->center = goal;
        camera->placed = TRUE;
        return FALSE;
    }
    double share = 1 - exp2(-seconds / HALF_WAY_SECONDS);
    camera->center = (FhPoint){camera->center.x + way.x * share, camera->center.y + way.y * share};
    return TRUE;
}
