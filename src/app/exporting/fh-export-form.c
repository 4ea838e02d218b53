#include "fh-export-form.h"

#include <glib/gi18n.h>

struct _FhExportForm {
    GtkBox parent;
    GtkDropDown *format, *cell_format;
    GtkSpinButton *percent;
    GtkCheckButton *with_world, *without_flips, *on_save;
    GtkWidget *cell_format_row, *percent_row;
};

G_DEFINE_FINAL_TYPE(FhExportForm, fh_export_form, GTK_TYPE_BOX)

static const FhExporter *chosen_exporter(FhExportForm *self)
{
    return &fh_exporters[gtk_drop_down_get_selected(self->format)];
}

static void show_options(FhExportForm *self)
{
    guint takes = chosen_exporter(self)->takes;
    gtk_widget_set_visible(self->cell_format_row, (takes & FH_TAKES_CELL_FORMAT) != 0);
    gtk_widget_set_visible(self->percent_row, (takes & FH_TAKES_SCALE) != 0);
    gtk_widget_set_visible(GTK_WIDGET(self->with_world), (takes & FH_TAKES_WORLD) != 0);
    gtk_widget_set_visible(GTK_WIDGET(self->without_flips), (takes & FH_TAKES_NO_FLIPS) != 0);
}

FhExportForm *fh_export_form_new(const FhExportChoice *choice)
{
    FhExportForm *self = g_object_new(FH_TYPE_EXPORT_FORM, NULL);
    g_autoptr(GtkStringList) titles = gtk_string_list_new(NULL);
    for (const FhExporter *exporter = fh_exporters; exporter->name; exporter++)
        gtk_string_list_append(titles, _(exporter->title));
    gtk_drop_down_set_model(self->format, G_LIST_MODEL(titles));
    gtk_drop_down_set_selected(self->format, (guint)(choice->exporter - fh_exporters));
    gtk_drop_down_set_selected(self->cell_format, choice->cell_format);
    gtk_spin_button_set_value(self->percent, choice->percent);
    gtk_check_button_set_active(self->with_world, choice->with_world);
    gtk_check_button_set_active(self->without_flips, choice->without_flips);
    gtk_check_button_set_active(self->on_save, choice->on_save);
    g_signal_connect_swapped(self->format, "notify::selected", G_CALLBACK(show_options), self);
    show_options(self);
    return self;
}

void fh_export_form_read(FhExportForm *form, FhExportChoice *choice)
{
    gtk_spin_button_update(form->percent);
    choice->exporter = chosen_exporter(form);
    choice->cell_format = (FhCellFormat)gtk_drop_down_get_selected(form->cell_format);
    choice->percent = gtk_spin_button_get_value_as_int(form->percent);
    choice->with_world = gtk_check_button_get_active(form->with_world);
    choice->without_flips = gtk_check_button_get_active(form->without_flips);
    choice->on_save = gtk_check_button_get_active(form->on_save);
}

static void fh_export_form_class_init(FhExportFormClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget,
                                                "/dev/foothold/Foothold/ui/fh-export-form.ui");
    gtk_widget_class_bind_template_child(widget, FhExportForm, format);
    gtk_widget_class_bind_template_child(widget, FhExportForm, cell_format);
    gtk_widget_class_bind_template_child(widget, FhExportForm, cell_format_row);
    gtk_widget_class_bind_template_child(widget, FhExportForm, percent);
    gtk_widget_class_bind_template_child(widget, FhExportForm, percent_row);
    gtk_widget_class_bind_template_child(widget, FhExportForm, with_world);
    gtk_widget_class_bind_template_child(widget, FhExportForm, without_flips);
    gtk_widget_class_bind_template_child(widget, FhExportForm, on_save);
}

static void fh_export_form_init(FhExportForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
