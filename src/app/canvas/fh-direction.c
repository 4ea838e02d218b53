#include "fh-direction.h"

void fh_keep_left_to_right(GtkWidget *widget)
{
    if (GTK_IS_POPOVER(widget))
        return;
    gtk_widget_set_direction(widget, GTK_TEXT_DIR_LTR);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        fh_keep_left_to_right(child);
}
