#include "fh-setting-row.h"

#include "fh-draft.h"
#include "fh-panel-parts.h"
#include "fh-setting-edits.h"

#include <glib/gi18n.h>
#include <math.h>

struct _FhSettingRow {
    GtkBox parent;
    FhHistory *history;
    int key;
    gboolean showing, typed;
    GtkLabel *title, *unit;
    GtkWidget *number, *slider, *toggle, *choice, *text, *reset;
};

G_DEFINE_FINAL_TYPE(FhSettingRow, fh_setting_row, GTK_TYPE_BOX)

/* The slider covers the values that games mostly use; the field takes all that are allowed. */
typedef struct {
    const char *key, *title;
    double low, high, step;
} Look;

static const Look looks[] = {
    {"movement", N_("Movement"), 0, 0, 0},
    {"body_width", N_("Body width"), 0, 0, 1},
    {"body_height", N_("Body height"), 0, 0, 1},
    {"run_speed", N_("Run speed"), 1, 24, 0.25},
    {"accel_time", N_("Time to full speed"), 0, 1, 0.01},
    {"jump_height", N_("Jump height"), 0.5, 10, 0.05},
    {"jump_time", N_("Time to the top"), 0.1, 1.2, 0.01},
    {"max_fall_speed", N_("Fastest fall"), 2, 60, 0.5},
    {"climb_speed", N_("Climb speed"), 1, 16, 0.25},
    {"coyote_ticks", N_("Coyote time"), 0, 0, 1},
    {"jump_buffer_ticks", N_("Jump buffer"), 0, 0, 1},
    {"air_jumps", N_("Air jumps"), 0, 0, 1},
    {"wall_jump", N_("Wall jump"), 0, 0, 0},
    {"dash_distance", N_("Dash distance"), 0, 12, 0.25},
    {"corner_nudge", N_("Corner nudge"), 0, 0, 1},
    {"step_ticks", N_("Step time"), 2, 48, 1},
    {"solid_names", N_("Solid"), 0, 0, 0},
    {"one_way_names", N_("One-way"), 0, 0, 0},
    {"ladder_names", N_("Ladder"), 0, 0, 0},
    {"hazard_names", N_("Hazard"), 0, 0, 0},
    {"spawn_names", N_("Spawn"), 0, 0, 0},
    {"exit_names", N_("Exit"), 0, 0, 0},
    {"sprite", N_("Sprite"), 0, 0, 0},
    {"sprite_width", N_("Frame width"), 0, 0, 1},
    {"sprite_height", N_("Frame height"), 0, 0, 1},
};

static const FhSettingInfo *setting_of(const FhSettingRow *self)
{
    return self->key < FH_KEY_NAMES ? fh_setting_at(self->key) : NULL;
}

static double scale_of(const FhSettingInfo *setting)
{
    return setting && setting->type == FH_SETTING_DECIMAL ? FH_DECIMAL_ONE : 1;
}

static void store(FhSettingRow *self, const char *value)
{
    if (!self->showing)
        fh_edit_setting(self->history, self->key, value);
}

static FhNumberText rounded(const FhSettingRow *self, double number)
{
    double scale = scale_of(setting_of(self));
    return fh_number_text(round(number * scale) / scale);
}

static void store_number(FhSettingRow *self, double number)
{
    store(self, rounded(self, number).text);
}

static void on_number(FhSettingRow *self)
{
    store_number(self, gtk_spin_button_get_value(GTK_SPIN_BUTTON(self->number)));
}

static void on_slide(FhSettingRow *self)
{
    GtkAdjustment *slider = gtk_range_get_adjustment(GTK_RANGE(self->slider));
    double step = gtk_adjustment_get_step_increment(slider);
    store_number(self, round(gtk_adjustment_get_value(slider) / step) * step);
}

static void on_toggle(FhSettingRow *self)
{
    store(self, gtk_switch_get_active(GTK_SWITCH(self->toggle)) ? "true" : "false");
}

static void on_choice(FhSettingRow *self)
{
    if (!self->showing)
        store(self,
              setting_of(self)->choices[gtk_drop_down_get_selected(GTK_DROP_DOWN(self->choice))]);
}

static void on_text(FhSettingRow *self)
{
    const char *text = gtk_editable_get_text(GTK_EDITABLE(self->text));
    if (self->typed)
        store(self, *text ? text : NULL);
    self->typed = FALSE;
}

static void on_typing(FhSettingRow *self)
{
    self->typed = !self->showing;
}

static void draft_typing(gpointer row, FhDraft *draft)
{
    const FhSettingRow *self = row;
    const char *text = gtk_editable_get_text(GTK_EDITABLE(self->text));
    double number;
    if (self->typed)
        fh_edit_setting(fh_draft_history(draft), self->key, *text ? text : NULL);
    else if (gtk_widget_get_visible(self->number) &&
             fh_typed_number(GTK_SPIN_BUTTON(self->number), &number))
        fh_edit_setting(fh_draft_history(draft), self->key, rounded(self, number).text);
}

void fh_setting_row_finish_typing(FhSettingRow *row)
{
    if (gtk_widget_get_focus_child(row->number))
        gtk_spin_button_update(GTK_SPIN_BUTTON(row->number));
    on_text(row);
}

static void on_reset(FhSettingRow *self)
{
    store(self, NULL);
}

static double number_to_show(FhSettingRow *self, const FhSetup *setup)
{
    const FhSettingInfo *setting = setting_of(self);
    if (!setting)
        return self->key == FH_KEY_SPRITE_WIDTH ? setup->sprite_width : setup->sprite_height;
    const FhMap *map = fh_history_map(self->history);
    FhSettings settings = fh_settings_worked_out(&setup->settings, map);
    return fh_settings_get(&settings, setting) / scale_of(setting);
}

void fh_setting_row_show(FhSettingRow *row, const FhSetup *setup)
{
    const FhSettingInfo *setting = setting_of(row);
    gboolean used = setting ? (setting->movements & 1U << setup->settings.movement) != 0
                            : row->key <= FH_KEY_SPRITE || setup->sprite;
    gtk_widget_set_visible(GTK_WIDGET(row), used);
    gboolean own = setup->sources[row->key] == FH_FROM_MAP;
    gtk_widget_set_sensitive(row->reset, own);
    gtk_widget_set_opacity(row->reset, own);
    row->showing = TRUE;
    if (gtk_widget_get_visible(row->text)) {
        g_autofree char *text = fh_setup_text(setup, row->key);
        g_autofree char *shown =
            text && row->key == FH_KEY_SPRITE
                ? fh_path_relative(fh_history_map(row->history)->document->base, text)
                : g_strdup(text ? text : "");
        if (!row->typed)
            gtk_editable_set_text(GTK_EDITABLE(row->text), shown);
    } else {
        double number = number_to_show(row, setup);
        gtk_spin_button_set_value(GTK_SPIN_BUTTON(row->number), number);
        gtk_range_set_value(GTK_RANGE(row->slider), number);
        gtk_switch_set_active(GTK_SWITCH(row->toggle), number != 0);
        if (gtk_widget_get_visible(row->choice))
            gtk_drop_down_set_selected(GTK_DROP_DOWN(row->choice), (guint)number);
    }
    row->showing = FALSE;
}

static void fh_setting_row_class_init(FhSettingRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/dev/foothold/Foothold/ui/fh-setting-row.ui");
    gtk_widget_class_bind_template_child(widget_class, FhSettingRow, title);
    gtk_widget_class_bind_template_child(widget_class, FhSettingRow, unit);
    gtk_widget_class_bind_template_child(widget_class, FhSettingRow, number);
    gtk_widget_class_bind_template_child(widget_class, FhSettingRow, slider);
    gtk_widget_class_bind_template_child(widget_class, FhSettingRow, toggle);
    gtk_widget_class_bind_template_child(widget_class, FhSettingRow, choice);
    gtk_widget_class_bind_template_child(widget_class, FhSettingRow, text);
    gtk_widget_class_bind_template_child(widget_class, FhSettingRow, reset);
    gtk_widget_class_bind_template_callback(widget_class, on_number);
    gtk_widget_class_bind_template_callback(widget_class, on_slide);
    gtk_widget_class_bind_template_callback(widget_class, on_toggle);
    gtk_widget_class_bind_template_callback(widget_class, on_choice);
    gtk_widget_class_bind_template_callback(widget_class, on_text);
    gtk_widget_class_bind_template_callback(widget_class, on_typing);
    gtk_widget_class_bind_template_callback(widget_class, on_reset);
}

/* The wheel scrolls the panel, and must not change whatever passes under the pointer. */
static void ignore_wheel(GtkWidget *control)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(control);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_object(controllers, i);
        if (GTK_IS_EVENT_CONTROLLER_SCROLL(controller))
            gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(controller),
                                                       GTK_PHASE_NONE);
    }
}

static void fh_setting_row_init(FhSettingRow *self)
{
    self->showing = TRUE;
    gtk_widget_init_template(GTK_WIDGET(self));
    ignore_wheel(self->number);
    ignore_wheel(self->slider);
}

static void offer(GtkWidget *control, const char *title)
{
    gtk_widget_set_visible(control, TRUE);
    gtk_accessible_update_property(GTK_ACCESSIBLE(control), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                   -1);
}

FhSettingRow *fh_setting_row_new(FhEditor *editor, int key)
{
    FhSettingRow *self = g_object_new(FH_TYPE_SETTING_ROW, NULL);
    self->history = fh_editor_history(editor);
    fh_draft_follow(editor, self->text, draft_typing, self);
    fh_draft_follow(editor, self->number, draft_typing, self);
    self->key = key;
    Look look = {fh_key_name(key), fh_key_name(key), 0, 0, 1};
    for (guint i = 0; i < G_N_ELEMENTS(looks); i++)
        if (g_str_equal(looks[i].key, look.key))
            look = looks[i];
    const FhSettingInfo *setting = setting_of(self);
    const char *title = _(look.title), *type = fh_key_type(key);
    const char *unit = setting ? fh_setting_unit(setting) : key > FH_KEY_SPRITE ? _("pixels") : "";
    g_autofree char *property = g_strconcat(FH_SETTING_PREFIX, look.key, NULL);
    gtk_label_set_text(self->title, title);
    fh_set_tooltip(self->title, property);
    gtk_label_set_text(self->unit, unit);
    gtk_widget_set_visible(GTK_WIDGET(self->unit), *unit != '\0');
    if (setting && setting->type == FH_SETTING_CHOICE) {
        offer(self->choice, title);
    } else if (g_str_equal(type, "bool")) {
        offer(self->toggle, title);
    } else if (look.step == 0) {
        offer(self->text, title);
        gtk_entry_set_placeholder_text(GTK_ENTRY(self->text),
                                       key == FH_KEY_SPRITE ? _("built in") : _("usual names"));
    } else {
        GtkSpinButton *number = GTK_SPIN_BUTTON(self->number);
        offer(self->number, title);
        gtk_spin_button_set_digits(number, g_str_equal(type, "float") ? 2 : 0);
        gtk_spin_button_set_increments(number, look.step, look.step * 4);
        gtk_spin_button_set_range(number, setting ? setting->minimum / scale_of(setting) : 0,
                                  setting ? setting->maximum / scale_of(setting)
                                          : FH_MAX_CELL_SIZE);
    }
    if (look.high > 0) {
        offer(self->slider, title);
        gtk_range_set_increments(GTK_RANGE(self->slider), look.step, look.step * 4);
        gtk_range_set_range(GTK_RANGE(self->slider), look.low, look.high);
    }
    return self;
}
