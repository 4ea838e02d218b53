/* Reads a set into the tiles that can be chosen, and finds those that best fit a wish. */
#include "fh-terrain.h"

enum {
    NO_WAY = 64, /* the distance between colours that no chain of tiles joins */
    FIRM_COST = 4096,
    WRONG_WAY_COST = 16 * FIRM_COST,
};

static guint color_count(const FhTerrain *terrain)
{
    return terrain->set->colors->len + 1;
}

static FhWangId id_flipped(FhWangId id, guint32 flags)
{
    FhWangId result;
    for (int place = 0; place < FH_WANG_PLACES; place++) {
        int to = flags & FH_FLIP_D ? 14 - place : place;
        to = flags & FH_FLIP_H ? 16 - to : to;
        to = flags & FH_FLIP_V ? 20 - to : to;
        result.at[to % FH_WANG_PLACES] = id.at[place];
    }
    return result;
}

static gboolean allows(const FhNode *transformations, guint32 flags)
{
    gboolean h = fh_node_bool(transformations, "hflip", FALSE);
    gboolean v = fh_node_bool(transformations, "vflip", FALSE);
    int count = !!(flags & FH_FLIP_H) + !!(flags & FH_FLIP_V) + !!(flags & FH_FLIP_D);
    if (fh_node_bool(transformations, "rotate", FALSE))
        return count % 2 == 0 || h || v;
    return !(flags & FH_FLIP_D) && (h || !(flags & FH_FLIP_H)) && (v || !(flags & FH_FLIP_V));
}

static void add_tile(FhTerrain *terrain, guint32 tile_id, FhWangId id, int owner)
{
    const FhTileset *tileset = terrain->set->tileset;
    const FhTile *tile = fh_tileset_tile(tileset, tile_id);
    guint32 gid = tile ? fh_map_gid(terrain->map, tile) : 0;
    if (!gid || g_hash_table_contains(terrain->by_gid, GUINT_TO_POINTER(gid)))
        return;
    g_hash_table_insert(terrain->by_gid, GUINT_TO_POINTER(gid),
                        GUINT_TO_POINTER(terrain->tiles->len + 1));
    double weight = fh_tile_probability(tile);
    for (int place = 0; place < FH_WANG_PLACES; place++) {
        if (id.at[place])
            weight *=
                g_array_index(terrain->set->colors, FhWangColor, id.at[place] - 1).probability;
        if (fh_wang_type_uses(terrain->set->type, place))
            terrain->has_color[id.at[place]] = TRUE;
    }
    /* A hexagon's flags mean other turns than a Wang id can make. */
    const FhNode *transformations = terrain->map->orientation == FH_HEXAGONAL
                                        ? NULL
                                        : fh_node_child(&tileset->node, FH_TAG_TRANSFORMATIONS);
    for (guint32 turn = 0; turn < 8; turn++) {
        guint32 flags = turn * FH_FLIP_D;
        FhTerrainTile variant = {gid | flags, id_flipped(id, flags), weight, owner};
        if (allows(transformations, flags))
            g_array_append_val(terrain->tiles, variant);
    }
}

/* The one colour that is not the background; -1 if a blob could not have this id. */
static int blob_owner(FhWangType type, FhWangId id, int background)
{
    int owner = background;
    for (int place = 0; place < FH_WANG_PLACES; place++) {
        int color = id.at[place];
        if (!fh_wang_type_uses(type, place) || color == background)
            continue;
        gboolean stray_corner =
            place % 2 && (id.at[place - 1] != color || id.at[(place + 1) % 8] != color);
        if (!color || stray_corner || (owner != background && owner != color))
            return -1;
        owner = color;
    }
    return owner;
}

static int lone_tile(const FhWangSet *set, guint color)
{
    int id = fh_node_int(g_array_index(set->colors, FhWangColor, color - 1).node, "tile", -1);
    return id >= 0 && fh_wang_id_is_blank(fh_wang_set_id(set, (guint32)id)) ? id : -1;
}

/* An edge set is more often roads, which are drawn along their edges, unless it has lone tiles. */
static gboolean is_blob_on(const FhWangSet *set, int background)
{
    gboolean has_arm = FALSE, has_lone_tile = FALSE;
    for (guint i = 0; i < set->tiles->len; i++) {
        FhWangId id = g_array_index(set->tiles, FhWangTile, i).id;
        int owner = blob_owner(set->type, id, background);
        if (owner < 0)
            return FALSE;
        has_lone_tile = has_lone_tile || (owner != background && lone_tile(set, owner) >= 0);
        for (int place = 0; place < FH_WANG_PLACES; place += 2)
            has_arm = has_arm || (id.at[place] != background && id.at[place + 1] == background &&
                                  id.at[(place + 7) % 8] == background);
    }
    return set->type == FH_WANG_MIXED ? has_arm : set->type == FH_WANG_EDGE && has_lone_tile;
}

static void add_tiles(FhTerrain *terrain)
{
    const FhWangSet *set = terrain->set;
    for (guint color = 0; color < color_count(terrain) && !terrain->is_blob; color++) {
        terrain->is_blob = is_blob_on(set, (int)color);
        terrain->background = terrain->is_blob ? (int)color : 0;
    }
    for (guint i = 0; i < set->tiles->len; i++) {
        FhWangTile tile = g_array_index(set->tiles, FhWangTile, i);
        add_tile(terrain, tile.tile_id, tile.id,
                 terrain->is_blob ? blob_owner(set->type, tile.id, terrain->background) : 0);
    }
    for (guint color = 1; color < color_count(terrain) && terrain->is_blob; color++) {
        FhWangId alone;
        for (int place = 0; place < FH_WANG_PLACES; place++)
            alone.at[place] = fh_wang_type_uses(set->type, place) ? terrain->background : 0;
        if (lone_tile(set, color) >= 0)
            add_tile(terrain, (guint32)lone_tile(set, color), alone, (int)color);
    }
    if (!terrain->is_blob && terrain->has_color[0])
        g_array_append_val(terrain->tiles, ((FhTerrainTile){.weight = 1}));
}

static void measure_distances(FhTerrain *terrain)
{
    gsize count = color_count(terrain);
    guint8 *distance = terrain->distance = g_malloc(count * count);
    memset(distance, NO_WAY, count * count);
    for (guint i = 0; i < terrain->tiles->len; i++) {
        FhWangId id = g_array_index(terrain->tiles, FhTerrainTile, i).id;
        for (int a = 0; a < FH_WANG_PLACES; a++)
            for (int b = 0; b < FH_WANG_PLACES; b++)
                if (fh_wang_type_uses(terrain->set->type, a) &&
                    fh_wang_type_uses(terrain->set->type, b))
                    distance[id.at[a] * count + id.at[b]] = 1;
    }
    for (gsize via = 0; via < count; via++) {
        distance[via * count + via] = 0;
        for (gsize a = 0; a < count; a++)
            for (gsize b = 0; b < count; b++)
                distance[a * count + b] = MIN(
                    distance[a * count + b], distance[a * count + via] + distance[via * count + b]);
    }
}

static guint hash_wish(gconstpointer wish)
{
    guint hash = 0;
    for (gsize i = 0; i < sizeof(FhTerrainWish); i++)
        hash = hash * 31 + ((const guint8 *)wish)[i];
    return hash;
}

static gboolean wishes_equal(gconstpointer a, gconstpointer b)
{
    return memcmp(a, b, sizeof(FhTerrainWish)) == 0;
}

FhTerrain *fh_terrain_new(const FhMap *map, FhNode *set)
{
    FhTerrain *terrain = g_new0(FhTerrain, 1);
    terrain->map = map;
    terrain->set = fh_wang_set_read(set);
    terrain->tiles = g_array_new(FALSE, FALSE, sizeof(FhTerrainTile));
    terrain->by_gid = g_hash_table_new(NULL, NULL);
    terrain->matches =
        g_hash_table_new_full(hash_wish, wishes_equal, g_free, (GDestroyNotify)g_array_unref);
    terrain->prefers_plain =
        fh_node_bool(fh_node_child(&terrain->set->tileset->node, FH_TAG_TRANSFORMATIONS),
                     "preferuntransformed", FALSE);
    add_tiles(terrain);
    measure_distances(terrain);
    return terrain;
}

void fh_terrain_free(FhTerrain *terrain)
{
    if (!terrain)
        return;
    fh_wang_set_free(terrain->set);
    g_array_unref(terrain->tiles);
    g_hash_table_unref(terrain->by_gid);
    g_hash_table_unref(terrain->matches);
    g_free(terrain->distance);
    g_free(terrain);
}

gboolean fh_terrain_identify(const FhTerrain *terrain, guint32 gid, FhTerrainTile *tile)
{
    guint place =
        GPOINTER_TO_UINT(g_hash_table_lookup(terrain->by_gid, GUINT_TO_POINTER(gid & FH_GID_MASK)));
    *tile = place ? g_array_index(terrain->tiles, FhTerrainTile, place - 1) : (FhTerrainTile){0};
    if (gid & FH_GID_FLAGS)
        tile->id = id_flipped(tile->id, gid);
    return place != 0;
}

gboolean fh_terrain_is_nearer(const FhTerrain *terrain, int color, int other, int goal)
{
    const guint8 *to_goal = terrain->distance + (gsize)goal * color_count(terrain);
    return to_goal[color] < to_goal[other];
}

static guint cost_of(const FhTerrain *terrain, const FhTerrainTile *tile, FhTerrainWish wish)
{
    guint cost = 0;
    for (int place = 0; place < FH_WANG_PLACES; place++) {
        if (!fh_wang_type_uses(terrain->set->type, place) || !(wish.known >> place & 1))
            continue;
        guint distance =
            terrain->distance[tile->id.at[place] * color_count(terrain) + wish.id.at[place]];
        cost += distance;
        if (distance && (wish.firm >> place & 1))
            cost += terrain->is_blob || fh_terrain_is_nearer(terrain, tile->id.at[place],
                                                             wish.id.at[place], wish.toward)
                        ? FIRM_COST
                        : WRONG_WAY_COST;
    }
    return 2 * cost + ((tile->gid & FH_GID_FLAGS) && terrain->prefers_plain ? 1 : 0);
}

const GArray *fh_terrain_matches(FhTerrain *terrain, FhTerrainWish wish)
{
    GArray *choices = g_hash_table_lookup(terrain->matches, &wish);
    if (choices)
        return choices;
    choices = g_array_new(FALSE, FALSE, sizeof(FhChoice));
    guint least = G_MAXUINT;
    for (guint i = 0; i < terrain->tiles->len; i++) {
        const FhTerrainTile *tile = &g_array_index(terrain->tiles, FhTerrainTile, i);
        if (tile->owner != wish.owner)
            continue;
        guint cost = cost_of(terrain, tile, wish);
        if (cost < least)
            g_array_set_size(choices, 0);
        least = MIN(least, cost);
        if (cost == least)
            fh_choices_add(choices, tile->gid, tile->weight);
    }
    g_hash_table_insert(terrain->matches, g_memdup2(&wish, sizeof wish), choices);
    return choices;
}

guint32 fh_terrain_choose(FhTerrain *terrain, FhTerrainWish wish, guint32 present, FhCell cell,
                          guint32 seed)
{
    const GArray *choices = fh_terrain_matches(terrain, wish);
    for (guint i = 0; i < choices->len; i++)
        if (g_array_index(choices, FhChoice, i).gid == present)
            return present;
    return choices->len ? fh_choices_pick(choices, cell.x, cell.y, seed) : present;
}
