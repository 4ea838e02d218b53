#include "fh-banner.h"

struct _FhBanner {
    AdwBin parent;
    GtkLabel *label;
    GtkButton *button;
};

G_DEFINE_FINAL_TYPE(FhBanner, fh_banner, ADW_TYPE_BIN)

static guint clicked_signal;

void fh_banner_show(FhBanner *self, const char *text, const char *button)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    if (g_str_equal(valid, gtk_label_get_text(self->label)))
        return;
    gtk_label_set_text(self->label, valid);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->label), valid);
    gtk_button_set_label(self->button, button ? button : "");
    gtk_widget_set_visible(GTK_WIDGET(self->button), button != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
}

void fh_banner_hide(FhBanner *self)
{
    gtk_label_set_text(self->label, "");
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}

static void on_clicked(FhBanner *self)
{
    g_signal_emit(self, clicked_signal, 0);
}

static void on_dismissed(FhBanner *self)
{
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}

static void fh_banner_class_init(FhBannerClass *class)
{
    clicked_signal = g_signal_new("clicked", FH_TYPE_BANNER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, "/dev/foothold/Foothold/ui/fh-banner.ui");
    gtk_widget_class_bind_template_child(widget, FhBanner, label);
    gtk_widget_class_bind_template_child(widget, FhBanner, button);
    gtk_widget_class_bind_template_callback(widget, on_clicked);
    gtk_widget_class_bind_template_callback(widget, on_dismissed);
}

static void fh_banner_init(FhBanner *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
