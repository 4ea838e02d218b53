#include "fh-export-start.h"

#include "fh-export-private.h"
#include "fh-flat-layers.h"

#include <glib/gi18n-lib.h>

/* With no spawn, the search for a place to stand may visit every cell, empty or not. */
#define MOST_CELLS_TO_SEARCH (4096.0 * 4096)

typedef struct {
    int rank;
    FhPoint feet;
} Spawn;

static void consider(Spawn *best, FhRuling ruling, const FhLayer *layer, FhPoint feet)
{
    int rank = fh_ruling_spawn_rank(ruling);
    if (rank <= best->rank)
        return;
    FhPoint offset = fh_layer_look(layer).offset;
    *best = (Spawn){rank, {feet.x + offset.x, feet.y + offset.y}};
}

static Spawn find_spawn(const FhMap *map, const FhRoles *roles)
{
    Spawn best = {0};
    FH_FOR_LAYERS (layer, map->root) {
        FhRuling of_layer = fh_roles_layer(roles, layer);
        g_autoptr(GArray) cells =
            layer->node.tag == FH_TAG_TILE_LAYER ? fh_layer_distinct_cells(map, layer) : NULL;
        for (guint i = 0; cells && i < cells->len; i++) {
            FhFilledCell cell = g_array_index(cells, FhFilledCell, i);
            FhRuling of_tile = fh_roles_tile(roles, fh_map_tile(map, cell.gid));
            consider(&best, fh_ruling_of_cell(of_layer, of_tile), layer,
                     fh_cell_center(map, cell.x, cell.y));
        }
        FH_FOR_OBJECTS (object, &layer->node) {
            FhBounds box = fh_object_bounds(map, object);
            consider(&best, fh_roles_object_on(roles, object, of_layer), layer,
                     (FhPoint){(box.left + box.right) / 2, box.bottom});
        }
    }
    return best;
}

gboolean fh_export_start(FhExport *job, FhPoint *feet)
{
    const FhLevel *level = fh_export_level_quietly(job);
    if (!fh_export_is_wanted(job))
        return FALSE;
    if (!level->playable) {
        Spawn spawn = find_spawn(job->map, fh_export_setup(job)->roles);
        *feet = spawn.feet;
        return spawn.rank > 0;
    }
    const FhWorld *world = &level->world;
    double cells =
        (double)world->bounds.width / world->cell_width * world->bounds.height / world->cell_height;
    if (level->spawn == FH_NO_ENTITY && cells > MOST_CELLS_TO_SEARCH) {
        fh_export_lose(job, NULL,
                       _("the map has no spawn, and is too large to search for a place to start; "
                         "add a spawn"));
        return FALSE;
    }
    g_autofree FhState *state = fh_level_start(level, NULL);
    FhBox box = fh_body_pose(world, &level->rules, state).box;
    double depth = level->in_cell_space ? box.height / 2.0 : box.height;
    *feet = fh_world_to_map(job->map, (FhPoint){box.x + box.width / 2.0, box.y + depth});
    return TRUE;
}
