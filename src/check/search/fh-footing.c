#include "fh-footing.h"

static gboolean has_ledge(const FhCourse *course, FhBox row, FhRole role)
{
    FhBox above = {row.x, row.y - 1, row.width, 1};
    return fh_course_overlaps(course, row, role) &&
           (row.y % course->world->cell_height == 0 || !fh_course_overlaps(course, above, role));
}

static gboolean has_hold(const FhCourse *course, FhBox body)
{
    FhBox ground = {body.x, body.y + body.height, body.width, 1};
    return !course->platformer || fh_course_overlaps(course, ground, FH_ROLE_SOLID) ||
           has_ledge(course, ground, FH_ROLE_ONE_WAY) ||
           has_ledge(course, ground, FH_ROLE_LADDER) ||
           fh_course_overlaps(course, fh_box_grown(body, -(body.width / 4), 0), FH_ROLE_LADDER) ||
           fh_course_can_kick(course, body);
}

/* All that the body covers from any of these places. */
static FhBox swept(const FhCourse *course, FhBox places)
{
    return (FhBox){places.x, places.y, places.width + course->rules->body_width - 1,
                   places.height + course->rules->body_height - 1};
}

static gboolean may_have_hold(const FhCourse *course, FhBox places)
{
    FhBox all = swept(course, places);
    FhBox ground = {all.x, all.y + course->rules->body_height, all.width, places.height};
    return !course->platformer || fh_course_overlaps(course, ground, FH_ROLE_SOLID) ||
           fh_course_overlaps(course, ground, FH_ROLE_ONE_WAY) ||
           fh_course_overlaps(course, fh_box_union(all, ground), FH_ROLE_LADDER) ||
           fh_course_can_kick(course, all);
}

/* A body that touches one of these does not stay as it was. Each is a prospect of its own. */
static gboolean sets_off_entity(const FhCourse *course, FhBox box)
{
    int32_t entities[FH_MOST_NEAR];
    box.height += course->platformer;
    gsize count = fh_course_entities_in(course, course->start, box, entities);
    box.height -= course->platformer;
    for (gsize i = 0; i < count; i++) {
        FhClass kind = course->world->entities[entities[i]].kind;
        if (kind == FH_CLASS_PLATE || (kind == FH_CLASS_SPRING && course->platformer) ||
            ((kind == FH_CLASS_EXIT || kind == FH_CLASS_KEY) &&
             fh_boxes_overlap(box, fh_entity_range(course->world, entities[i]))))
            return TRUE;
    }
    return FALSE;
}

static gboolean is_blocked(const FhCourse *course, FhBox box)
{
    return fh_course_is_walled(course, box) || fh_course_overlaps(course, box, FH_ROLE_HAZARD) ||
           fh_course_overlaps(course, box, FH_ROLE_EXIT) || sets_off_entity(course, box);
}

/* Halves `places` until each part is ruled out or is one pixel, and adds those that will do. */
static void sift(FhCourse *course, FhBox places, FhBox *found)
{
    FhBox body = fh_course_body_at(course, places.x, places.y);
    FhBox core = {places.x + places.width - 1, places.y + places.height - 1,
                  body.width - places.width + 1, body.height - places.height + 1};
    if (fh_course_spend(course, 1) || fh_box_holds(*found, places) ||
        !may_have_hold(course, places) ||
        (core.width > 0 && core.height > 0 && is_blocked(course, core)))
        return;
    if (places.width * places.height == 1) {
        if (has_hold(course, body))
            *found = fh_box_union(*found, places);
        return;
    }
    if (!course->platformer && !is_blocked(course, swept(course, places))) {
        *found = fh_box_union(*found, places);
        return;
    }
    FhBox first = places, second = places;
    if (places.width > places.height) {
        first.width /= 2;
        second.x += first.width;
        second.width -= first.width;
    } else {
        first.height /= 2;
        second.y += first.height;
        second.height -= first.height;
    }
    sift(course, first, found);
    sift(course, second, found);
}

static gboolean is_below_map(const FhCourse *course, FhBox places)
{
    FhBox map = course->world->bounds;
    return course->platformer && places.y >= map.y + map.height;
}

FhBox fh_footing_in(FhCourse *course, FhVec cell)
{
    FhBox found = {0}, places = fh_cell_box(course->world, cell);
    if (fh_boxes_overlap(swept(course, places), course->area) && !is_below_map(course, places))
        sift(course, places, &found);
    return found;
}

FhBox fh_footing_widened(FhCourse *course, FhBox footing)
{
    int32_t side = course->world->cell_width;
    FhBox left = {0}, right = {0}, all = footing;
    sift(course, (FhBox){footing.x - side, footing.y - 1, side, footing.height + 2}, &left);
    sift(course, (FhBox){footing.x + footing.width, footing.y - 1, side, footing.height + 2},
         &right);
    if (left.width && left.x + left.width == footing.x)
        all = fh_box_union(all, left);
    if (right.width && right.x == footing.x + footing.width)
        all = fh_box_union(all, right);
    return all;
}

FhBox fh_danger_in(const FhCourse *course, FhVec cell)
{
    FhBox places = fh_cell_box(course->world, cell);
    gboolean deadly = is_below_map(course, places) ||
                      fh_course_overlaps(course, swept(course, places), FH_ROLE_HAZARD);
    return deadly ? places : (FhBox){0};
}
