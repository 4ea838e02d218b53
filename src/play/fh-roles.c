#include "fh-roles.h"

#include <string.h>

enum {
    /* Set on a name's part in the table. */
    TILES_ONLY = 1 << 8,
    LISTED = 1 << 9,
    PART_BITS = 0xff,
};

struct FhRoles {
    GHashTable *parts; /* a folded name to its part and flags */
    gboolean usual_solids;
    gboolean lists_ids;
};

static const char *const usual_names[FH_PART_EXIT + 1] = {
    [FH_PART_SOLID] = "collision,collides,collidable,solid,wall,blocker",
    [FH_PART_ONE_WAY] = "platform,one way",
    [FH_PART_LADDER] = "ladder",
    [FH_PART_HAZARD] = "hazard,kill,spike",
    [FH_PART_SPAWN] = "start,player,player start,hero,spawn",
    [FH_PART_EXIT] = "flag,finish,win,exit",
};

static void add_names(FhRoles *roles, const char *list, int entry)
{
    g_auto(GStrv) names = g_strsplit(list, ",", -1);
    for (GStrv name = names; *name; name++) {
        FhWord word = fh_word_fold(*name);
        /* "#12" is the object with that id. */
        const char *key = g_strstrip(*name)[0] == '#' ? *name : word.text;
        roles->lists_ids |= *key == '#';
        if (*key)
            g_hash_table_insert(roles->parts, g_strdup(key), GINT_TO_POINTER(entry));
    }
}

FhRoles *fh_roles_new(gboolean platformer, const char *const *names)
{
    FhRoles *roles = g_new0(FhRoles, 1);
    roles->parts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    roles->usual_solids = !names || !names[FH_PART_SOLID];
    for (int part = FH_PART_SOLID; part <= FH_PART_EXIT; part++)
        if (!names || !names[part])
            add_names(roles, usual_names[part], part | (part == FH_PART_ONE_WAY ? TILES_ONLY : 0));
    if (platformer && roles->usual_solids)
        add_names(roles, "terrain", FH_PART_SOLID);
    for (int part = FH_PART_SOLID; names && part <= FH_PART_EXIT; part++)
        if (names[part])
            add_names(roles, names[part], part | LISTED);
    return roles;
}

void fh_roles_free(FhRoles *roles)
{
    if (!roles)
        return;
    g_hash_table_unref(roles->parts);
    g_free(roles);
}

/* The best of the words that one layer, tile or object goes by. */
typedef struct {
    const FhRoles *roles;
    const FhNode *node;
    gboolean of_tiles;
    FhPart last; /* later parts are ignored */
    FhRuling best;
} Guess;

static void consider_key(Guess *guess, const char *key, const char *word, FhBecause because)
{
    int entry = GPOINTER_TO_INT(g_hash_table_lookup(guess->roles->parts, key));
    FhPart part = entry & PART_BITS;
    if (!entry || part > guess->last || ((entry & TILES_ONLY) && !guess->of_tiles))
        return;
    FhRuling ruling = {part, because, (entry & LISTED) != 0, guess->node, word};
    /* Spikes that are also marked as colliding are spikes. */
    gboolean more_exact = guess->best.part == FH_PART_SOLID && part != FH_PART_SOLID;
    gboolean better_spawn = guess->best.part == FH_PART_SPAWN &&
                            fh_ruling_spawn_rank(ruling) > fh_ruling_spawn_rank(guess->best);
    if (!guess->best.because || ruling.listed > guess->best.listed ||
        (ruling.listed == guess->best.listed && (more_exact || better_spawn)))
        guess->best = ruling;
}

static void consider(Guess *guess, const char *word, FhBecause because)
{
    if (*word)
        consider_key(guess, fh_word_fold(word).text, word, because);
}

static void consider_property(Guess *guess, const FhNode *property)
{
    const char *name = fh_node_string(property, "name", "");
    const char *value = fh_property_value(property);
    if (g_ascii_strcasecmp(value, "true") == 0 ||
        (g_str_equal(value, "1") && g_str_equal(fh_property_type(property), "bool")))
        consider(guess, name, FH_BECAUSE_PROPERTY);
    else if (g_ascii_strcasecmp(value, "static") == 0 && fh_names_match(name, "bodyType"))
        consider_key(guess, guess->roles->usual_solids ? "solid" : "bodytype", name,
                     FH_BECAUSE_PROPERTY);
}

static FhRuling infer(const FhRoles *roles, const FhNode *node, gboolean of_tiles, FhPart last)
{
    Guess guess = {roles, node, of_tiles, last, {0}};
    consider(&guess, fh_node_class(node), FH_BECAUSE_CLASS);
    consider(&guess, fh_node_string(node, "name", ""), FH_BECAUSE_NAME);
    FH_FOR_PROPERTIES (property, node)
        consider_property(&guess, property);
    return guess.best;
}

static FhRuling stated(const FhNode *node)
{
    FhPart part;
    const char *value = fh_property_value(fh_property_find(node, "collision"));
    if (value && fh_collision_parse(value, &part))
        return (FhRuling){part, FH_BECAUSE_STATED, FALSE, node, value};
    return (FhRuling){0};
}

static gboolean says_none(FhRuling ruling)
{
    return ruling.because == FH_BECAUSE_STATED && ruling.part == FH_PART_NONE;
}

FhRuling fh_roles_layer(const FhRoles *roles, const FhLayer *layer)
{
    gboolean of_tiles = layer->node.tag == FH_TAG_TILE_LAYER;
    FhRuling inferred = {0};
    for (const FhNode *node = &layer->node; node && fh_tag_is_layer(node->tag);
         node = node->parent) {
        FhRuling own = stated(node);
        if (own.because)
            return own;
        /* A group called "Player" or "Start" holds all sorts of things. */
        FhPart last = node->tag == FH_TAG_GROUP ? FH_PART_HAZARD : FH_PART_EXIT;
        if (!inferred.because)
            inferred = infer(roles, node, of_tiles, last);
    }
    return inferred;
}

static gboolean has_shapes(const FhTile *tile)
{
    FH_FOR_OBJECTS (shape, fh_tile_shapes(tile))
        if (shape->shape != FH_SHAPE_POINT && shape->shape != FH_SHAPE_TEXT)
            return TRUE;
    return FALSE;
}

FhRuling fh_roles_tile(const FhRoles *roles, const FhTile *tile)
{
    if (!tile || !tile->node)
        return (FhRuling){0};
    const char *class = fh_node_class(tile->node);
    FhRuling ruling = stated(tile->node);
    if (!ruling.because)
        ruling = infer(roles, tile->node, TRUE, FH_PART_EXIT);
    if (ruling.because == FH_BECAUSE_CLASS && ruling.part >= FH_PART_SPAWN && !ruling.listed &&
        g_str_equal(class, fh_part_name(ruling.part)))
        ruling.because = FH_BECAUSE_STATED;
    if (!ruling.because && fh_names_match(class, "water"))
        ruling = (FhRuling){FH_PART_NONE, FH_BECAUSE_CLASS, FALSE, tile->node, class};
    if (!ruling.because && has_shapes(tile))
        ruling = (FhRuling){FH_PART_SOLID, FH_BECAUSE_SHAPES, FALSE, tile->node, NULL};
    return ruling;
}

FhRuling fh_ruling_of_cell(FhRuling layer, FhRuling tile)
{
    if (says_none(layer) && tile.part < FH_PART_SPAWN)
        return layer;
    if (tile.because == FH_BECAUSE_SHAPES || !tile.because)
        return layer.because ? layer : tile;
    return tile;
}

FhPart fh_roles_shape(const FhRoles *roles, const FhObject *shape, FhPart whole)
{
    FhRuling ruling = stated(&shape->node);
    if (ruling.because)
        return ruling.part;
    /* Shapes are often called "collision", which says no more than that they are shapes. */
    ruling = infer(roles, &shape->node, TRUE, FH_PART_HAZARD);
    return ruling.part > FH_PART_SOLID ? ruling.part : whole;
}

static FhRuling infer_object(const FhRoles *roles, const FhObject *object, const char *class,
                             FhPart last)
{
    Guess guess = {roles, &object->node, FALSE, last, {0}};
    const char *name = fh_object_name(object);
    if (roles->lists_ids) {
        char id[16];
        g_snprintf(id, sizeof id, "#%d", object->id);
        consider_key(&guess, id, name, FH_BECAUSE_NAME);
    }
    consider(&guess, class, FH_BECAUSE_CLASS);
    consider(&guess, name, FH_BECAUSE_NAME);
    if (object->template_object || object->tile) {
        g_autoptr(GPtrArray) properties = fh_object_properties(object);
        for (guint i = 0; i < properties->len; i++)
            consider_property(&guess, properties->pdata[i]);
    } else {
        FH_FOR_PROPERTIES (property, &object->node)
            consider_property(&guess, property);
    }
    return guess.best;
}

static FhRuling stated_by_object(const FhObject *object)
{
    FhRuling own = stated(&object->node);
    if (!own.because && object->template_object)
        own = stated(&object->template_object->node);
    return own;
}

static FhRuling layer_of(const FhRoles *roles, const FhObject *object)
{
    const FhLayer *layer = object->node.parent ? fh_node_as_layer(object->node.parent) : NULL;
    return layer ? fh_roles_layer(roles, layer) : (FhRuling){0};
}

/* For an object that states nothing, and whose own words give `own`. */
static FhRuling unstated_collision(const FhRoles *roles, const FhObject *object, FhRuling own,
                                   FhRuling layer)
{
    FhRuling tile = fh_roles_tile(roles, object->tile);
    if (layer.part >= FH_PART_SPAWN)
        layer = (FhRuling){0};
    if (tile.part >= FH_PART_SPAWN)
        tile = (FhRuling){0};
    gboolean tile_wins = tile.because == FH_BECAUSE_STATED && !own.listed;
    return fh_ruling_of_cell(layer, own.because && !tile_wins ? own : tile);
}

FhRuling fh_roles_collision_on(const FhRoles *roles, const FhObject *object, FhRuling layer)
{
    FhRuling own = stated_by_object(object);
    if (own.because)
        return own;
    return unstated_collision(
        roles, object, infer_object(roles, object, fh_object_class(object), FH_PART_HAZARD), layer);
}

FhRuling fh_roles_object_on(const FhRoles *roles, const FhObject *object, FhRuling layer)
{
    const char *class = fh_object_class(object);
    FhRuling inferred = infer_object(roles, object, class, FH_PART_EXIT);
    FhPart part;
    if (inferred.listed && inferred.part >= FH_PART_SPAWN)
        return inferred;
    if (!inferred.listed && fh_class_parse(class, &part)) {
        if (part == FH_PART_SPAWN && fh_ruling_spawn_rank(inferred) > 2)
            return inferred;
        gboolean exact = g_str_equal(class, fh_part_name(part));
        return (FhRuling){part, exact ? FH_BECAUSE_STATED : FH_BECAUSE_CLASS, FALSE, &object->node,
                          class};
    }
    FhRuling own = stated_by_object(object);
    if (inferred.part >= FH_PART_SPAWN && !fh_part_collides(own.part))
        return inferred;
    /* Words that suggest no part at all suggest no collision, and need not be read again. */
    FhRuling collision = own.because || inferred.because
                             ? fh_roles_collision_on(roles, object, layer)
                             : unstated_collision(roles, object, inferred, layer);
    if (!collision.because && layer.part >= FH_PART_SPAWN)
        return layer;
    if (object->shape == FH_SHAPE_POINT || (object->shape == FH_SHAPE_TEXT && !own.because))
        return (FhRuling){0};
    return collision;
}

FhRuling fh_roles_object(const FhRoles *roles, const FhObject *object)
{
    return fh_roles_object_on(roles, object, layer_of(roles, object));
}

FhRuling fh_roles_object_collision(const FhRoles *roles, const FhObject *object)
{
    return fh_roles_collision_on(roles, object, layer_of(roles, object));
}

int fh_ruling_spawn_rank(FhRuling ruling)
{
    if (ruling.part != FH_PART_SPAWN)
        return 0;
    if (ruling.listed)
        return 4;
    if (fh_tag_is_layer(ruling.node->tag))
        return 1;
    return fh_names_match(ruling.word, "spawn") ? 2 : 3;
}
