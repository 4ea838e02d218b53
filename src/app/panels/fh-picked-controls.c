/* The controls that are clicked or dragged. Their changes count at once. */
#include "fh-field-row-private.h"

#include <glib/gi18n.h>
#include <math.h>

static GtkWidget *short_label_new(void)
{
    return g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                        "max-width-chars", 3, NULL);
}

void fh_set_scrolling_popover(GtkMenuButton *button, GtkWidget *content)
{
    GtkWidget *scroller = g_object_new(
        GTK_TYPE_SCROLLED_WINDOW, "child", content, "hscrollbar-policy", GTK_POLICY_NEVER,
        "propagate-natural-height", TRUE, "max-content-height", 360, NULL);
    GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", scroller, NULL);
    gtk_widget_add_css_class(popover, "fh-choices");
    gtk_menu_button_set_popover(button, popover);
}

void fh_build_fact(FhFieldRow *row)
{
    fh_field_row_set_control(row, short_label_new());
}

void fh_build_button(FhFieldRow *row)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", short_label_new(), NULL);
    fh_panel_listen(fh_field_row_set_control(row, button), "clicked",
                    G_CALLBACK(fh_field_row_press), row);
}

void fh_show_fact(FhFieldRow *row)
{
    GtkWidget *label =
        GTK_IS_BUTTON(row->control) ? gtk_button_get_child(GTK_BUTTON(row->control)) : row->control;
    gtk_label_set_text(GTK_LABEL(label), row->field->value ? row->field->value : _("Mixed"));
    fh_set_tooltip(label, row->field->value);
}

static void on_toggled(FhFieldRow *row, GtkCheckButton *check)
{
    fh_field_row_edit(row, gtk_check_button_get_active(check) ? "1" : "0", 0);
}

void fh_build_check(FhFieldRow *row)
{
    fh_panel_listen(fh_field_row_set_control(row, gtk_check_button_new()), "toggled",
                    G_CALLBACK(on_toggled), row);
    gtk_widget_set_halign(row->control, GTK_ALIGN_START);
}

void fh_show_check(FhFieldRow *row)
{
    g_object_set(row->control, "active", g_strcmp0(row->field->value, "1") == 0, "inconsistent",
                 row->field->value == NULL, NULL);
}

static void on_slid(FhFieldRow *row, GtkRange *slider)
{
    fh_field_row_edit(row, fh_number_text(round(gtk_range_get_value(slider)) / 100).text,
                      fh_slider_key(slider));
}

void fh_build_slider(FhFieldRow *row)
{
    GtkRange *slider = fh_field_row_set_control(
        row, gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, 0, 100, 1));
    fh_slider_prepare(slider);
    fh_panel_listen(slider, "value-changed", G_CALLBACK(on_slid), row);
    gtk_label_set_width_chars(GTK_LABEL(row->note), 5);
}

void fh_show_slider(FhFieldRow *row)
{
    double fraction = 1;
    if (row->field->value)
        fh_number_parse(row->field->value, &fraction);
    gtk_range_set_value(GTK_RANGE(row->control), round(fraction * 100));
    g_autofree char *percent = g_strdup_printf(_("%d%%"), (int)round(CLAMP(fraction, 0, 1) * 100));
    gtk_label_set_text(GTK_LABEL(row->note), row->field->value ? percent : _("Mixed"));
    gtk_widget_set_visible(row->note, TRUE);
}

static void on_chosen(FhFieldRow *row)
{
    guint place = gtk_drop_down_get_selected(GTK_DROP_DOWN(row->control));
    if (place < row->field->choices->len)
        fh_field_row_edit(row, row->field->choices->pdata[place], 0);
}

void fh_build_choice(FhFieldRow *row)
{
    g_autoptr(GtkListItemFactory) factory = gtk_builder_list_item_factory_new_from_resource(
        NULL, "/dev/foothold/Foothold/ui/fh-short-label.ui");
    GtkWidget *chooser = gtk_drop_down_new(G_LIST_MODEL(gtk_string_list_new(NULL)), NULL);
    gtk_drop_down_set_factory(GTK_DROP_DOWN(chooser), factory);
    fh_panel_listen(fh_field_row_set_control(row, chooser), "notify::selected",
                    G_CALLBACK(on_chosen), row);
}

/* A mixed value, or one that is none of the choices, is listed after them. */
void fh_show_choice(FhFieldRow *row)
{
    const FhFormField *field = row->field;
    GtkStringList *list = GTK_STRING_LIST(gtk_drop_down_get_model(GTK_DROP_DOWN(row->control)));
    g_autoptr(GPtrArray) titles = g_ptr_array_new();
    g_ptr_array_extend(titles, field->titles, NULL, NULL);
    guint place = titles->len;
    if (!field->value ||
        !g_ptr_array_find_with_equal_func(field->choices, field->value, g_str_equal, &place))
        g_ptr_array_add(titles, field->value ? field->value : _("Mixed"));
    guint listed = g_list_model_get_n_items(G_LIST_MODEL(list)), same = 0, count = titles->len;
    while (same < MIN(listed, count) &&
           g_str_equal(gtk_string_list_get_string(list, same), titles->pdata[same]))
        same++;
    g_ptr_array_add(titles, NULL);
    if (same < MAX(listed, count))
        gtk_string_list_splice(list, same, listed - same,
                               (const char *const *)titles->pdata + same);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(row->control), place);
}

static GStrv flags_of(const FhFormField *field)
{
    return g_strsplit(field->value ? field->value : "", ",", -1);
}

/* Flags that the project does not list are kept. */
static void on_flag_toggled(FhFieldRow *row, GtkWidget *toggled)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (GtkWidget *check = gtk_widget_get_first_child(gtk_widget_get_parent(toggled)); check;
         check = gtk_widget_get_next_sibling(check)) {
        if (gtk_check_button_get_active(GTK_CHECK_BUTTON(check)))
            g_strv_builder_add(names, gtk_check_button_get_label(GTK_CHECK_BUTTON(check)));
    }
    g_auto(GStrv) before = flags_of(row->field);
    for (char **name = before; *name; name++) {
        if (!g_ptr_array_find_with_equal_func(row->field->choices, *name, g_str_equal, NULL))
            g_strv_builder_add(names, *name);
    }
    g_auto(GStrv) after = g_strv_builder_end(names);
    g_autofree char *value = g_strjoinv(",", after);
    fh_field_row_edit(row, value, 0);
}

static void make_flags(GtkMenuButton *button, gpointer data)
{
    const FhFormField *field = FH_FIELD_ROW(data)->field;
    g_auto(GStrv) set = flags_of(field);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    for (guint i = 0; i < field->choices->len; i++) {
        const char *name = field->choices->pdata[i];
        GtkWidget *check = gtk_check_button_new_with_label(name);
        gtk_check_button_set_active(GTK_CHECK_BUTTON(check),
                                    g_strv_contains((const char *const *)set, name));
        fh_panel_listen(check, "toggled", G_CALLBACK(on_flag_toggled), data);
        gtk_box_append(GTK_BOX(box), check);
    }
    fh_set_scrolling_popover(button, box);
}

void fh_build_flags(FhFieldRow *row)
{
    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "child", short_label_new(),
                                     "always-show-arrow", TRUE, NULL);
    GtkWidget *label = gtk_menu_button_get_child(GTK_MENU_BUTTON(button));
    gtk_widget_set_hexpand(label, TRUE);
    gtk_widget_set_halign(gtk_widget_get_parent(label), GTK_ALIGN_FILL);
    gtk_menu_button_set_create_popup_func(fh_field_row_set_control(row, button), make_flags, row,
                                          NULL);
}

void fh_show_flags(FhFieldRow *row)
{
    g_auto(GStrv) set = flags_of(row->field);
    g_autofree char *names = g_strjoinv(", ", set);
    gtk_label_set_text(GTK_LABEL(gtk_menu_button_get_child(GTK_MENU_BUTTON(row->control))),
                       !row->field->value ? _("Mixed")
                       : *names           ? names
                                          : C_("value", "None"));
}
