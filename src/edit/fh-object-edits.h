/* Operations on objects. Each is one step, or part of the transaction that is open. Arrays hold
 * FhObjects. Positions and sizes are in objects' coordinates, as the file has them. */
#pragma once

#include "fh-history.h"
#include "fh-stamp.h"

/* Takes an <object> that is in no tree, gives it an id, and puts it last in the layer. */
FhObject *fh_edit_add_object(FhHistory *history, FhLayer *layer, FhNode *node);
void fh_edit_remove_objects(FhHistory *history, const GPtrArray *objects);

/* The copies. References between the originals become references between the copies. */
GPtrArray *fh_edit_duplicate_objects(FhHistory *history, const GPtrArray *objects);

/* These write only what differs from now, and override the object's template where they must. */
void fh_edit_object_position(FhHistory *history, FhObject *object, FhPoint position);
void fh_edit_object_size(FhHistory *history, FhObject *object, double width, double height);
void fh_edit_object_rotation(FhHistory *history, FhObject *object, double degrees);
void fh_edit_object_gid(FhHistory *history, FhObject *object, guint32 gid);
void fh_edit_object_points(FhHistory *history, FhObject *object, const GArray *points);

/* The object's own <text> or other shape element, copied from its template if it has none. */
FhNode *fh_edit_own_shape(FhHistory *history, FhObject *object);

/* The class of an object, tile or anything else, under the attribute that it already uses. */
void fh_edit_class(FhHistory *history, FhNode *node, const char *name);

/* About the centre of them all. */
void fh_edit_turn_objects(FhHistory *history, const GPtrArray *objects, FhTurn turn);

typedef enum {
    FH_ORDER_RAISE,
    FH_ORDER_LOWER,
    FH_ORDER_TOP,
    FH_ORDER_BOTTOM,
} FhOrder;

void fh_edit_order_objects(FhHistory *history, const GPtrArray *objects, FhOrder order);

/* They stay where they are seen, whatever the layers' offsets. */
void fh_edit_move_objects_to_layer(FhHistory *history, const GPtrArray *objects, FhLayer *layer);

/* Templates. Paths are absolute. */

FhObject *fh_edit_insert_template(FhHistory *history, FhLayer *layer, const char *path,
                                  FhPoint position, GError **error);

/* Makes the object an instance of a new template, whose file is written when the map is saved.
 * Fails for a tile of an embedded tileset, which a template cannot name. */
gboolean fh_edit_save_as_template(FhHistory *history, FhObject *object, const char *path,
                                  GError **error);

/* Gives each instance its own copy of all that it inherits. */
void fh_edit_detach_objects(FhHistory *history, const GPtrArray *objects);

/* The classes that play gives a meaning. Pass `title` and `description` to _(). */
typedef struct {
    const char *name, *title, *description;
    double width, height; /* in cells */
    /* A property that it starts with, or NULLs. */
    const char *property, *property_type, *property_value;
} FhObjectClass;

/* Ends with a NULL name. */
const FhObjectClass *fh_object_classes(void);

/* The first of the map's tiles that has this class, which is then its picture; or NULL. */
const FhTile *fh_object_class_tile(const FhMap *map, const char *name);

/* An object that is ready to play, filling `box`. A platform gets a path too. */
FhObject *fh_edit_add_class_object(FhHistory *history, FhLayer *layer, const char *name,
                                   FhBounds box);
