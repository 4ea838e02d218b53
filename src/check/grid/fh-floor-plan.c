#include "fh-floor-plan.h"

#include "fh-boxes.h"
#include "fh-locks.h"

#include <string.h>

enum {
    BYTES_PER_CELL = 32, /* here, and in the searches' arrays */
    MARGIN = 3,          /* enough to push a block out and walk round it */
};

static FhBox cells_of(const FhWorld *world, FhBox pixels)
{
    FhVec first = fh_world_cell_of(world, pixels.x, pixels.y);
    FhVec last = fh_world_cell_of(world, pixels.x + pixels.width - 1, pixels.y + pixels.height - 1);
    return (FhBox){first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

static FhBox find_area(const FhWorld *world, const FhRules *rules, const FhState *start)
{
    FhBox pixels = fh_box_union(world->bounds, fh_body_pose(world, rules, start).box);
    if (!world->infinite)
        return cells_of(world, pixels);
    for (guint32 i = 0; i < world->entity_count; i++)
        pixels = fh_box_union(pixels, fh_entity_pose(world, rules, start, (int32_t)i).box);
    return fh_box_grown(cells_of(world, pixels), MARGIN, MARGIN);
}

static void read_cells(FhFloorPlan *plan)
{
    for (int index = 0; index < fh_floor_plan_size(plan); index++) {
        FhVec cell = fh_floor_plan_cell(plan, index);
        const FhCellShape *shape = fh_world_shape_at(plan->world, cell.x, cell.y);
        unsigned roles = shape->full | shape->partial;
        plan->cells[index] = (roles & FH_ROLE_BIT(FH_ROLE_SOLID) ? FH_PUZZLE_WALL : 0) |
                             (roles & FH_ROLE_BIT(FH_ROLE_HAZARD) ? FH_PLAN_HAZARD : 0) |
                             (roles & FH_ROLE_BIT(FH_ROLE_EXIT) ? FH_PLAN_EXIT : 0);
        plan->present |= plan->cells[index];
    }
}

GArray *fh_floor_plan_cells_under(const FhFloorPlan *plan, FhBox pixels)
{
    GArray *indices = g_array_new(FALSE, FALSE, sizeof(int));
    FhBox cells = cells_of(plan->world, pixels), area = plan->area;
    for (int y = MAX(cells.y - area.y, 0); y < MIN(cells.y + cells.height - area.y, area.height);
         y++) {
        for (int x = MAX(cells.x - area.x, 0); x < MIN(cells.x + cells.width - area.x, area.width);
             x++)
            g_array_append_vals(indices, &(int){y * area.width + x}, 1);
    }
    return indices;
}

int fh_floor_plan_beside(const FhFloorPlan *plan, int index, int beside[4])
{
    int width = plan->area.width, count = 0;
    if (index % width)
        beside[count++] = index - 1;
    if ((index + 1) % width)
        beside[count++] = index + 1;
    if (index >= width)
        beside[count++] = index - width;
    if (index + width < fh_floor_plan_size(plan))
        beside[count++] = index + width;
    return count;
}

static void mark(FhFloorPlan *plan, FhBox pixels, guint8 flag)
{
    g_autoptr(GArray) cells = fh_floor_plan_cells_under(plan, pixels);
    for (guint i = 0; i < cells->len; i++)
        plan->cells[g_array_index(cells, int, i)] |= flag;
    plan->present |= flag;
}

static void read_entities(FhFloorPlan *plan, const FhRules *rules, const FhState *start)
{
    const FhWorld *world = plan->world;
    g_autoptr(GHashTable) openable = fh_openable_locks(world);

    for (int32_t i = 0; i < (int32_t)world->entity_count; i++) {
        const FhEntity *entity = &world->entities[i];
        FhPose pose = fh_entity_pose(world, rules, start, i);
        if (entity->kind == FH_CLASS_DOOR) {
            gboolean opens = g_hash_table_contains(openable, GUINT_TO_POINTER(entity->lock));
            mark(plan, pose.box, opens || pose.active ? FH_PLAN_DOOR : FH_PUZZLE_WALL);
        } else if (entity->kind == FH_CLASS_EXIT) {
            mark(plan, pose.box, FH_PLAN_EXIT);
        } else if (entity->kind == FH_CLASS_PLATE) {
            mark(plan, pose.box, FH_PLAN_PLATE);
        } else if (entity->kind == FH_CLASS_BLOCK) {
            mark(plan, pose.box, FH_PUZZLE_BLOCK);
            g_array_append_val(plan->blocks, i);
        } else if (entity->kind == FH_CLASS_GOAL) {
            int cell = fh_floor_plan_index(plan, pose.box.x, pose.box.y);
            plan->goal_count += cell < 0 || !(plan->cells[cell] & FH_PUZZLE_GOAL);
            mark(plan, pose.box, FH_PUZZLE_GOAL);
            plan->has_wide_goals |=
                pose.box.width > world->cell_width || pose.box.height > world->cell_height;
        }
        plan->patrol_count += entity->kind == FH_CLASS_WALKER || entity->kind == FH_CLASS_PLATFORM;
    }
}

FhFloorPlan *fh_floor_plan_new(const FhWorld *world, const FhRules *rules, const FhState *start,
                               gsize most_bytes)
{
    FhBox area = find_area(world, rules, start);
    if ((guint64)area.width * (guint64)area.height > MIN(most_bytes, G_MAXINT) / BYTES_PER_CELL)
        return NULL;

    FhFloorPlan *plan = g_new0(FhFloorPlan, 1);
    plan->world = world;
    plan->area = area;
    plan->cells = g_new(guint8, fh_floor_plan_size(plan));
    plan->blocks = g_array_new(FALSE, FALSE, sizeof(int32_t));
    plan->body = fh_floor_plan_index(plan, start->body.x, start->body.y);
    read_cells(plan);
    read_entities(plan, rules, start);
    return plan;
}

void fh_floor_plan_free(FhFloorPlan *plan)
{
    g_array_unref(plan->blocks);
    g_free(plan->cells);
    g_free(plan);
}

int fh_floor_plan_index(const FhFloorPlan *plan, int32_t x, int32_t y)
{
    FhVec cell = fh_world_cell_of(plan->world, x, y);
    if (!fh_boxes_overlap(plan->area, (FhBox){cell.x, cell.y, 1, 1}))
        return -1;
    return (cell.y - plan->area.y) * plan->area.width + cell.x - plan->area.x;
}

FhVec fh_floor_plan_cell(const FhFloorPlan *plan, int index)
{
    return (FhVec){plan->area.x + index % plan->area.width,
                   plan->area.y + index / plan->area.width};
}

guint8 *fh_floor_plan_simplify(const FhFloorPlan *plan, int walls, int no_body)
{
    guint8 *cells = g_new(guint8, fh_floor_plan_size(plan));
    for (int i = 0; i < fh_floor_plan_size(plan); i++)
        cells[i] = plan->cells[i] | (plan->cells[i] & walls ? FH_PUZZLE_WALL : 0) |
                   (plan->cells[i] & no_body ? FH_PUZZLE_NO_BODY : 0);
    return cells;
}

int *fh_floor_plan_distances(const FhFloorPlan *plan, int flag)
{
    int size = fh_floor_plan_size(plan), count = 0;
    int *distances = g_new(int, size);
    g_autofree int *queue = g_new(int, size);
    memset(distances, 0xff, (gsize)size * sizeof *distances);
    for (int i = 0; i < size; i++) {
        if (plan->cells[i] & flag)
            distances[queue[count++] = i] = 0;
    }

    for (int head = 0; head < count; head++) {
        int at = queue[head], beside[4];
        for (int i = fh_floor_plan_beside(plan, at, beside); i-- > 0;) {
            int next = beside[i];
            if (distances[next] < 0 && !(plan->cells[next] & FH_PUZZLE_WALL))
                distances[queue[count++] = next] = distances[at] + 1;
        }
    }
    return distances;
}
