#include "fh-job-page.h"

#include "fh-tile-parts.h"

typedef struct {
    FhEditor *editor;
    FhTileGrid *grid;
    gboolean refreshing;
} FhJobPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(FhJobPage, fh_job_page, ADW_TYPE_BIN)

static FhJobPagePrivate *own(gpointer page)
{
    return fh_job_page_get_instance_private(page);
}

FhEditor *fh_job_editor(gpointer page)
{
    return own(page)->editor;
}

FhHistory *fh_job_history(gpointer page)
{
    return fh_editor_history(own(page)->editor);
}

FhTileGrid *fh_job_grid(gpointer page)
{
    return own(page)->grid;
}

gboolean fh_job_is_listening(gpointer page)
{
    return gtk_widget_get_mapped(page) && !own(page)->refreshing &&
           fh_tile_grid_tileset(own(page)->grid);
}

void fh_job_refresh(gpointer page)
{
    if (!fh_job_is_listening(page))
        return;
    own(page)->refreshing = TRUE;
    FH_JOB_PAGE_GET_CLASS(page)->refresh(page);
    own(page)->refreshing = FALSE;
}

void fh_job_edit_marked(gpointer page, const char *label, FhTileEdit edit, gconstpointer data)
{
    const FhTileset *tileset = fh_tile_grid_tileset(own(page)->grid);
    g_autoptr(GArray) ids = fh_tile_grid_marked(own(page)->grid);
    FhHistory *history = fh_panel_begin(own(page)->editor, label);
    for (guint i = 0; i < ids->len; i++)
        edit(history, fh_tileset_tile(tileset, g_array_index(ids, guint32, i)), data);
    fh_history_commit(history);
}

static void renew_key(GObject *field)
{
    g_object_set_data(field, "merge-key", GUINT_TO_POINTER(fh_merge_key_new()));
}

guint fh_field_key(gpointer field)
{
    if (!g_object_get_data(field, "merge-key")) {
        renew_key(field);
        fh_panel_control(field, gtk_event_controller_focus_new(), "leave", G_CALLBACK(renew_key),
                         field);
    }
    return GPOINTER_TO_UINT(g_object_get_data(field, "merge-key"));
}

static void on_picked(FhJobPage *self)
{
    if (fh_job_is_listening(self) && FH_JOB_PAGE_GET_CLASS(self)->picked)
        FH_JOB_PAGE_GET_CLASS(self)->picked(self);
    fh_job_refresh(self);
}

static void on_settled(FhJobPage *self, guint kinds)
{
    if (kinds & FH_TILES_CHANGED)
        fh_job_refresh(self);
}

GtkWidget *fh_job_page_new(GType type, FhEditor *editor, FhTileGrid *grid)
{
    FhJobPage *self = g_object_new(type, NULL);
    own(self)->editor = g_object_ref(editor);
    own(self)->grid = g_object_ref(grid);
    FH_JOB_PAGE_GET_CLASS(self)->set_up(self);
    fh_panel_listen(grid, "picked", G_CALLBACK(on_picked), self);
    fh_panel_listen(editor, "settled", G_CALLBACK(on_settled), self);
    g_signal_connect(self, "map", G_CALLBACK(on_picked), NULL);

    return GTK_WIDGET(self);
}

static void finalize(GObject *object)
{
    g_clear_object(&own(object)->grid);
    g_clear_object(&own(object)->editor);
    G_OBJECT_CLASS(fh_job_page_parent_class)->finalize(object);
}

static void fh_job_page_class_init(FhJobPageClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void fh_job_page_init(FhJobPage *self)
{
}
