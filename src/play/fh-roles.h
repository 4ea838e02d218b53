/* What each layer, tile and object is to the player: whether it collides, whether it is the spawn,
 * an exit or another entity, and why. Nothing here writes to the map, and nothing is cached, so
 * FhRoles stay right while the map is edited. */
#pragma once

#include "fh-map.h"
#include "fh-part.h"

typedef enum {
    FH_BECAUSE_NOTHING, /* nothing gives it a part */
    FH_BECAUSE_STATED,  /* a `collision` property, or one of our classes */
    FH_BECAUSE_SHAPES,  /* the tile has collision shapes */
    /* The rest are inferred. */
    FH_BECAUSE_NAME,
    FH_BECAUSE_CLASS,
    FH_BECAUSE_PROPERTY,
} FhBecause;

/* A part, and the reason for it. The pointers are into the map. */
typedef struct {
    FhPart part;
    FhBecause because;
    gboolean listed;    /* `word` is in one of the *_names settings */
    const FhNode *node; /* the layer, <tile> or object that decided it */
    const char *word;   /* the name, class or property that matched */
} FhRuling;

typedef struct FhRoles FhRoles;

/* `names`, if not NULL, has for each part up to FH_PART_EXIT the comma-separated names that take
 * the place of the usual ones, or NULL. fh_setup_read() makes the roles that a map asks for. */
FhRoles *fh_roles_new(gboolean platformer, const char *const *names);
void fh_roles_free(FhRoles *roles);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FhRoles, fh_roles_free)

/* What a layer gives to its cells or objects, with what it inherits from its groups. */
FhRuling fh_roles_layer(const FhRoles *roles, const FhLayer *layer);

/* What a tile says for itself. `tile` may be NULL. */
FhRuling fh_roles_tile(const FhRoles *roles, const FhTile *tile);

/* A filled cell, from the two above. */
FhRuling fh_ruling_of_cell(FhRuling layer, FhRuling tile);

/* One of the collision shapes of a tile that has the part `whole` where it is placed. */
FhPart fh_roles_shape(const FhRoles *roles, const FhObject *shape, FhPart whole);

/* An object on a layer: an entity's class, or how its outline collides. */
FhRuling fh_roles_object(const FhRoles *roles, const FhObject *object);

/* How it collides, even if it is an entity: a walker's hazard, a platform's one-way. */
FhRuling fh_roles_object_collision(const FhRoles *roles, const FhObject *object);

/* The same two, given fh_roles_layer() of its layer. Loops over objects must use these: finding a
 * layer's properties takes a look at each of its objects. */
FhRuling fh_roles_object_on(const FhRoles *roles, const FhObject *object, FhRuling layer);
FhRuling fh_roles_collision_on(const FhRoles *roles, const FhObject *object, FhRuling layer);

/* Of several spawns, the first with the highest rank counts. 0 for anything but a spawn. */
int fh_ruling_spawn_rank(FhRuling ruling);
