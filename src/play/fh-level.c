#include "fh-geometry.h"
#include "fh-level-private.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

gboolean fh_map_is_playable(const FhMap *map, FhMovement movement, GArray *issues)
{
    guint before = issues->len;
    FhRect cells = map->infinite ? (FhRect){0} : (FhRect){0, 0, map->width, map->height};
    if (map->orientation == FH_HEXAGONAL)
        fh_issues_add(issues, FH_ISSUE_UNPLAYABLE, map->root,
                      _("a hexagonal map cannot be played, as four keys do not reach six "
                        "neighbours; play an orthogonal, isometric or staggered map"));
    else if (map->orientation != FH_ORTHOGONAL && movement != FH_MOVEMENT_GRID)
        fh_issues_add(issues, FH_ISSUE_UNPLAYABLE, map->root,
                      _("%s movement has no meaning on a map that is %s; set movement to grid"),
                      fh_setting_find("movement")->choices[movement],
                      fh_node_string(map->root, "orientation", ""));
    else if (MIN(map->tile_width, map->tile_height) < 1 ||
             MAX(map->tile_width, map->tile_height) > FH_MAX_CELL_SIZE)
        fh_issues_add(issues, FH_ISSUE_UNPLAYABLE, map->root,
                      _("tiles of %d × %d pixels cannot be played; use 1 to %d a side"),
                      map->tile_width, map->tile_height, FH_MAX_CELL_SIZE);
    else if ((gint64)cells.width * map->tile_width > FH_MAX_COORDINATE ||
             (gint64)cells.height * map->tile_height > FH_MAX_COORDINATE)
        fh_issues_add(issues, FH_ISSUE_UNPLAYABLE, map->root,
                      _("the map is too large to play; keep it within %d pixels a side"),
                      FH_MAX_COORDINATE);
    return issues->len == before;
}

void fh_check_collision_value(const FhNode *owner, GArray *issues)
{
    const FhNode *property = fh_property_find(owner, "collision");
    const char *value = fh_property_value(property);
    FhPart part;
    gboolean flag;
    /* Other tools' maps have a boolean of this name, or a class with members. */
    if (value && *value && !fh_collision_parse(value, &part) && !fh_bool_parse(value, &flag))
        fh_issues_add(
            issues, FH_ISSUE_BAD_VALUE, property,
            _("collision cannot be “%s”; use one of solid, one_way, ladder, hazard, none"), value);
}

static const char *prepare(FhLevel *level)
{
    gsize size = fh_world_index_size(&level->world);
    g_clear_pointer(&level->storage->index, g_atomic_rc_box_release);
    level->storage->index = g_atomic_rc_box_alloc0(size);
    return fh_world_prepare(&level->world, level->storage->index, size);
}

/* The index is of the entities alone. The bounds and the cells' area are checked along with it. */
static gboolean share_index(FhLevel *level, const FhLevel *last)
{
    if (!last || !last->playable || last->storage->cast != level->storage->cast)
        return FALSE;
    const FhCellGrid *now = &level->world.cells, *was = &last->world.cells;
    if (memcmp(&level->world.bounds, &last->world.bounds, sizeof(FhBox)) != 0 || now->x != was->x ||
        now->y != was->y || now->width != was->width || now->height != was->height)
        return FALSE;
    level->world.index = level->storage->index = g_atomic_rc_box_acquire(last->storage->index);
    return TRUE;
}

FhLevel *fh_level_assemble(const FhMap *map, const FhSettings *settings, FhLevelStorage parts,
                           FhBox bounds, GArray *issues, const FhLevel *last)
{
    FhLevel *level = g_atomic_rc_box_new0(FhLevel);
    const GArray *shapes = fh_shape_table_shapes(parts.shapes);
    FhCast *cast = parts.cast;
    level->storage = g_new(FhLevelStorage, 1);
    *level->storage = (FhLevelStorage){fh_chunk_grid_ref(parts.grid),
                                       fh_shape_table_ref(parts.shapes), fh_cast_ref(cast), NULL};
    level->settings = *settings;
    level->issues = issues;
    level->in_cell_space = map->orientation != FH_ORTHOGONAL;
    level->sources = (const FhEntitySource *)cast->sources->data;
    level->spawn = cast->spawn;
    FhWorld *world = &level->world;
    *world = (FhWorld){
        .cell_width = CLAMP(map->tile_width, 1, FH_MAX_CELL_SIZE),
        .cell_height = CLAMP(map->tile_height, 1, FH_MAX_CELL_SIZE),
        .cells = parts.grid->cells,
        .shapes = g_memdup2(shapes->data, shapes->len * sizeof(FhCellShape)),
        .shape_count = shapes->len,
        .bounds = bounds,
        .infinite = map->infinite,
        .entities = (const FhEntity *)cast->entities->data,
        .entity_count = cast->entities->len,
    };
    fh_rules_init(&level->rules, settings, world->cell_width, world->cell_height);
    const char *fault = share_index(level, last) ? NULL : prepare(level);
    if (fault) {
        fh_issues_add(issues, FH_ISSUE_UNPLAYABLE, map->root, _("the map cannot be played: %s"),
                      fault);
        world->cells.x = world->cells.y = world->cells.width = world->cells.height = 0;
        world->bounds = (FhBox){0, 0, world->cell_width, world->cell_height};
        world->entity_count = 0;
        level->spawn = FH_NO_ENTITY;
        prepare(level);
    }
    level->playable = !fh_issues_find(issues, FH_ISSUE_UNPLAYABLE);
    return level;
}

FhLevel *fh_level_ref(FhLevel *level)
{
    return g_atomic_rc_box_acquire(level);
}

static void clear_level(gpointer data)
{
    FhLevel *level = data;
    fh_chunk_grid_unref(level->storage->grid);
    fh_shape_table_unref(level->storage->shapes);
    fh_cast_unref(level->storage->cast);
    g_atomic_rc_box_release(level->storage->index);
    g_free(level->storage);
    g_free((gpointer)level->world.shapes);
    g_array_unref(level->issues);
}

void fh_level_unref(FhLevel *level)
{
    if (level)
        g_atomic_rc_box_release_full(level, clear_level);
}

gboolean fh_level_check(const FhLevel *level, GError **error)
{
    g_autoptr(GString) messages = g_string_new(NULL);
    for (guint i = 0; i < level->issues->len; i++) {
        const FhIssue *issue = &g_array_index(level->issues, FhIssue, i);
        if (issue->kind != FH_ISSUE_BROKEN_REFERENCE)
            g_string_append_printf(messages, "%s%s", messages->len ? "\n" : "", issue->message);
    }
    if (messages->len)
        g_set_error_literal(error, FH_ERROR, FH_ERROR_BAD_INPUT, messages->str);
    return !messages->len;
}

gsize fh_level_state_size(const FhLevel *level)
{
    return fh_state_size(&level->world, &level->rules);
}

FhState *fh_level_start(const FhLevel *level, const FhVec *start)
{
    FhState *state = g_malloc0(fh_level_state_size(level));
    if (start)
        fh_start_at(&level->world, &level->rules, state, start->x, start->y);
    else
        fh_start(&level->world, &level->rules, state);
    return state;
}

FhPoint fh_world_to_map(const FhMap *map, FhPoint point)
{
    if (map->orientation == FH_ORTHOGONAL)
        return point;
    /* Between the centres of the four cells around it. */
    double u = point.x / map->tile_width - 0.5, v = point.y / map->tile_height - 0.5;
    int x = fh_floor_to_int(u), y = fh_floor_to_int(v);
    FhPoint sum = {0, 0};
    for (int i = 0; i < 4; i++) {
        double weight = (i % 2 ? u - x : 1 - (u - x)) * (i / 2 ? v - y : 1 - (v - y));
        FhPoint centre = fh_cell_center(map, x + i % 2, y + i / 2);
        sum = (FhPoint){sum.x + centre.x * weight, sum.y + centre.y * weight};
    }
    return sum;
}

FhPoint fh_map_to_world(const FhMap *map, FhPoint point)
{
    if (map->orientation == FH_ORTHOGONAL)
        return point;
    FhCell cell = fh_cell_at(map, point);
    return (FhPoint){(cell.x + 0.5) * map->tile_width, (cell.y + 0.5) * map->tile_height};
}
