/* The inside of the toolbox, for its tools and commands.
 *
 * A tool is an FhToolClass in a file of its own, and a row in fh-tool-table.h. It reads the
 * pointer from the toolbox. Its state starts zeroed, and is zeroed again when a gesture is
 * cancelled, the tool or layer changes, or anything else changes the map's tree; so it may point at
 * nodes. */
#pragma once

#include "fh-grid.h"
#include "fh-patch.h"
#include "fh-plane.h"
#include "fh-toolbox.h"

#include <glib/gi18n.h>

/* All but `draw` may be NULL. */
struct FhToolClass {
    gsize state_size;
    int variant;         /* for tools that share their functions */
    gboolean only_moves; /* its drags add no objects and change no properties */
    /* TRUE starts a drag, which gets `drag` at once and at each move, and then `release`. */
    gboolean (*press)(FhToolbox *toolbox, gpointer state, int clicks);
    void (*drag)(FhToolbox *toolbox, gpointer state);
    void (*release)(FhToolbox *toolbox, gpointer state);
    gboolean (*key)(FhToolbox *toolbox, gpointer state, FhToolKey key);
    /* Deletes the tool's own selection. FALSE if it has none. */
    gboolean (*remove)(FhToolbox *toolbox, gpointer state);
    void (*draw)(FhToolbox *toolbox, gpointer state);
    void (*clear)(gpointer state);
};

enum {
    FH_STAMP_SLOTS = 9
};

struct FhToolbox {
    FhHistory *history;
    FhMap *map;

    void (*listener)(guint what, gpointer data);
    gpointer listener_data;
    guint news;
    int depth; /* of calls into the toolbox: the listener hears when the outermost ends */
    char *message;

    const FhTool *tool, *tile_tool, *object_tool;
    gpointer state;
    gboolean state_is_stale;
    guint options;
    guint32 seed;

    FhToolView view;
    FhPoint pointer, pressed_at;
    guint modifiers, pressed_modifiers;
    FhButton button; /* that is held */
    gboolean hovering;
    gboolean dragged;    /* the pointer has left the place where it was pressed */
    gboolean editing;    /* the tool has a transaction open */
    gboolean unfinished; /* the tool waits for another click */
    gboolean capturing;  /* the drag takes a stamp, and is not the tool's */
    void (*picked)(FhObject *object, gpointer data);
    gpointer picked_data;

    FhLayer *layer;
    const FhLayer *last_tile_layer, *last_object_layer; /* only compared: they may be gone */
    GPtrArray *layers, *objects;
    GHashTable *selected; /* the objects again */
    FhRegion *region;

    /* Each is an array of variations, of which a click paints one. The first is the stamp. */
    GPtrArray *stamps[FH_STAMP_SLOTS + 1];
    FhNode *terrain;
    int terrain_color;
    char *object_class, *template_path;
    FhClip *own_clip, **clip;

    FhScene scene;
    struct FhFollower *follower;
};

/* Every public call that changes the toolbox is between these two. */
void fh_toolbox_enter(FhToolbox *toolbox);
void fh_toolbox_exit(FhToolbox *toolbox, guint news);

void fh_toolbox_say(FhToolbox *toolbox, const char *message);

/* Ends what the tool is doing, and keeps its edits. */
void fh_toolbox_reset_tool(FhToolbox *toolbox);

/* The gesture's transaction. Beginning twice is beginning once; a release commits. */
void fh_gesture_begin(FhToolbox *toolbox, const char *label);
void fh_gesture_commit(FhToolbox *toolbox);

/* Begins, or takes back the gesture's edits so far, for a drag that makes them afresh. */
void fh_gesture_restart(FhToolbox *toolbox, const char *label);

/* Keeps the toolbox true to the map as that changes, and what was worked out from it. */
void fh_follower_start(FhToolbox *toolbox);
void fh_follower_stop(FhToolbox *toolbox);

typedef struct {
    const FhObject *from, *to;
} FhReference;

const GArray *fh_follower_references(FhToolbox *toolbox);
struct FhTerrain *fh_follower_terrain(FhToolbox *toolbox);

/* A finite map's cells; on an infinite one, also all that is painted or selected. */
FhRect fh_follower_extent(FhToolbox *toolbox);

/* The gid of the first tile that the map has, or 0. */
guint32 fh_map_first_tile(const FhMap *map);

/* Layers */

/* From a layer's own pixels to the map's, as it is seen now. NULL gives no offset. */
FhPoint fh_toolbox_offset(const FhToolbox *toolbox, const FhLayer *layer);

/* The current layer's cell under the pointer. */
FhCell fh_toolbox_cell(const FhToolbox *toolbox);

/* Why the layer cannot be changed, or NULL. */
const char *fh_layer_obstacle(const FhLayer *layer);

/* The selected tile layers, with those in selected groups, bottom first. */
GPtrArray *fh_toolbox_tile_layers(const FhToolbox *toolbox, gboolean only_changeable);

/* Makes a layer of one of these kinds current, if the map has one. */
void fh_toolbox_go_to_kind(FhToolbox *toolbox, FhLayerKinds kinds);

/* Takes the layers' word for what is selected, and changes to a tool that suits them. */
void fh_toolbox_layers_changed(FhToolbox *toolbox);

/* The way that an arrow key points; (0, 0) for any other key. */
FhPoint fh_key_step(FhToolKey key);
