#include "fh-role-list.h"

#include "fh-setting-edits.h"
#include "fh-survey.h"

#include <glib/gi18n.h>

enum {
    MOST_ROWS = 64
};

/* The ruling has its own copy of the word. */
typedef struct {
    FhPlayer *player;
    FhRuling ruling;
    char *word;
} Row;

static void free_row(gpointer data)
{
    g_free(((Row *)data)->word);
    g_free(data);
}

static void on_part_clicked(GtkWidget *button, gpointer part)
{
    const Row *row = g_object_get_data(G_OBJECT(gtk_widget_get_parent(button)), "row");
    if (GPOINTER_TO_UINT(part) != row->ruling.part)
        fh_edit_part(fh_editor_history(fh_player_editor(row->player)), row->ruling,
                     GPOINTER_TO_UINT(part));
}

static void add_row(GtkBox *box, FhPlayer *player, const char *title, const char *detail,
                    FhRuling ruling, gboolean decided)
{
    static const char *const ids[] = {"none", "solid", "one_way", "ladder", "hazard"};
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource("/dev/foothold/Foothold/ui/fh-role-row.ui");
    gtk_label_set_text(GTK_LABEL(gtk_builder_get_object(builder, "title")), title);
    gtk_label_set_text(GTK_LABEL(gtk_builder_get_object(builder, "detail")), detail);
    Row *row = g_new(Row, 1);
    *row = (Row){player, ruling, g_strdup(ruling.word)};
    row->ruling.word = row->word;
    /* So that "None" can be chosen for a layer whose tiles decide for themselves. */
    if (!decided)
        row->ruling.part = FH_PART_COUNT;
    g_object_set_data_full(gtk_builder_get_object(builder, "parts"), "row", row, free_row);
    for (guint part = 0; part < G_N_ELEMENTS(ids); part++) {
        GObject *button = gtk_builder_get_object(builder, ids[part]);
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), part == row->ruling.part);
        gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                       title, -1);
        g_signal_connect(button, "clicked", G_CALLBACK(on_part_clicked), GUINT_TO_POINTER(part));
    }
    gtk_box_append(box, GTK_WIDGET(gtk_builder_get_object(builder, "row")));
}

static char *describe(FhRuling ruling)
{
    g_autofree char *reason = fh_ruling_explain(ruling);
    /* Translators: a role such as "solid", and a reason such as "the name “Walls”". */
    return g_strdup_printf(_("%s, by %s"), fh_part_title(ruling.part), reason);
}

/* Those that have a role, or those that have none. */
static void add_layers(GtkBox *box, FhPlayer *player, gboolean decided)
{
    guint rows = 0;
    FH_FOR_LAYERS (layer, fh_editor_map(fh_player_editor(player))->root) {
        FhRuling ruling = fh_roles_layer(fh_player_setup(player)->roles, layer);
        if (layer->node.tag == FH_TAG_IMAGE_LAYER ||
            (ruling.because != FH_BECAUSE_NOTHING) != decided || rows++ >= MOST_ROWS)
            continue;
        g_autofree char *detail =
            decided ? describe(ruling) : g_strdup(_("each tile or object decides"));
        ruling.node = &layer->node;
        g_autofree char *title = fh_inference_subject(&(FhInference){ruling, 1});
        add_row(box, player, title, detail, ruling, decided);
    }
}

void fh_role_list_fill(GtkBox *box, FhPlayer *player)
{
    const FhMap *map = fh_editor_map(fh_player_editor(player));
    const FhRoles *roles = fh_player_setup(player)->roles;
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(box)));)
        gtk_box_remove(box, child);
    add_layers(box, player, TRUE);
    guint rows = 0;
    g_autoptr(GArray) inferences = fh_survey_inferences(roles, map);
    for (guint i = 0; i < inferences->len; i++) {
        const FhInference *inference = &g_array_index(inferences, FhInference, i);
        FhRuling ruling = inference->ruling;
        if (fh_tag_is_layer(ruling.node->tag) || ruling.part == FH_PART_SPAWN ||
            ruling.part > FH_PART_EXIT || rows++ >= MOST_ROWS)
            continue;
        g_autofree char *title = fh_inference_subject(inference);
        g_autofree char *detail = describe(ruling);
        add_row(box, player, title, detail, ruling, TRUE);
    }
    add_layers(box, player, FALSE);
}

char *fh_describe_spawn(FhPlayer *player)
{
    const FhLevel *level = fh_player_level(player);
    if (level->spawn == FH_NO_ENTITY)
        return g_strdup(_("There is no spawn, so play starts under the pointer."));
    const FhObject *object = level->sources[level->spawn].object;
    if (!object)
        return g_strdup(_("The spawn is a tile."));
    FhRuling ruling = fh_roles_object(fh_player_setup(player)->roles, object);
    g_autofree char *reason =
        ruling.listed ? g_strdup(_("your choice")) : fh_ruling_explain(ruling);
    return g_strdup_printf(_("The spawn is object %d, by %s."), object->id, reason);
}
