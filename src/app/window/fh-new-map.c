#include "fh-new-map.h"

#include "fh-dialogs.h"
#include "fh-form.h"
#include "fh-format.h"
#include "fh-layer-edits.h"

#include <glib/gi18n.h>

static FhDocument *document_from(FhForm *form)
{
    FhOrientation orientation = fh_form_get(form, "orientation");
    int tile_width = fh_form_get(form, "tile_width");
    int tile_height = fh_form_get(form, "tile_height");
    FhDocument *document =
        fh_map_document_new(orientation, fh_form_get(form, "width"), fh_form_get(form, "height"),
                            tile_width, tile_height);
    FhNode *root = fh_document_root(document);
    fh_node_set(root, "infinite", fh_form_get(form, "infinite") ? "1" : "0");
    if (orientation == FH_STAGGERED || orientation == FH_HEXAGONAL) {
        fh_node_set(root, "staggeraxis", "y");
        fh_node_set(root, "staggerindex", "odd");
    }
    if (orientation == FH_HEXAGONAL)
        fh_node_set_number(root, "hexsidelength", fh_floor_div(tile_height, 2));
    if (orientation == FH_OBLIQUE)
        fh_node_set_number(root, "skewx", fh_floor_div(tile_width, 2));
    return document;
}

static void add_first_layers(FhMap *map)
{
    g_autoptr(FhHistory) history = fh_history_new(map);
    fh_history_begin(history, "");
    FhLayer *ground = fh_edit_add_layer(history, FH_TAG_TILE_LAYER, _("Ground"), NULL);
    fh_edit_property(history, &ground->node, "collision", NULL, "solid");
    fh_edit_add_layer(history, FH_TAG_OBJECT_LAYER, _("Objects"), NULL);
    fh_history_commit(history);
    map->document->saved_stamp = map->document->stamp;
}

static void on_accepted(GtkWidget *parent, FhForm *form, gpointer made)
{
    g_autoptr(GError) error = NULL;
    FhRect area = {0, 0, fh_form_get(form, "width"), fh_form_get(form, "height")};
    FhMap *map = fh_form_get(form, "infinite") || fh_cells_check_area(area, &error)
                     ? fh_map_new(document_from(form), &fh_file_loader, NULL, &error)
                     : NULL;
    if (!map) {
        fh_show_error(parent, _("Cannot Make the Map"), error->message);
        return;
    }
    add_first_layers(map);
    ((FhMapMade)made)(parent, map);
}

void fh_ask_for_new_map(GtkWidget *parent, FhMapMade made)
{
    fh_form_ask(fh_form_new("fh-new-map.ui"), parent, _("New Map"), _("C_reate"), on_accepted,
                (gpointer)made);
}
