#include "fh-commands.h"

#include "fh-object-edits.h"

static void toggle(FhToolbox *toolbox, int option)
{
    fh_toolbox_set_option(toolbox, (FhOption)option, !(toolbox->options & option));
}

#define OPTION(id, title, shortcut, icon, option)                                                  \
    {                                                                                              \
        id, title, shortcut, icon, FH_MENU_NONE, option, NULL, toggle, option                      \
    }
#define TURN(id, title, shortcut, turn)                                                            \
    {                                                                                              \
        id, title, shortcut, "fh-" id "-symbolic", FH_MENU_EDIT, FH_OPTION_TURNS, fh_can_turn,     \
            fh_run_turn, turn                                                                      \
    }
#define ROW(menu, id, title, shortcut, enabled, run, argument)                                     \
    {                                                                                              \
        id, title, shortcut, NULL, FH_MENU_##menu, 0, enabled, run, argument                       \
    }
#define SLOT(n, recall, store, add)                                                                \
    ROW(NONE, "recall-stamp-" #n, recall, #n, fh_has_saved_stamp, fh_run_recall_stamp, n),         \
        ROW(NONE, "store-stamp-" #n, store, "<Control>" #n, fh_has_stamp, fh_run_store_stamp, n),  \
        ROW(NONE, "vary-stamp-" #n, add, "<Control><Shift>" #n, fh_has_stamp,                      \
            fh_run_add_variation, n)

static const FhToolboxCommand commands[] = {
    ROW(EDIT, "cut", N_("Cut"), "<Control>x", fh_has_selection, fh_run_cut, 0),
    ROW(EDIT, "copy", N_("Copy"), "<Control>c", fh_has_selection, fh_run_copy, 0),
    ROW(EDIT, "paste", N_("Paste"), "<Control>v", fh_has_clip, fh_run_paste, FH_AT_POINTER),
    ROW(EDIT, "paste-in-place", N_("Paste in Place"), "<Control><Shift>v", fh_has_clip,
        fh_run_paste, FH_IN_PLACE),
    ROW(EDIT, "delete", N_("Delete"), "Delete|KP_Delete", fh_has_selection, fh_run_delete, 0),
    TURN("flip-horizontal", N_("Flip Horizontally"), "x", FH_TURN_FLIP_H),
    TURN("flip-vertical", N_("Flip Vertically"), "y", FH_TURN_FLIP_V),
    TURN("rotate-left", N_("Rotate Left"), "<Shift>z", FH_TURN_LEFT),
    TURN("rotate-right", N_("Rotate Right"), "z", FH_TURN_RIGHT),

    ROW(SELECT, "select-all", N_("Select All"), "<Control>a", fh_has_layer, fh_run_select_all, 0),
    ROW(SELECT, "select-none", N_("Select None"), "<Control><Shift>a", fh_has_any_selection,
        fh_run_select_none, 0),
    ROW(SELECT, "invert-selection", N_("Invert Selection"), "<Control>i", fh_has_layer,
        fh_run_invert, 0),

    ROW(OBJECT, "duplicate", N_("Duplicate Objects"), "<Control>d", fh_has_objects,
        fh_run_duplicate, 0),
    ROW(OBJECT, "raise", N_("Raise Objects"), "Page_Up", fh_has_objects, fh_run_order,
        FH_ORDER_RAISE),
    ROW(OBJECT, "lower", N_("Lower Objects"), "Page_Down", fh_has_objects, fh_run_order,
        FH_ORDER_LOWER),
    ROW(OBJECT, "raise-to-top", N_("Raise Objects to Top"), "Home", fh_has_objects, fh_run_order,
        FH_ORDER_TOP),
    ROW(OBJECT, "lower-to-bottom", N_("Lower Objects to Bottom"), "End", fh_has_objects,
        fh_run_order, FH_ORDER_BOTTOM),
    ROW(OBJECT, "close-path", N_("Close or Open Path"), NULL, fh_can_switch_closed,
        fh_run_switch_closed, 0),
    ROW(OBJECT, "detach", N_("Detach from Template"), NULL, fh_has_instances, fh_run_detach, 0),

    ROW(LAYER, "add-tile-layer", N_("New Tile Layer"), NULL, NULL, fh_run_add_layer,
        FH_TAG_TILE_LAYER),
    ROW(LAYER, "add-object-layer", N_("New Object Layer"), NULL, NULL, fh_run_add_layer,
        FH_TAG_OBJECT_LAYER),
    ROW(LAYER, "add-image-layer", N_("New Image Layer"), NULL, NULL, fh_run_add_layer,
        FH_TAG_IMAGE_LAYER),
    ROW(LAYER, "add-group", N_("New Group"), NULL, NULL, fh_run_add_layer, FH_TAG_GROUP),
    ROW(LAYER, "layer-by-copy", N_("Copy Selection to New Layer"), "<Control>j", fh_has_selection,
        fh_run_layer_from_selection, FALSE),
    ROW(LAYER, "layer-by-cut", N_("Move Selection to New Layer"), "<Control><Shift>j",
        fh_has_selection, fh_run_layer_from_selection, TRUE),
    ROW(LAYER, "group-layers", N_("Group Layers"), NULL, fh_has_layer, fh_run_group, 0),
    ROW(LAYER, "ungroup-layers", N_("Ungroup Layers"), NULL, fh_can_ungroup, fh_run_ungroup, 0),
    ROW(LAYER, "duplicate-layers", N_("Duplicate Layers"), "<Control><Shift>d", fh_has_layer,
        fh_run_duplicate_layers, 0),
    ROW(LAYER, "merge-down", N_("Merge Layer Down"), NULL, fh_can_merge, fh_run_merge, 0),
    ROW(LAYER, "delete-layers", N_("Delete Layers"), NULL, fh_has_layer, fh_run_remove_layers, 0),
    ROW(LAYER, "select-layer-above", N_("Select Layer Above"), "<Control>Page_Up",
        fh_has_layer_beside, fh_run_select_layer, TRUE),
    ROW(LAYER, "select-layer-below", N_("Select Layer Below"), "<Control>Page_Down",
        fh_has_layer_beside, fh_run_select_layer, FALSE),
    ROW(LAYER, "raise-layers", N_("Raise Layers"), "<Control><Shift>Up", fh_has_layer,
        fh_run_step_layers, TRUE),
    ROW(LAYER, "lower-layers", N_("Lower Layers"), "<Control><Shift>Down", fh_has_layer,
        fh_run_step_layers, FALSE),
    ROW(LAYER, "hide-layers", N_("Show or Hide Layers"), "<Control>h", fh_has_layer, fh_run_hide,
        FH_SELECTED_LAYERS),
    ROW(LAYER, "hide-other-layers", N_("Show or Hide Other Layers"), "<Control><Shift>h",
        fh_has_layer, fh_run_hide, FH_OTHER_LAYERS),
    ROW(LAYER, "lock-layers", N_("Lock or Unlock Layers"), "<Control>l", fh_has_layer, fh_run_lock,
        FH_SELECTED_LAYERS),
    ROW(LAYER, "lock-other-layers", N_("Lock or Unlock Other Layers"), "<Control><Shift>l",
        fh_has_layer, fh_run_lock, FH_OTHER_LAYERS),

    ROW(MAP, "crop-to-selection", N_("Crop to Selection"), NULL, fh_has_region, fh_run_crop,
        FH_TO_SELECTION),
    ROW(MAP, "crop-to-tiles", N_("Crop to Tiles"), NULL, fh_has_edges, fh_run_crop, FH_TO_TILES),
    ROW(MAP, "toggle-infinite", N_("Make Map Infinite or Finite"), NULL, NULL,
        fh_run_toggle_infinite, 0),

    OPTION("random", N_("Random Mode"), "d", "fh-random-symbolic", FH_OPTION_RANDOM),
    OPTION("terrain-fill", N_("Fill with Terrain"), NULL, "fh-terrain-symbolic",
           FH_OPTION_TERRAIN_FILL),
    OPTION("fill-ellipse", N_("Fill Ellipse"), NULL, "fh-ellipse-symbolic", FH_OPTION_ELLIPSE),
    OPTION("snap", N_("Snap to Grid"), NULL, "fh-snap-symbolic", FH_OPTION_SNAP),
    OPTION("fine-snap", N_("Snap to Quarter Cells"), NULL, "fh-grid-symbolic", FH_OPTION_FINE_SNAP),

    SLOT(1, N_("Use Stamp 1"), N_("Save as Stamp 1"), N_("Add Variation to Stamp 1")),
    SLOT(2, N_("Use Stamp 2"), N_("Save as Stamp 2"), N_("Add Variation to Stamp 2")),
    SLOT(3, N_("Use Stamp 3"), N_("Save as Stamp 3"), N_("Add Variation to Stamp 3")),
    SLOT(4, N_("Use Stamp 4"), N_("Save as Stamp 4"), N_("Add Variation to Stamp 4")),
    SLOT(5, N_("Use Stamp 5"), N_("Save as Stamp 5"), N_("Add Variation to Stamp 5")),
    SLOT(6, N_("Use Stamp 6"), N_("Save as Stamp 6"), N_("Add Variation to Stamp 6")),
    SLOT(7, N_("Use Stamp 7"), N_("Save as Stamp 7"), N_("Add Variation to Stamp 7")),
    SLOT(8, N_("Use Stamp 8"), N_("Save as Stamp 8"), N_("Add Variation to Stamp 8")),
    SLOT(9, N_("Use Stamp 9"), N_("Save as Stamp 9"), N_("Add Variation to Stamp 9")),
    {0},
};

const FhToolboxCommand *fh_toolbox_commands(void)
{
    return commands;
}

static const FhToolboxCommand *find(const char *id)
{
    for (const FhToolboxCommand *command = commands; command->id; command++)
        if (g_str_equal(command->id, id))
            return command;
    g_return_val_if_reached(NULL);
}

gboolean fh_toolbox_can_run(const FhToolbox *toolbox, const char *id)
{
    const FhToolboxCommand *command = find(id);
    return command && (!command->enabled || command->enabled(toolbox, command->argument));
}

/* Options and the stamp may change in the middle of a stroke. All else cuts a gesture short. */
static gboolean leaves_gesture(const FhToolbox *toolbox, const FhToolboxCommand *command)
{
    if (command->run == fh_run_turn)
        return fh_turns_stamp(toolbox);
    return command->option || (command->run == fh_run_delete && !fh_toolbox_in_gesture(toolbox) &&
                               !toolbox->state_is_stale);
}

gboolean fh_toolbox_run(FhToolbox *toolbox, const char *id)
{
    const FhToolboxCommand *command = find(id);
    if (!fh_toolbox_can_run(toolbox, id))
        return FALSE;
    fh_toolbox_enter(toolbox);
    if (!leaves_gesture(toolbox, command))
        fh_toolbox_cancel(toolbox);
    /* Cancelling may have taken back what the command was to act on. */
    gboolean runs = fh_toolbox_can_run(toolbox, id);
    if (runs)
        command->run(toolbox, command->argument);
    fh_toolbox_exit(toolbox, FH_TOOLBOX_SCENE);
    return runs;
}
