#include "fh-camera.h"

#include "fh-geometry.h"

#include <math.h>

#define HALF_WAY_SECONDS 0.06
#define SLACK 0.06 /* of the view, on each side of the focus */

/* The core stays with the last chamber for ever. The camera lets go of it once the body is wholly
 * outside, unless that is only a jump over the map's top or a fall from its bottom. */
static int chamber_to_show(const FhSession *session)
{
    const FhLevel *level = fh_session_level(session);
    const FhWorld *world = &level->world;
    const FhState *state = fh_session_state(session);
    int chamber = fh_current_chamber(world, &level->rules, state);
    if (chamber == FH_NO_ENTITY)
        return chamber;
    FhBox body = fh_body_pose(world, &level->rules, state).box;
    if (!world->infinite)
        body.y = CLAMP(body.y, world->bounds.y, world->bounds.y + world->bounds.height - 1);
    return fh_boxes_overlap(body, world->entities[chamber].box) ? chamber : FH_NO_ENTITY;
}

gboolean fh_camera_is_in_chamber(const FhSession *session)
{
    return chamber_to_show(session) != FH_NO_ENTITY;
}

FhBounds fh_camera_room(const FhMap *map, const FhSession *session)
{
    const FhLevel *level = fh_session_level(session);
    const FhWorld *world = &level->world;
    int chamber = chamber_to_show(session);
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

/* Goes this share of the way. FALSE once it is there. */
static gboolean slide(double *value, double goal, double share)
{
    double way = goal - *value;
    gboolean sliding = share < 1 && isfinite(way) && fabs(way) >= 0.1;
    *value = sliding ? *value + way * share : goal;
    return sliding;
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
    /* Sliding over several screens would only paint what nobody can see. */
    gboolean far = fabs(goal.x - camera->center.x) > 3 * view_size.x ||
                   fabs(goal.y - camera->center.y) > 3 * view_size.y;
    double share = !camera->placed || far ? 1 : 1 - exp2(-seconds / HALF_WAY_SECONDS);
    camera->placed = TRUE;
    gboolean sliding = slide(&camera->center.x, goal.x, share);
    sliding |= slide(&camera->center.y, goal.y, share);
    sliding |= slide(&camera->room.left, room.left, share);
    sliding |= slide(&camera->room.top, room.top, share);
    sliding |= slide(&camera->room.right, room.right, share);
    sliding |= slide(&camera->room.bottom, room.bottom, share);
    return sliding;
}
