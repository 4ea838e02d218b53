#include "fh-collision-page.h"

#include "fh-role-bar.h"

GtkWidget *fh_collision_page_new(FhEditor *editor, FhTileGrid *grid)
{
    GtkWidget *bar = fh_role_bar_new(editor, grid, TRUE);
    gtk_widget_set_valign(bar, GTK_ALIGN_START);
    return bar;
}
