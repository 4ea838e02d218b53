#include "fh-arcs.h"
#include "fh-preview.h"
#include "fh-role-list.h"
#include "fh-setting-edits.h"
#include "fh-setting-row.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define FH_TYPE_TUNING (fh_tuning_get_type())
G_DECLARE_FINAL_TYPE(FhTuning, fh_tuning, FH, TUNING, AdwBin)

struct _FhTuning {
    AdwBin parent;
    FhPlayer *player;
    FhEditor *editor;
    FhSettingRow *rows[FH_KEY_COUNT]; /* made when it is first shown */
    GtkBox *settings, *names, *sprite, *roles;
    GtkLabel *ability, *problem, *spawn, *profile;
    GtkWidget *use_selected;
    guint stale_kinds;
    char *names_listed;
};

G_DEFINE_FINAL_TYPE(FhTuning, fh_tuning, ADW_TYPE_BIN)

static void show_ability(FhTuning *self, const FhSetup *setup)
{
    const FhMap *map = fh_editor_map(self->editor);
    gboolean jumps = setup->settings.movement == FH_MOVEMENT_PLATFORMER;
    gtk_widget_set_visible(GTK_WIDGET(self->ability), jumps);
    if (!jumps)
        return;
    FhAbility ability = fh_measure_ability(&setup->settings, map->tile_width, map->tile_height);
    g_autofree char *text =
        g_strdup_printf(ngettext("Clears a gap of %d tile, climbs %d",
                                 "Clears a gap of %d tiles, climbs %d", ability.gap),
                        ability.gap, ability.climb);
    gtk_label_set_text(self->ability, text);
}

static void show_settings(FhTuning *self, const FhSetup *setup)
{
    for (int key = 0; key < FH_KEY_COUNT; key++) {
        if (!self->rows[key]) {
            self->rows[key] = fh_setting_row_new(self->editor, key);
            GtkBox *box = key < FH_KEY_NAMES    ? self->settings
                          : key < FH_KEY_SPRITE ? self->names
                                                : self->sprite;
            gtk_box_append(box, GTK_WIDGET(self->rows[key]));
        }
        fh_setting_row_show(self->rows[key], setup);
    }
    show_ability(self, setup);
    const FhDocument *profile = fh_map_profile(fh_editor_map(self->editor));
    g_autofree char *name = profile ? g_path_get_basename(profile->path) : NULL;
    g_autofree char *text =
        profile ? g_strdup_printf(_("Changes are kept in the map, over those in “%s”."), name)
                : g_strdup(_("Changes are kept in the map. A profile shares them between maps."));
    gtk_label_set_text(self->profile, text);
}

/* TRUE if the settings give other roles than they did when this was last asked. */
static gboolean names_have_changed(FhTuning *self, const FhSetup *setup)
{
    GString *names = g_string_new(fh_setting_find("movement")->choices[setup->settings.movement]);
    for (guint i = 0; i < G_N_ELEMENTS(setup->names); i++)
        g_string_append_printf(names, "\n%s", setup->names[i] ? setup->names[i] : "\t");
    g_autofree char *old = self->names_listed;
    self->names_listed = g_string_free(names, FALSE);
    return g_strcmp0(old, self->names_listed) != 0;
}

static const FhObject *selected_object(FhTuning *self)
{
    const GPtrArray *objects = fh_toolbox_objects(fh_editor_toolbox(self->editor));
    return objects->len == 1 ? objects->pdata[0] : NULL;
}

static void on_selection(FhTuning *self)
{
    gtk_widget_set_sensitive(self->use_selected, selected_object(self) != NULL);
}

static void refresh(FhTuning *self, guint kinds)
{
    self->stale_kinds |= kinds;
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    const FhSetup *setup = fh_player_setup(self->player);
    guint settings = 1U << FH_CHANGE_MAP_PROPERTIES, cells = 1U << FH_CHANGE_CELLS;
    if (self->stale_kinds & (settings | 1U << FH_CHANGE_MAP))
        show_settings(self, setup);
    /* A value is changed in order to be felt, and a text field would keep play's keys. */
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
    if ((kinds & settings) && fh_player_is(self->player, "play") &&
        gtk_widget_get_focus_child(GTK_WIDGET(self)) && GTK_IS_EDITABLE(gtk_root_get_focus(root)))
        gtk_root_set_focus(root, NULL);
    /* Not in the middle of a drag: the list is made afresh when that ends. */
    gboolean busy = fh_history_in_transaction(fh_editor_history(self->editor));
    if (!busy && (names_have_changed(self, setup) || (self->stale_kinds & ~(settings | cells))))
        fh_role_list_fill(self->roles, self->player);
    self->stale_kinds = busy ? self->stale_kinds & ~settings : 0;
    g_autofree char *spawn = fh_describe_spawn(self->player);
    gtk_label_set_text(self->spawn, spawn);
    const GArray *issues = fh_player_level(self->player)->issues;
    gtk_widget_set_visible(GTK_WIDGET(self->problem), issues->len > 0);
    if (issues->len)
        gtk_label_set_text(self->problem, g_array_index(issues, FhIssue, 0).message);
    on_selection(self);
}

static void refresh_stale(FhTuning *self)
{
    refresh(self, 0);
}

static void on_history(FhTuning *self)
{
    if (self->stale_kinds)
        refresh(self, 0);
}

static void finish_typing(FhTuning *self)
{
    for (int key = 0; key < FH_KEY_COUNT && self->rows[key]; key++)
        fh_setting_row_finish_typing(self->rows[key]);
}

static void on_use_selected(FhTuning *self)
{
    if (selected_object(self))
        fh_edit_spawn(fh_editor_history(self->editor), selected_object(self));
}

static void fh_tuning_dispose(GObject *object)
{
    FhTuning *self = FH_TUNING(object);
    if (self->player)
        g_signal_handlers_disconnect_by_data(self->editor, self);
    adw_bin_set_child(ADW_BIN(self), NULL);
    g_clear_pointer(&self->names_listed, g_free);
    g_clear_object(&self->player);
    G_OBJECT_CLASS(fh_tuning_parent_class)->dispose(object);
}

static void fh_tuning_class_init(FhTuningClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = fh_tuning_dispose;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/dev/foothold/Foothold/ui/fh-tuning.ui");
    gtk_widget_class_bind_template_child(widget_class, FhTuning, settings);
    gtk_widget_class_bind_template_child(widget_class, FhTuning, names);
    gtk_widget_class_bind_template_child(widget_class, FhTuning, sprite);
    gtk_widget_class_bind_template_child(widget_class, FhTuning, roles);
    gtk_widget_class_bind_template_child(widget_class, FhTuning, ability);
    gtk_widget_class_bind_template_child(widget_class, FhTuning, problem);
    gtk_widget_class_bind_template_child(widget_class, FhTuning, spawn);
    gtk_widget_class_bind_template_child(widget_class, FhTuning, profile);
    gtk_widget_class_bind_template_child(widget_class, FhTuning, use_selected);
    gtk_widget_class_bind_template_callback(widget_class, on_use_selected);
}

static void fh_tuning_init(FhTuning *self)
{
    self->stale_kinds = 1U << FH_CHANGE_MAP;
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *fh_tuning_new(FhEditor *editor)
{
    FhTuning *self = g_object_new(FH_TYPE_TUNING, NULL);
    self->player = fh_player_get(editor);
    self->editor = editor;
    g_signal_connect_after(self, "map", G_CALLBACK(refresh_stale), NULL);
    g_signal_connect_swapped(editor, "settled", G_CALLBACK(refresh), self);
    g_signal_connect_swapped(editor, "finish-typing", G_CALLBACK(finish_typing), self);
    g_signal_connect_swapped(editor, "history", G_CALLBACK(on_history), self);
    g_signal_connect_swapped(editor, "toolbox", G_CALLBACK(on_selection), self);
    return GTK_WIDGET(self);
}
