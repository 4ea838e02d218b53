#include "fh-export-collision.h"

#include "fh-export-private.h"

#include <math.h>

const char *fh_role_name(FhRole role)
{
    static const char *const names[FH_ROLE_COUNT] = {"none",   "solid",  "one_way",
                                                     "ladder", "hazard", "exit"};
    return names[role];
}

/* Kept, because finding a layer's properties takes a look at each of its objects. */
static FhRuling ruling_of_layer(FhExport *job, const FhNode *layer)
{
    GHashTable *rulings = job->internal->layer_rulings;
    if (!g_hash_table_contains(rulings, layer)) {
        FhRuling ruling = fh_roles_layer(fh_export_setup(job)->roles, fh_node_as_layer(layer));
        g_hash_table_insert(rulings, (gpointer)layer, g_memdup2(&ruling, sizeof ruling));
    }
    return *(const FhRuling *)g_hash_table_lookup(rulings, layer);
}

static FhCasting casting_of(FhExport *job, const FhObject *object)
{
    const FhRoles *roles = fh_export_setup(job)->roles;
    FhRuling layer = ruling_of_layer(job, object->node.parent);
    return fh_casting_of(roles, object, fh_roles_object_on(roles, object, layer), layer);
}

FhPart fh_export_cell_part(FhExport *job, const FhLayer *layer, guint32 gid)
{
    const FhRoles *roles = fh_export_setup(job)->roles;
    if (!(gid & FH_GID_MASK))
        return FH_PART_NONE;
    return fh_ruling_of_cell(layer ? ruling_of_layer(job, &layer->node) : (FhRuling){0},
                             fh_roles_tile(roles, fh_map_tile(job->map, gid)))
        .part;
}

static void add_outline(GArray *outlines, FhRole role, const FhPoint *corners, int count)
{
    FhOutline outline = {role, TRUE, g_array_new(FALSE, FALSE, sizeof(FhPoint))};
    g_array_append_vals(outline.points, corners, count);
    g_array_append_val(outlines, outline);
}

void fh_outlines_add_box(GArray *outlines, FhRole role, FhBounds box)
{
    FhPoint corners[] = {
        {box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}};
    add_outline(outlines, role, corners, 4);
}

GArray *fh_export_cell_outlines(FhExport *job, const FhLayer *layer, guint32 gid)
{
    GArray *outlines = fh_outlines_new();
    const FhTile *tile = fh_map_tile(job->map, gid);
    FhPart part = fh_export_cell_part(job, layer, gid);
    if (!fh_part_role(part) ||
        (tile && !fh_rect_is_empty(tile->source) &&
         fh_outlines_add_tile(outlines, fh_export_setup(job)->roles, tile, part,
                              fh_cell_transform(job->map, tile, gid, 0, 0))))
        return outlines;
    FhPoint corners[6];
    int count = fh_cell_outline(job->map, 0, 0, corners);
    add_outline(outlines, fh_part_role(part), corners, count);
    return outlines;
}

gboolean fh_outlines_fill_cell(const FhMap *map, const GArray *outlines)
{
    FhPoint corners[6];
    guint count = (guint)fh_cell_outline(map, 0, 0, corners);
    const FhOutline *outline = outlines->len == 1 ? &g_array_index(outlines, FhOutline, 0) : NULL;
    if (!outline || !outline->closed || outline->points->len != count)
        return FALSE;
    /* The same corners, from any of them and either way round. */
    for (guint way = 0; way < 2 * count; way++) {
        guint same = 0;
        for (guint i = 0; i < count; i++) {
            FhPoint point = g_array_index(outline->points, FhPoint, i);
            FhPoint corner = corners[(way < count ? way + i : way - i) % count];
            same += point.x == corner.x && point.y == corner.y;
        }
        if (same == count)
            return TRUE;
    }
    return FALSE;
}

static gboolean is_mover(FhPart part)
{
    return fh_part_has(part, FH_TRAIT_PATROLS);
}

static const FhCast *movers_of(FhExport *job)
{
    if (job->internal->movers)
        return job->internal->movers;
    FhCast *cast = job->internal->movers = fh_cast_new();
    FH_FOR_LAYERS (layer, job->map->root) {
        FH_FOR_OBJECTS (object, &layer->node) {
            FhCasting casting = casting_of(job, object);
            if (is_mover(casting.part))
                fh_cast_add(cast, job->map, object, casting);
        }
    }
    return cast;
}

FhPart fh_export_object_part(FhExport *job, const FhObject *object)
{
    gpointer known;
    if (g_hash_table_lookup_extended(job->internal->object_parts, object, NULL, &known))
        return GPOINTER_TO_UINT(known);
    FhPart part = casting_of(job, object).part;
    gboolean is_path = fh_part_collides(part) &&
                       g_hash_table_contains(movers_of(job)->path_ids, GINT_TO_POINTER(object->id));
    part = is_path ? FH_PART_NONE : part;
    g_hash_table_insert(job->internal->object_parts, (gpointer)object, GUINT_TO_POINTER(part));
    return part;
}

static FhRole entity_role(FhExport *job, const FhObject *object, FhPart part)
{
    if (!is_mover(part))
        return part == FH_PART_DOOR || part == FH_PART_BLOCK ? FH_ROLE_SOLID : FH_ROLE_NONE;
    FhRole role = casting_of(job, object).role;
    return role || part == FH_PART_WALKER ? role : FH_ROLE_SOLID;
}

GArray *fh_export_object_outlines(FhExport *job, const FhObject *object)
{
    FhPart part = fh_export_object_part(job, object);
    if (fh_part_collides(part))
        return fh_object_outlines(fh_export_setup(job)->roles, job->map, object, part);

    GArray *outlines = fh_outlines_new();
    FhRole role = entity_role(job, object, part);
    if (!role)
        return outlines;
    /* An entity is the box around its object. */
    FhPoint offset = fh_layer_look(fh_node_as_layer(object->node.parent)).offset;
    FhBounds box = fh_affine_bounds(fh_affine_translation(offset.x, offset.y),
                                    fh_object_bounds(job->map, object));
    box.right = MAX(box.right, box.left + 1);
    box.bottom = MAX(box.bottom, box.top + 1);
    fh_outlines_add_box(outlines, role, box);
    return outlines;
}

GArray *fh_export_edge_outlines(FhExport *job)
{
    const FhMap *map = job->map;
    GArray *outlines = fh_outlines_new();
    if (map->infinite || map->orientation != FH_ORTHOGONAL)
        return outlines;
    gboolean falls = fh_export_setup(job)->settings.movement == FH_MOVEMENT_PLATFORMER;
    double width = (double)map->width * map->tile_width;
    double height = (double)map->height * map->tile_height;
    double thick = MAX(map->tile_width, map->tile_height), beyond = falls ? 64 * thick : thick;
    const FhBounds walls[] = {{-thick, -beyond, 0, height + thick},
                              {width, -beyond, width + thick, height + thick},
                              {0, -thick, width, 0},
                              {0, height, width, height + thick}};
    for (int i = 0; i < (falls ? 2 : 4); i++)
        fh_outlines_add_box(outlines, FH_ROLE_SOLID, walls[i]);
    return outlines;
}
