#include "fh-cast.h"

#include "fh-collider.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

static void clear_entity(gpointer entity)
{
    g_free((gpointer)((FhEntity *)entity)->path);
}

static void clear_source(gpointer source)
{
    g_free(((FhEntitySource *)source)->next_map);
}

FhCast *fh_cast_new(void)
{
    FhCast *cast = g_atomic_rc_box_new0(FhCast);
    cast->entities = g_array_new(FALSE, FALSE, sizeof(FhEntity));
    cast->sources = g_array_new(FALSE, FALSE, sizeof(FhEntitySource));
    g_array_set_clear_func(cast->entities, clear_entity);
    g_array_set_clear_func(cast->sources, clear_source);
    cast->issues = fh_issues_new();
    cast->path_ids = g_hash_table_new(NULL, NULL);
    cast->locks = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    cast->sought = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    cast->spawn = FH_NO_ENTITY;
    return cast;
}

FhCast *fh_cast_ref(FhCast *cast)
{
    return g_atomic_rc_box_acquire(cast);
}

static void clear_cast(gpointer data)
{
    FhCast *cast = data;
    g_array_unref(cast->entities);
    g_array_unref(cast->sources);
    g_array_unref(cast->issues);
    g_hash_table_unref(cast->path_ids);
    g_hash_table_unref(cast->locks);
    g_hash_table_unref(cast->sought);
    g_clear_pointer(&cast->directory, g_hash_table_unref);
}

void fh_cast_unref(FhCast *cast)
{
    g_atomic_rc_box_release_full(cast, clear_cast);
}

static int32_t whole_pixel(double value)
{
    double limit = FH_MAX_COORDINATE / 2.0 - 1;
    return fh_floor_to_int(CLAMP(value, -limit, limit) + 0.5);
}

static FhPoint offset_of(const FhObject *object)
{
    return fh_layer_look(fh_node_as_layer(object->node.parent)).offset;
}

static FhVec world_point(const FhMap *map, FhPoint point, FhPoint offset)
{
    /* In cell space an offset only lifts the picture. */
    FhPoint placed = map->orientation == FH_ORTHOGONAL
                         ? (FhPoint){point.x + offset.x, point.y + offset.y}
                         : fh_map_to_world(map, point);
    return (FhVec){whole_pixel(placed.x), whole_pixel(placed.y)};
}

static FhBox box_in_cell_space(const FhMap *map, const FhObject *object)
{
    FhBounds box = fh_object_bounds(map, object);
    FhPoint centre = {(box.left + box.right) / 2, (box.top + box.bottom) / 2};
    /* A picture stands on its cell, however tall it is. */
    if (object->shape == FH_SHAPE_TILE)
        centre.y = MAX(centre.y, box.bottom - map->tile_height / 2.0);
    FhCell cell = fh_cell_at(map, centre);
    FhRect cells = {cell.x, cell.y, 1, 1};
    g_autoptr(GArray) outline = fh_object_outline(map, object);
    for (guint i = 0; object->shape != FH_SHAPE_TILE && i < outline->len; i++) {
        /* Each corner, drawn a little toward the centre so that it is off the cells' borders. */
        FhPoint corner = g_array_index(outline, FhPoint, i);
        double length = hypot(centre.x - corner.x, centre.y - corner.y);
        double pull = MIN(1, map->tile_height / 2.0 / MAX(length, 1));
        cell = fh_cell_at(map, (FhPoint){corner.x + (centre.x - corner.x) * pull,
                                         corner.y + (centre.y - corner.y) * pull});
        cells = fh_rect_union(cells, (FhRect){cell.x, cell.y, 1, 1});
    }
    return (FhBox){whole_pixel((double)cells.x * map->tile_width),
                   whole_pixel((double)cells.y * map->tile_height),
                   whole_pixel((double)cells.width * map->tile_width),
                   whole_pixel((double)cells.height * map->tile_height)};
}

static FhBox box_of(const FhMap *map, const FhObject *object)
{
    if (map->orientation != FH_ORTHOGONAL)
        return box_in_cell_space(map, object);
    FhBounds bounds = fh_object_bounds(map, object);
    FhPoint offset = offset_of(object);
    FhVec from = world_point(map, (FhPoint){bounds.left, bounds.top}, offset);
    FhVec to = world_point(map, (FhPoint){bounds.right, bounds.bottom}, offset);
    return (FhBox){from.x, from.y, to.x - from.x, to.y - from.y};
}

/* NULL if it is absent or blank. */
static const FhNode *property_of(const FhObject *object, const char *name)
{
    const FhNode *property = fh_object_property(object, name);
    return property && *fh_property_value(property) ? property : NULL;
}

static FhDecimal read_amount(FhCast *cast, const FhObject *object, const char *name,
                             const char *unit)
{
    const FhNode *property = property_of(object, name);
    int most = FH_MAX_ENTITY_VALUE / FH_DECIMAL_ONE;
    double number;
    if (!property)
        return FH_AUTO;
    if (fh_number_parse(fh_property_value(property), &number) && number >= 0 && number <= most)
        return (FhDecimal)llround(number * FH_DECIMAL_ONE);
    fh_issues_add(cast->issues, FH_ISSUE_BAD_VALUE, property,
                  _("the %s of object %d cannot be “%s”; use a number from 0 to %d (%s)"), name,
                  object->id, fh_property_value(property), most, unit);
    return FH_AUTO;
}

static guint32 read_lock(FhCast *cast, const FhObject *object)
{
    const FhNode *property = property_of(object, "lock");
    if (!property)
        return 0;
    char *name = g_strstrip(g_strdup(fh_property_value(property)));
    guint32 number = GPOINTER_TO_UINT(g_hash_table_lookup(cast->locks, name));
    if (!number && *name)
        number = g_hash_table_size(cast->locks) + 1;
    if (number)
        g_hash_table_insert(cast->locks, name, GUINT_TO_POINTER(number));
    else
        g_free(name);
    return number;
}

/* By id or by name; of several, the first. */
static const FhObject *find_path(FhCast *cast, const FhMap *map, const char *reference)
{
    if (!cast->directory) {
        cast->directory = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
        FH_FOR_LAYERS (layer, map->root) {
            FH_FOR_OBJECTS (object, &layer->node) {
                g_autofree char *id = g_strdup_printf("%d", object->id);
                const char *name = fh_object_name(object);
                if (!g_hash_table_contains(cast->directory, id))
                    g_hash_table_insert(cast->directory, g_steal_pointer(&id), object);
                if (name[strspn(name, "0123456789")] &&
                    !g_hash_table_contains(cast->directory, name))
                    g_hash_table_insert(cast->directory, g_strdup(name), object);
            }
        }
    }
    g_hash_table_add(cast->sought, g_strdup(reference));
    return g_hash_table_lookup(cast->directory, reference);
}

gboolean fh_cast_seeks(const FhCast *cast, const FhObject *object)
{
    return g_hash_table_contains(cast->path_ids, GINT_TO_POINTER(object->id)) ||
           g_hash_table_contains(cast->sought, fh_number_text(object->id).text) ||
           g_hash_table_contains(cast->sought, fh_object_name(object));
}

static void read_path(FhCast *cast, const FhMap *map, const FhObject *object, FhEntity *entity)
{
    const FhNode *property = property_of(object, "path");
    if (!property || g_str_equal(fh_property_value(property), "0"))
        return;
    const FhObject *path = find_path(cast, map, fh_property_value(property));
    g_autoptr(GArray) points = path && path->shape != FH_SHAPE_TILE && path != object
                                   ? fh_object_outline(map, path)
                                   : NULL;
    if (!points || points->len < 2 || points->len > FH_MAX_PATH_POINTS) {
        fh_issues_add(cast->issues, FH_ISSUE_BROKEN_REFERENCE, &object->node,
                      _("the path of object %d, “%s”, is no line in this map; point it at a "
                        "polyline or polygon of 2 to %d points"),
                      object->id, fh_property_value(property), FH_MAX_PATH_POINTS);
        return;
    }
    FhVec *corners = g_new(FhVec, points->len);
    for (guint i = 0; i < points->len; i++)
        corners[i] = world_point(map, g_array_index(points, FhPoint, i), offset_of(path));
    entity->path = corners;
    entity->path_count = points->len;
    entity->path_loops = path->shape != FH_SHAPE_POLYLINE;
    g_hash_table_add(cast->path_ids, GINT_TO_POINTER(path->id));
}

static void add(FhCast *cast, FhEntity entity, FhEntitySource source, int spawn_rank)
{
    if (entity.kind == FH_CLASS_SPAWN && spawn_rank <= cast->spawn_rank)
        return;
    if (entity.kind == FH_CLASS_SPAWN && cast->spawn != FH_NO_ENTITY) {
        g_array_index(cast->entities, FhEntity, cast->spawn) = entity;
        g_array_index(cast->sources, FhEntitySource, cast->spawn) = source;
    } else {
        if (entity.kind == FH_CLASS_SPAWN)
            cast->spawn = (int)cast->entities->len;
        g_array_append_val(cast->entities, entity);
        g_array_append_val(cast->sources, source);
    }
    cast->spawn_rank = MAX(cast->spawn_rank, spawn_rank);
}

/* One that feels its own way looks at every cell under it, in each tick. */
static gboolean is_too_large(FhCast *cast, const FhMap *map, const FhObject *object,
                             FhEntity entity)
{
    const int most_cells = 64, least_pixels = 512;
    int width = MAX(least_pixels, most_cells * MIN(map->tile_width, FH_MAX_CELL_SIZE));
    int height = MAX(least_pixels, most_cells * MIN(map->tile_height, FH_MAX_CELL_SIZE));
    gboolean roams =
        entity.kind == FH_CLASS_BLOCK || (entity.kind == FH_CLASS_WALKER && !entity.path);
    if (!roams || (entity.box.width <= width && entity.box.height <= height))
        return FALSE;
    fh_issues_add(cast->issues, FH_ISSUE_BAD_VALUE, &object->node,
                  _("object %d is too large to move; make it at most %d × %d pixels"), object->id,
                  width, height);
    return TRUE;
}

void fh_cast_add(FhCast *cast, const FhMap *map, const FhObject *object, FhCasting casting)
{
    FhPart part = casting.part;
    FhEntity entity = {.kind = (FhClass)(part - FH_PART_SPAWN),
                       .id = (guint32)object->id,
                       .box = box_of(map, object),
                       .facing = object->gid & FH_FLIP_H ? FH_LEFT : FH_RIGHT,
                       .speed = FH_AUTO,
                       .height = FH_AUTO};
    FhEntitySource source = {object, NULL};
    if (fh_part_has(part, FH_TRAIT_LOCKED))
        entity.lock = read_lock(cast, object);
    if (fh_part_has(part, FH_TRAIT_THROWS))
        entity.height = read_amount(cast, object, "height", _("tiles"));
    if (fh_part_has(part, FH_TRAIT_PATROLS)) {
        entity.role = casting.role;
        entity.speed = read_amount(cast, object, "speed", _("tiles a second"));
        read_path(cast, map, object, &entity);
    }
    if (is_too_large(cast, map, object, entity))
        return;
    const FhNode *next = fh_part_has(part, FH_TRAIT_LEADS_ON) ? property_of(object, "map") : NULL;
    if (next)
        source.next_map = fh_document_resolve(fh_node_document(next), fh_property_value(next));
    add(cast, entity, source, casting.spawn_rank);
}

static FhRole role_of_mover(FhRuling collision)
{
    /* The class "platform" on a tile reads as one-way too, but here it names the entity. */
    gboolean own_class = collision.because == FH_BECAUSE_CLASS && !collision.listed &&
                         collision.part == FH_PART_ONE_WAY;
    return collision.part == FH_PART_LADDER || own_class ? FH_ROLE_NONE
                                                         : fh_part_role(collision.part);
}

FhCasting fh_casting_of(const FhRoles *roles, const FhObject *object, FhRuling ruling,
                        FhRuling of_layer)
{
    FhCasting casting = {ruling.part, FH_ROLE_NONE, fh_ruling_spawn_rank(ruling)};
    if (fh_part_has(ruling.part, FH_TRAIT_PATROLS))
        casting.role = role_of_mover(fh_roles_collision_on(roles, object, of_layer));
    return casting;
}

void fh_cast_add_spawn_cell(FhCast *cast, const FhMap *map, const FhLayer *layer, int x, int y,
                            int rank)
{
    FhPoint offset = map->orientation == FH_ORTHOGONAL ? fh_layer_look(layer).offset : (FhPoint){0};
    FhBox box = {whole_pixel((double)x * map->tile_width + offset.x),
                 whole_pixel((double)y * map->tile_height + offset.y), map->tile_width,
                 map->tile_height};
    add(cast, (FhEntity){.kind = FH_CLASS_SPAWN, .box = box, .speed = FH_AUTO, .height = FH_AUTO},
        (FhEntitySource){0}, rank);
}

static gboolean same_entity(const FhEntity *a, const FhEntity *b)
{
    return a->kind == b->kind && a->id == b->id && memcmp(&a->box, &b->box, sizeof a->box) == 0 &&
           a->lock == b->lock && a->role == b->role && a->facing == b->facing &&
           a->speed == b->speed && a->height == b->height && a->path_loops == b->path_loops &&
           a->path_count == b->path_count &&
           (!a->path_count || memcmp(a->path, b->path, a->path_count * sizeof *a->path) == 0);
}

gboolean fh_cast_equal(const FhCast *a, const FhCast *b)
{
    if (a->entities->len != b->entities->len)
        return FALSE;
    for (guint i = 0; i < a->entities->len; i++) {
        const FhEntitySource *from_a = &g_array_index(a->sources, FhEntitySource, i);
        const FhEntitySource *from_b = &g_array_index(b->sources, FhEntitySource, i);
        if (from_a->object != from_b->object ||
            g_strcmp0(from_a->next_map, from_b->next_map) != 0 ||
            !same_entity(&g_array_index(a->entities, FhEntity, i),
                         &g_array_index(b->entities, FhEntity, i)))
            return FALSE;
    }
    return TRUE;
}
