#include "fh-validate.h"

#include "fh-geometry.h"

static bool is_within(int64_t value, int64_t low, int64_t high)
{
    return value >= low && value <= high;
}

static bool fits(FhBox box)
{
    return fh_box_equal(box, fh_box_clipped(box, fh_box_everywhere()));
}

static const char *cells_fault(const FhCellGrid *cells)
{
    if (!fits((FhBox){cells->x, cells->y, cells->width, cells->height}))
        return "the cells must have a size that is not negative, and lie within 268435456 of zero";
    if (cells->width == 0 || cells->height == 0)
        return NULL;
    if (!!cells->ids + !!cells->chunks + !!cells->find_chunk != 1)
        return "the cells need exactly one of ids, chunks and find_chunk";
    if (cells->id_size != 1 && cells->id_size != 2 && cells->id_size != 4)
        return "id_size must be 1, 2 or 4";
    if (!is_within(cells->chunk_shift, 0, 12))
        return "chunk_shift must be 0 to 12";

    size_t last_column = (size_t)(cells->width - 1) >> (cells->ids ? 0 : cells->chunk_shift);
    if (!cells->find_chunk && cells->stride <= last_column)
        return "the stride must be at least the length of a row";
    return NULL;
}

static const char *path_fault(const FhEntity *entity)
{
    if (entity->path_count > FH_MAX_PATH_POINTS || (entity->path_count && !entity->path))
        return "a path must have 0 to 16384 points";
    for (uint32_t i = 0; i < entity->path_count; i++) {
        FhVec first = entity->path[0], point = entity->path[i];
        if (!is_within((int64_t)point.x - first.x, -FH_MAX_PATH_REACH, FH_MAX_PATH_REACH) ||
            !is_within((int64_t)point.y - first.y, -FH_MAX_PATH_REACH, FH_MAX_PATH_REACH))
            return "a path must stay within 4194304 pixels of its first point";
    }
    return NULL;
}

static const char *entity_fault(const FhEntity *entity)
{
    if ((unsigned)entity->kind >= FH_CLASS_COUNT || (unsigned)entity->role >= FH_ROLE_COUNT ||
        (unsigned)entity->facing > FH_UP)
        return "an entity has a class, role or facing that does not exist";
    if (!fits(entity->box))
        return "an entity must have a size that is not negative, and lie within 268435456 pixels "
               "of zero";
    if (!is_within(entity->speed, FH_AUTO, FH_MAX_ENTITY_VALUE))
        return "an entity's speed must be 0 to 1000 tiles a second";
    if (!is_within(entity->height, FH_AUTO, FH_MAX_ENTITY_VALUE))
        return "a spring's height must be 0 to 1000 tiles";
    return path_fault(entity);
}

const char *fh_world_find_fault(const FhWorld *world)
{
    if (!is_within(world->cell_width, 1, FH_MAX_CELL_SIZE) ||
        !is_within(world->cell_height, 1, FH_MAX_CELL_SIZE))
        return "a cell must be 1 to 4096 pixels wide and high";
    if (!fits(world->bounds))
        return "the bounds must have a size that is not negative, and lie within 268435456 pixels "
               "of zero";
    if (!world->infinite && fh_box_is_empty(world->bounds))
        return "a world that is not infinite needs bounds with a size";
    if (world->shape_count && !world->shapes)
        return "the shapes are missing";
    if (world->entity_count > FH_MAX_ENTITIES || (world->entity_count && !world->entities))
        return "a world must have 0 to 4194304 entities";

    const char *fault = cells_fault(&world->cells);
    for (uint32_t i = 0; !fault && i < world->entity_count; i++)
        fault = entity_fault(&world->entities[i]);
    return fault;
}
