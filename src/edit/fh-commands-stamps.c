/* Saves stamps in slots, and brings them back. */
#include "fh-commands.h"

gboolean fh_has_stamp(const FhToolbox *toolbox, int argument)
{
    return fh_toolbox_stamp(toolbox) != NULL;
}

gboolean fh_has_saved_stamp(const FhToolbox *toolbox, int slot)
{
    return fh_toolbox_saved_stamp(toolbox, slot) != NULL;
}

static void add_stamps(GPtrArray *to, const GPtrArray *from, guint first)
{
    for (guint i = first; i < from->len; i++)
        g_ptr_array_add(to, fh_stamp_ref(from->pdata[i]));
}

void fh_run_recall_stamp(FhToolbox *toolbox, int slot)
{
    fh_toolbox_set_stamp(toolbox, fh_toolbox_saved_stamp(toolbox, slot));
    add_stamps(toolbox->stamps[0], toolbox->stamps[slot], 1);
}

void fh_run_add_variation(FhToolbox *toolbox, int slot)
{
    add_stamps(toolbox->stamps[slot], toolbox->stamps[0], 0);
    toolbox->news |= FH_TOOLBOX_STAMP | FH_TOOLBOX_SAVED_STAMP;
}

void fh_run_store_stamp(FhToolbox *toolbox, int slot)
{
    g_ptr_array_set_size(toolbox->stamps[slot], 0);
    fh_run_add_variation(toolbox, slot);
}
