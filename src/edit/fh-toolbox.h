/* What the user is editing with: the tool, the layers, the stamp, the selections and the options.
 *
 * It turns pointer and key events into edits, and describes what to draw; it knows no toolkit. It
 * borrows the history, and watches the map, so that it never holds a node that was removed. The
 * tool bar and the actions are made from the tables of tools and commands. Their titles are not
 * translated yet: pass them to _(). Shortcuts are spelt as gtk_accelerator_parse() reads them. */
#pragma once

#include "fh-history.h"
#include "fh-scene.h"
#include "fh-stamp.h"

typedef struct FhToolbox FhToolbox;

/* What has changed. */
enum {
    FH_TOOLBOX_TOOL = 1 << 0,
    FH_TOOLBOX_LAYER = 1 << 1,     /* the current or the selected layers */
    FH_TOOLBOX_SELECTION = 1 << 2, /* the selected objects or cells */
    FH_TOOLBOX_STAMP = 1 << 3,     /* the stamp, a saved one, or the class or template to place */
    FH_TOOLBOX_TERRAIN = 1 << 4,
    FH_TOOLBOX_OPTIONS = 1 << 5,
    FH_TOOLBOX_SCENE = 1 << 6,       /* comes with every other flag too */
    FH_TOOLBOX_MESSAGE = 1 << 7,     /* show fh_toolbox_message() */
    FH_TOOLBOX_EDIT_TEXT = 1 << 8,   /* the user wants to type into the selected text object */
    FH_TOOLBOX_SAVED_STAMP = 1 << 9, /* the user has saved a stamp, or a variation of one */
};

FhToolbox *fh_toolbox_new(FhHistory *history);
void fh_toolbox_free(FhToolbox *toolbox);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FhToolbox, fh_toolbox_free)

/* The listener may be called during an undo, so it must not change the map. */
void fh_toolbox_set_listener(FhToolbox *toolbox, void (*listener)(guint what, gpointer data),
                             gpointer data);

/* Why the last thing that was tried did nothing. Translated plain text. */
const char *fh_toolbox_message(const FhToolbox *toolbox);

/* For a map that has just opened: chooses the visible, unlocked tile layer with the most solid
 * cells, and its commonest tile. With a NULL `is_solid`, or no solid cells, all cells count. */
typedef gboolean (*FhSolidTest)(const FhLayer *layer, guint32 gid, gpointer data);
void fh_toolbox_get_ready(FhToolbox *toolbox, FhSolidTest is_solid, gpointer data);

/* Options */

typedef enum {
    FH_OPTION_RANDOM = 1 << 0,       /* paint one of the stamp's tiles, by their probabilities */
    FH_OPTION_TERRAIN_FILL = 1 << 1, /* fill with the terrain in place of the stamp */
    FH_OPTION_ELLIPSE = 1 << 2,      /* the shape fill's shape */
    FH_OPTION_SNAP = 1 << 3,         /* objects snap to cells, and otherwise to whole pixels */
    FH_OPTION_FINE_SNAP = 1 << 4,    /* to quarters of cells */
    FH_OPTION_TURNS = 1 << 5,        /* no setting: marks the commands that flip and turn */
} FhOption;

guint fh_toolbox_options(const FhToolbox *toolbox);
void fh_toolbox_set_option(FhToolbox *toolbox, FhOption option, gboolean on);

/* Tools */

typedef enum {
    FH_FOR_TILE_LAYER = 1 << 0,
    FH_FOR_OBJECT_LAYER = 1 << 1,
    FH_FOR_OTHER_LAYER = 1 << 2,
    FH_FOR_ANY_LAYER = 7,
} FhLayerKinds;

typedef struct FhToolClass FhToolClass;

typedef struct {
    const char *id, *title, *icon;
    const char *shortcut; /* or NULL; a tile tool and an object tool may share one */
    FhLayerKinds layers;
    guint options; /* the FhOptions to show beside it */
    const FhToolClass *behaviour;
} FhTool;

/* In the tool bar's order, ending with a NULL id. */
const FhTool *fh_tools(void);
const FhTool *fh_tool_find(const char *id);

const FhTool *fh_toolbox_tool(const FhToolbox *toolbox);

/* TRUE if the tool suits the current layer, and so is shown and answers to its shortcut. */
gboolean fh_toolbox_offers(const FhToolbox *toolbox, const FhTool *tool);

/* A tool that is not on offer moves to the nearest layer of its kind, if there is one. Changing
 * to another kind of layer brings back the tool that was last used on that kind. */
void fh_toolbox_set_tool(FhToolbox *toolbox, const char *id);

/* Commands */

typedef enum {
    FH_MENU_NONE, /* only a shortcut, or a button beside a tool */
    FH_MENU_EDIT,
    FH_MENU_SELECT,
    FH_MENU_OBJECT,
    FH_MENU_LAYER,
    FH_MENU_MAP,
} FhMenu;

typedef struct {
    const char *id, *title;
    const char *shortcut; /* or NULL; alternatives are separated by "|" */
    const char *icon;     /* or NULL */
    FhMenu menu;
    /* Shown beside the tools that use this option. For all but FH_OPTION_TURNS it is a toggle,
     * which is on while fh_toolbox_options() has the flag. */
    FhOption option;
    /* Call these through fh_toolbox_can_run() and fh_toolbox_run(). */
    gboolean (*enabled)(const FhToolbox *toolbox, int argument);
    void (*run)(FhToolbox *toolbox, int argument);
    int argument;
} FhToolboxCommand;

/* In the menus' order, ending with a NULL id. */
const FhToolboxCommand *fh_toolbox_commands(void);

/* May change after any news from the toolbox or the history. */
gboolean fh_toolbox_can_run(const FhToolbox *toolbox, const char *id);
gboolean fh_toolbox_run(FhToolbox *toolbox, const char *id);

/* What "cut" and "copy" make, and "paste" uses: a small map of its own. Toolboxes that are given
 * the same slot paste between their maps. The slot starts as NULL; its owner frees the clip. */
typedef struct FhClip FhClip;
void fh_clip_free(FhClip *clip);
void fh_toolbox_share_clipboard(FhToolbox *toolbox, FhClip **slot);

/* Events */

typedef struct {
    FhBounds visible;  /* map pixels */
    double zoom;       /* widget pixels for each map pixel */
    gboolean parallax; /* layers are drawn moved by their parallax, for the centre of `visible` */
} FhToolView;

/* Call before events and before asking for the scene. It tells the listener nothing. */
void fh_toolbox_set_view(FhToolbox *toolbox, FhToolView view);

enum {
    FH_SHIFT = 1 << 0,
    FH_CTRL = 1 << 1,
    FH_ALT = 1 << 2,
};

typedef enum {
    FH_BUTTON_NONE,
    FH_BUTTON_LEFT,
    FH_BUTTON_RIGHT,
} FhButton;

typedef enum {
    FH_KEY_ESCAPE,
    FH_KEY_ENTER,
    FH_KEY_BACKSPACE,
    FH_KEY_LEFT,
    FH_KEY_RIGHT,
    FH_KEY_UP,
    FH_KEY_DOWN,
} FhToolKey;

/* Points are map pixels. `clicks` is 2 for the second press of a double click. A press returns
 * FALSE if the tool has no use for it: for the right button, the canvas then shows its menu. */
gboolean fh_toolbox_press(FhToolbox *toolbox, FhPoint point, FhButton button, guint modifiers,
                          int clicks);
void fh_toolbox_move(FhToolbox *toolbox, FhPoint point, guint modifiers);
void fh_toolbox_release(FhToolbox *toolbox, FhPoint point, FhButton button, guint modifiers);
void fh_toolbox_leave(FhToolbox *toolbox);
void fh_toolbox_set_modifiers(FhToolbox *toolbox, guint modifiers);

/* FALSE if the key means nothing now. */
gboolean fh_toolbox_key(FhToolbox *toolbox, FhToolKey key, guint modifiers);

/* A gesture may hold a transaction open. Cancel it before undoing, saving or closing. */
gboolean fh_toolbox_in_gesture(const FhToolbox *toolbox);
void fh_toolbox_cancel(FhToolbox *toolbox);

/* What is in view. Valid until the next call on the toolbox, or change to the map. */
const FhScene *fh_toolbox_scene(FhToolbox *toolbox);

/* The current layer's cell at a map pixel. */
FhCell fh_toolbox_cell_at(const FhToolbox *toolbox, FhPoint point);

/* Layers and selections. Arrays are the toolbox's, and change with it. */

/* NULL only in a map without layers. It is always one of the selected layers. */
FhLayer *fh_toolbox_layer(const FhToolbox *toolbox);
const GPtrArray *fh_toolbox_layers(const FhToolbox *toolbox);
void fh_toolbox_set_layer(FhToolbox *toolbox, FhLayer *layer);
void fh_toolbox_set_layers(FhToolbox *toolbox, FhLayer *current, const GPtrArray *selected);

const GPtrArray *fh_toolbox_objects(const FhToolbox *toolbox);
gboolean fh_toolbox_is_selected(const FhToolbox *toolbox, const FhObject *object);

/* NULL selects none. The current layer becomes one that holds a selected object. */
void fh_toolbox_select_objects(FhToolbox *toolbox, const GPtrArray *objects);
void fh_toolbox_select_object(FhToolbox *toolbox, FhObject *object);

/* The next click on an object goes to `picked`, not to the tool; Escape, or a click on nothing,
 * gives it NULL. A NULL `picked` withdraws the request. For properties that name an object. */
void fh_toolbox_pick_object(FhToolbox *toolbox, void (*picked)(FhObject *object, gpointer data),
                            gpointer data);

/* Empty if no cells are selected; otherwise the tile tools change only these. */
const FhRegion *fh_toolbox_region(const FhToolbox *toolbox);
void fh_toolbox_select_region(FhToolbox *toolbox, FhRegionOp op, const FhRegion *region);

/* What is placed. Each setter also changes to a tool that places it, if need be. */

/* May be NULL. The setter takes a reference. */
FhStamp *fh_toolbox_stamp(const FhToolbox *toolbox);
void fh_toolbox_set_stamp(FhToolbox *toolbox, FhStamp *stamp);

/* The first variation in a slot from 1 to 9, or NULL. */
FhStamp *fh_toolbox_saved_stamp(const FhToolbox *toolbox, int slot);

/* A terrain set's node (see fh-wang.h) or NULL, and a colour from 1; colour 0 erases. */
FhNode *fh_toolbox_terrain(const FhToolbox *toolbox, int *color);
void fh_toolbox_set_terrain(FhToolbox *toolbox, FhNode *set, int color);

/* One of fh_object_classes, or any other class. NULL until one is chosen. */
const char *fh_toolbox_object_class(const FhToolbox *toolbox);
void fh_toolbox_set_object_class(FhToolbox *toolbox, const char *name);

/* An absolute path, or NULL until one is chosen. */
const char *fh_toolbox_template(const FhToolbox *toolbox);
gboolean fh_toolbox_set_template(FhToolbox *toolbox, const char *path, GError **error);
