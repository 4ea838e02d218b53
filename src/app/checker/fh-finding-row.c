#include "fh-finding-row.h"

struct _FhFindingRow {
    GtkListBoxRow parent;
    GtkImage *icon;
    GtkLabel *text;
    GtkWidget *watch;
};

G_DEFINE_FINAL_TYPE(FhFindingRow, fh_finding_row, GTK_TYPE_LIST_BOX_ROW)

static guint watch_signal;

GtkWidget *fh_finding_row_new(const FhFinding *finding)
{
    FhFindingRow *self = g_object_new(FH_TYPE_FINDING_ROW, NULL);
    gboolean counts = finding->kind < FH_FINDING_UNDECIDED;
    gtk_image_set_from_icon_name(self->icon, counts ? "dialog-warning-symbolic"
                                                    : "dialog-information-symbolic");
    gtk_widget_add_css_class(GTK_WIDGET(self->icon), counts ? "warning" : "dim-label");
    gtk_label_set_text(self->text, finding->text);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   finding->text, -1);
    gtk_widget_set_visible(self->watch, finding->route != FH_NO_LEG);
    gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(self), finding->box.width > 0);
    return GTK_WIDGET(self);
}

static void on_watch_clicked(FhFindingRow *self)
{
    g_signal_emit(self, watch_signal, 0);
}

static void fh_finding_row_class_init(FhFindingRowClass *class)
{
    watch_signal = g_signal_new("watch", FH_TYPE_FINDING_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget,
                                                "/dev/foothold/Foothold/ui/fh-finding-row.ui");
    gtk_widget_class_bind_template_child(widget, FhFindingRow, icon);
    gtk_widget_class_bind_template_child(widget, FhFindingRow, text);
    gtk_widget_class_bind_template_child(widget, FhFindingRow, watch);
    gtk_widget_class_bind_template_callback(widget, on_watch_clicked);
}

static void fh_finding_row_init(FhFindingRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
