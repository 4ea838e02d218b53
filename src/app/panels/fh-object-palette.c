#include "fh-object-palette.h"

#include "fh-class-pictures.h"
#include "fh-format.h"
#include "fh-layer-edits.h"
#include "fh-object-edits.h"
#include "fh-template-list.h"

#include <glib/gi18n.h>

enum {
    ICON_SIDE = 32
};

struct _FhObjectPalette {
    AdwBin parent;
    FhEditor *editor;
    GtkFlowBox *classes, *templates;
    GtkWidget *no_templates;
    GStrv template_paths;
    gboolean pictures_are_stale;
};

G_DEFINE_FINAL_TYPE(FhObjectPalette, fh_object_palette, ADW_TYPE_BIN)

static GtkWidget *picture_new(FhObjectPalette *self, const FhTile *tile, const char *icon)
{
    GtkWidget *image =
        g_object_new(GTK_TYPE_IMAGE, "icon-name", icon, "pixel-size", ICON_SIDE, NULL);
    if (!tile || fh_rect_is_empty(tile->source))
        return image;
    int side = ICON_SIDE * gtk_widget_get_scale_factor(GTK_WIDGET(self));
    g_autoptr(GdkTexture) texture = fh_tile_texture(tile, side);
    gtk_image_set_from_paintable(GTK_IMAGE(image), GDK_PAINTABLE(texture));
    return image;
}

static void add_card(GtkFlowBox *box, GtkWidget *picture, const char *title, const char *tooltip,
                     const char *choice)
{
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 3);
    gtk_box_append(GTK_BOX(content), picture);
    gtk_box_append(GTK_BOX(content),
                   g_object_new(GTK_TYPE_LABEL, "label", title, "wrap", TRUE, "lines", 2,
                                "ellipsize", PANGO_ELLIPSIZE_END, "justify", GTK_JUSTIFY_CENTER,
                                "max-width-chars", 8, NULL));
    GtkWidget *card = g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", content, NULL);
    fh_set_tooltip(card, tooltip);
    fh_set_accessible_name(card, title);
    g_object_set_data_full(G_OBJECT(card), "choice", g_strdup(choice), g_free);
    gtk_flow_box_append(box, card);
}

static const char *choice_of(GtkFlowBoxChild *card)
{
    return g_object_get_data(G_OBJECT(card), "choice");
}

static void remove_cards(GtkFlowBox *box)
{
    for (GtkFlowBoxChild *card; (card = gtk_flow_box_get_child_at_index(box, 0));)
        gtk_flow_box_remove(box, GTK_WIDGET(card));
}

static void list_classes(FhObjectPalette *self)
{
    remove_cards(self->classes);
    for (const FhObjectClass *kind = fh_object_classes; kind->name; kind++) {
        const FhTile *tile = fh_class_picture_tile(fh_editor_map(self->editor), kind->name);
        add_card(self->classes, picture_new(self, tile, "fh-select-rectangle-symbolic"),
                 _(kind->title), _(kind->description), kind->name);
    }
}

static void list_templates(FhObjectPalette *self)
{
    FhMap *map = fh_editor_map(self->editor);
    g_auto(GStrv) paths = fh_list_templates(map);
    if (!self->pictures_are_stale &&
        g_strv_equal((const char *const *)paths, (const char *const *)self->template_paths))
        return;
    remove_cards(self->templates);
    for (char **path = paths; *path; path++) {
        const FhObject *object = fh_template_load(map, *path, NULL);
        g_autofree char *tooltip = g_filename_display_name(*path);
        g_autofree char *title = g_filename_display_basename(*path);
        if (strrchr(title, '.'))
            *strrchr(title, '.') = '\0';
        add_card(self->templates,
                 picture_new(self, object ? object->tile : NULL, "fh-template-symbolic"), title,
                 tooltip, *path);
    }
    gtk_widget_set_visible(self->no_templates, !*paths);
    g_strfreev(self->template_paths);
    self->template_paths = g_steal_pointer(&paths);
}

static void mark(GtkFlowBox *box, const char *choice)
{
    GtkFlowBoxChild *card;
    for (int i = 0; (card = gtk_flow_box_get_child_at_index(box, i)); i++) {
        gboolean chosen = g_strcmp0(choice_of(card), choice) == 0;
        gtk_accessible_update_state(GTK_ACCESSIBLE(card), GTK_ACCESSIBLE_STATE_SELECTED, chosen,
                                    -1);
        if (chosen)
            gtk_widget_set_state_flags(GTK_WIDGET(card), GTK_STATE_FLAG_SELECTED, FALSE);
        else
            gtk_widget_unset_state_flags(GTK_WIDGET(card), GTK_STATE_FLAG_SELECTED);
    }
}

static void mark_choice(FhObjectPalette *self)
{
    const FhToolbox *toolbox = fh_editor_toolbox(self->editor);
    const char *tool = fh_toolbox_tool(toolbox)->id;
    mark(self->classes,
         g_str_equal(tool, "insert-class") ? fh_toolbox_object_class(toolbox) : NULL);
    mark(self->templates,
         g_str_equal(tool, "insert-template") ? fh_toolbox_template(toolbox) : NULL);
}

static void update(FhObjectPalette *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    if (self->pictures_are_stale)
        list_classes(self);
    list_templates(self);
    self->pictures_are_stale = FALSE;
    mark_choice(self);
}

static void on_settled(FhObjectPalette *self, guint kinds)
{
    if (kinds & (1 << FH_CHANGE_TILESET | 1 << FH_CHANGE_MAP)) {
        self->pictures_are_stale = TRUE;
        update(self);
    }
}

static void on_toolbox(FhObjectPalette *self, guint what)
{
    if (what & (FH_TOOLBOX_TOOL | FH_TOOLBOX_STAMP))
        mark_choice(self);
}

static void ensure_object_layer(FhObjectPalette *self)
{
    FH_FOR_LAYERS (layer, fh_editor_map(self->editor)->root) {
        if (layer->node.tag == FH_TAG_OBJECT_LAYER)
            return;
    }
    FhHistory *history = fh_panel_begin(self->editor, _("Add a layer"));
    FhLayer *layer = fh_edit_add_layer(history, FH_TAG_OBJECT_LAYER, _("Objects"), NULL);
    fh_history_commit(history);
    fh_toolbox_set_layer(fh_editor_toolbox(self->editor), layer);
}

static void on_class_chosen(FhObjectPalette *self, GtkFlowBoxChild *card)
{
    ensure_object_layer(self);
    fh_toolbox_set_object_class(fh_editor_toolbox(self->editor), choice_of(card));
}

static void on_template_chosen(FhObjectPalette *self, GtkFlowBoxChild *card)
{
    g_autoptr(GError) error = NULL;
    ensure_object_layer(self);
    if (!fh_toolbox_set_template(fh_editor_toolbox(self->editor), choice_of(card), &error))
        fh_editor_message(self->editor, "%s", error->message);
}

GtkWidget *fh_object_palette_new(FhEditor *editor)
{
    FhObjectPalette *self = g_object_new(FH_TYPE_OBJECT_PALETTE, NULL);
    self->editor = g_object_ref(editor);
    self->pictures_are_stale = TRUE;
    fh_panel_listen(editor, "settled", G_CALLBACK(on_settled), self);
    fh_panel_listen(editor, "toolbox", G_CALLBACK(on_toolbox), self);
    g_signal_connect_after(self, "map", G_CALLBACK(update), NULL);
    return GTK_WIDGET(self);
}

static void dispose(GObject *object)
{
    g_clear_pointer(&FH_OBJECT_PALETTE(object)->template_paths, g_strfreev);
    g_clear_object(&FH_OBJECT_PALETTE(object)->editor);
    G_OBJECT_CLASS(fh_object_palette_parent_class)->dispose(object);
}

static void fh_object_palette_class_init(FhObjectPaletteClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    gtk_widget_class_set_template_from_resource(widget,
                                                "/dev/foothold/Foothold/ui/fh-object-palette.ui");
    gtk_widget_class_bind_template_child(widget, FhObjectPalette, classes);
    gtk_widget_class_bind_template_child(widget, FhObjectPalette, templates);
    gtk_widget_class_bind_template_child(widget, FhObjectPalette, no_templates);
    gtk_widget_class_bind_template_callback(widget, on_class_chosen);
    gtk_widget_class_bind_template_callback(widget, on_template_chosen);
}

static void fh_object_palette_init(FhObjectPalette *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
