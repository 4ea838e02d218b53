/* Operations on objects. Each is one step, or part of the transaction that is open. Arrays hold
 * FhObjects. Positions and sizes are in objects' coordinates, as the file has them. */
#pragma once

#include "fh-history.h"
#include "fh-object-class.h"
#include "fh-stamp.h"

FhLayer *fh_object_layer(const FhObject *object);
GPtrArray *fh_layer_objects(const FhLayer *layer);

/* The objects in the map's order. */
GPtrArray *fh_objects_in_order(const FhMap *map, const GPtrArray *objects);

/* A node that keeps others together while they are in no map. */
FhNode *fh_holder_new(void);

/* TRUE for a property or list item that names an object. */
gboolean fh_node_is_reference(const FhNode *node);

/* An object that fills `box` and is in no tree, to be measured or drawn; and a node for it. */
FhObject fh_object_draft(const FhMap *map, FhShape shape, guint32 gid, FhBounds box);
FhNode *fh_object_draft_node(const FhObject *draft);

/* Takes an <object> that is in no tree, gives it an id, and puts it last in the layer. */
FhObject *fh_edit_add_object(FhHistory *history, FhLayer *layer, FhNode *node);
void fh_edit_remove_objects(FhHistory *history, const GPtrArray *objects);

/* The same for all the <object>s in `holder`, whose references to each other follow. */
GPtrArray *fh_edit_add_objects(FhHistory *history, FhLayer *layer, FhNode *holder);

/* By pixels as they are seen, whatever the map's projection. */
void fh_edit_move_objects(FhHistory *history, const GPtrArray *objects, FhPoint pixels);

/* The copies. References between the originals become references between the copies. */
GPtrArray *fh_edit_duplicate_objects(FhHistory *history, const GPtrArray *objects);

/* These write only what differs from now, and override the object's template where they must. */
void fh_edit_object_position(FhHistory *history, FhObject *object, FhPoint position);
void fh_edit_object_size(FhHistory *history, FhObject *object, double width, double height);
void fh_edit_object_rotation(FhHistory *history, FhObject *object, double degrees);
void fh_edit_object_gid(FhHistory *history, FhObject *object, guint32 gid);
void fh_edit_object_points(FhHistory *history, FhObject *object, const GArray *points);

/* Its gid as the map counts, which adds its template's tileset if need be. */
guint32 fh_edit_object_map_gid(FhHistory *history, const FhObject *object);

/* Copies the properties that `node` lacks. */
void fh_edit_inherit_properties(FhHistory *history, FhNode *node, const FhNode *from);

/* The object's own <text> or other shape element, copied from its template if it has none. */
FhNode *fh_edit_own_shape(FhHistory *history, FhObject *object);

/* The attribute that holds the class of a new node of this kind. */
const char *fh_class_attr(const FhMap *map, FhTag tag);

/* The class of an object, tile or anything else, under the attribute that it already uses. */
void fh_edit_class(FhHistory *history, FhNode *node, const char *name);

/* Turns it by `degrees` about a pixel of its layer. */
void fh_edit_rotate_object(FhHistory *history, FhObject *object, FhPoint centre, double degrees);

/* Stretches it along its own axes, and puts its position on a pixel of its layer. */
void fh_edit_scale_object(FhHistory *history, FhObject *object, FhPoint scale, FhPoint pixel);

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

/* The template's object. */
const FhObject *fh_template_load(FhMap *map, const char *path, GError **error);

FhObject *fh_edit_insert_template(FhHistory *history, FhLayer *layer, const char *path,
                                  FhPoint position, GError **error);

/* Makes the object an instance of a new template, whose file is written when the map is saved.
 * Fails for a tile of an embedded tileset, which a template cannot name. */
gboolean fh_edit_save_as_template(FhHistory *history, FhObject *object, const char *path,
                                  GError **error);

/* Gives each instance its own copy of all that it inherits. */
void fh_edit_detach_objects(FhHistory *history, const GPtrArray *objects);

/* The first of the map's tiles that has this class, which is then its picture; or NULL. */
const FhTile *fh_object_class_tile(const FhMap *map, const char *name);

/* In objects' coordinates: its tile's size, else its usual one. */
FhPoint fh_object_class_size(const FhMap *map, const char *name);
FhObject fh_object_class_draft(const FhMap *map, const char *name, FhBounds box);

/* An object that is ready to play, filling `box`. A platform gets a path too. */
FhObject *fh_edit_add_class_object(FhHistory *history, FhLayer *layer, const char *name,
                                   FhBounds box);
