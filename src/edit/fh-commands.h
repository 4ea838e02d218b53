/* The functions that the table of commands is made of. `argument` is the row's. */
#pragma once

#include "fh-tool.h"

typedef gboolean FhCommandTest(const FhToolbox *toolbox, int argument);
typedef void FhCommandRun(FhToolbox *toolbox, int argument);

/* Selections, stamps and the clipboard */
FhCommandTest fh_has_selection, fh_has_any_selection, fh_has_objects, fh_has_region, fh_has_clip,
    fh_has_stamp, fh_has_saved_stamp, fh_can_turn, fh_has_instances, fh_can_switch_closed;
FhCommandRun fh_run_copy, fh_run_cut, fh_run_paste, fh_run_delete, fh_run_select_all,
    fh_run_select_none, fh_run_invert, fh_run_turn, fh_run_recall_stamp, fh_run_store_stamp,
    fh_run_add_variation, fh_run_duplicate, fh_run_order, fh_run_detach, fh_run_switch_closed;

/* Layers and the map */
FhCommandTest fh_has_layer, fh_has_layer_beside, fh_can_merge, fh_can_ungroup, fh_has_edges;
FhCommandRun fh_run_add_layer, fh_run_layer_from_selection, fh_run_group, fh_run_ungroup,
    fh_run_duplicate_layers, fh_run_merge, fh_run_remove_layers, fh_run_select_layer,
    fh_run_step_layers, fh_run_hide, fh_run_lock, fh_run_crop, fh_run_toggle_infinite;

/* Arguments */
enum {
    FH_AT_POINTER,
    FH_IN_PLACE
};
enum {
    FH_SELECTED_LAYERS,
    FH_OTHER_LAYERS
};
enum {
    FH_TO_SELECTION,
    FH_TO_TILES
};

/* TRUE if commands on "the selection" mean the cells, and not the objects. */
gboolean fh_acts_on_cells(const FhToolbox *toolbox);

/* TRUE if flips and turns are for the stamp, and not for the selection. */
gboolean fh_turns_stamp(const FhToolbox *toolbox);

/* FALSE, with the reason, if the selected cells or objects are on a locked or hidden layer. */
gboolean fh_may_change_selection(FhToolbox *toolbox);
void fh_remove_selection(FhToolbox *toolbox, const char *label);

/* The selected cells of the selected layers, and where they are. NULL if all are empty. */
FhStamp *fh_selected_stamp(const FhToolbox *toolbox, gboolean only_changeable, FhCell *corner);
