#include "fh-exporting.h"

#include "fh-dialogs.h"
#include "fh-export-form.h"
#include "fh-window-private.h"

#include <glib/gi18n.h>

typedef struct {
    FhPage *page;
    FhExportChoice last;
    char *map_path, *saved_etag; /* as they were at the last save */
    FhExportForm *form;          /* while the dialog is open */
} Exporting;

/* One export, from its choice to its commit. */
typedef struct {
    Exporting *exporting;
    FhPage *page;
    FhWindow *window;
    FhExportChoice choice;
    FhMap *snapshot;
    FhExport *staged;
    GError *error;
} Job;

static const FhDocument *document_of(const Exporting *exporting)
{
    return fh_editor_map(fh_page_editor(exporting->page))->document;
}

static Job *job_new(Exporting *exporting)
{
    Job job = {.exporting = exporting,
               .page = g_object_ref(exporting->page),
               .window = FH_WINDOW(gtk_widget_get_root(GTK_WIDGET(exporting->page))),
               .choice = fh_export_choice_copy(&exporting->last)};
    return g_memdup2(&job, sizeof job);
}

static void end(Job *job)
{
    if (job->error && !g_error_matches(job->error, FH_ERROR, FH_ERROR_CANCELLED))
        fh_show_error(GTK_WIDGET(job->window), _("Cannot Export the Map"), job->error->message);
    g_clear_error(&job->error);
    g_clear_pointer(&job->staged, fh_export_free);
    fh_map_free(job->snapshot);
    fh_export_choice_clear(&job->choice);
    g_object_unref(job->page);
    g_free(job);
}

static void queue(Job *job, const FhJobSteps *steps)
{
    g_autofree char *doing = g_strdup_printf(_("Exporting “%s”"), fh_page_title(job->page));
    fh_jobs_add(job->window->exports, doing, steps, job);
}

static void remember(const Exporting *exporting)
{
    if (exporting->last.target && document_of(exporting)->path)
        fh_export_choice_remember(&exporting->last, document_of(exporting)->path);
}

static void commit(gpointer data, GCancellable *cancellable)
{
    Job *job = data;
    fh_export_commit(job->staged, &job->error);
}

static void after_commit(gpointer data)
{
    Job *job = data;
    if (!job->error) {
        g_autofree char *name = g_filename_display_basename(job->choice.target);
        fh_editor_message(fh_page_editor(job->page), _("Exported “%s”"), name);
        fh_export_choice_clear(&job->exporting->last);
        job->exporting->last = fh_export_choice_copy(&job->choice);
        remember(job->exporting);
    }
    end(job);
}

static void on_losses_answered(GtkWidget *window, int accepted, gpointer job)
{
    static const FhJobSteps steps = {NULL, commit, after_commit};
    if (accepted)
        queue(job, &steps);
    else
        end(job);
}

/* Their lines shift with every edit, which makes them no news. */
static guint hash_losses(GStrv losses)
{
    guint hash = 0;
    for (; *losses; losses++) {
        const char *what = strstr(*losses, ": ");
        hash = hash * 31 + g_str_hash(what ? what : *losses);
    }
    return hash;
}

static GtkWidget *losses_view(GStrv losses, const FhDocument *document)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autofree char *folder = g_strconcat(document->base, "/", NULL);
    for (; *losses; losses++)
        g_string_append_printf(text, "%s%s", text->len ? "\n\n" : "",
                               *losses + (g_str_has_prefix(*losses, folder) ? strlen(folder) : 0));
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text->str, "wrap", TRUE, "wrap-mode",
                                    PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "yalign", 0.0, NULL);
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", label, "hscrollbar-policy",
                        GTK_POLICY_NEVER, "min-content-height", 160, "width-request", 420, NULL);
}

static void after_staging(gpointer data)
{
    Job *job = data;
    if (!job->staged) {
        end(job);
        return;
    }
    g_auto(GStrv) losses = fh_export_losses(job->staged);
    guint seen = job->choice.accepted_losses;
    job->choice.accepted_losses = hash_losses(losses);
    if (!losses[0] || job->choice.accepted_losses == seen) {
        on_losses_answered(NULL, TRUE, job);
        return;
    }
    FhQuestion question = {
        _("This Format Cannot Hold Everything"),
        _("Your map keeps all of this; only the export goes without."),
        losses_view(losses, job->snapshot->document),
        .answers = {{_("_Cancel"), FH_ANSWER_PLAIN}, {_("_Export"), FH_ANSWER_SUGGESTED}}};
    fh_ask(GTK_WIDGET(job->window), &question, on_losses_answered, job);
}

static void take_snapshot(gpointer data, GCancellable *cancellable)
{
    Job *job = data;
    FhEditor *editor = fh_page_editor(job->page);
    fh_editor_come_to_rest(editor);
    job->snapshot = fh_map_copy(fh_editor_map(editor));
}

static void stage(gpointer data, GCancellable *cancellable)
{
    Job *job = data;
    const FhExportChoice *choice = &job->choice;
    FhExportOptions options = {.cell_format = choice->cell_format,
                               .with_world = choice->with_world,
                               .without_flips = choice->without_flips,
                               .scale = choice->percent / 100.0,
                               .cancellable = cancellable};
    job->staged =
        fh_export_stage(job->snapshot, choice->exporter, choice->target, &options, &job->error);
}

static void start(Job *job)
{
    static const FhJobSteps steps = {take_snapshot, stage, after_staging};
    queue(job, &steps);
}

static void on_path_chosen(GtkWidget *window, const char *path, gpointer data)
{
    Job *job = data;
    if (!path) {
        end(job);
        return;
    }
    g_free(job->choice.target);
    job->choice.target = g_canonicalize_filename(path, NULL);
    start(job);
}

static void on_form_answered(GtkWidget *page, int accepted, gpointer data)
{
    Exporting *exporting = data;
    FhExportForm *form = g_steal_pointer(&exporting->form);
    if (!accepted || fh_page_is_closed(exporting->page))
        return;
    Job *job = job_new(exporting);
    fh_export_form_read(form, &job->choice);

    const FhExporter *exporter = job->choice.exporter;
    const char *before = exporting->last.target;
    g_autofree char *folder = before ? g_path_get_dirname(before) : fh_window_folder(job->window);
    g_autofree char *name = before && exporter == exporting->last.exporter
                                ? g_path_get_basename(before)
                                : fh_exporter_file_name(exporter, document_of(exporting)->path);
    const FhFileKind kinds[] = {{_(exporter->title), exporter->extensions}, {NULL, NULL}};
    fh_choose_file_to_save(GTK_WIDGET(job->window),
                           &(FhFileRequest){_("Export Map"), folder, name, kinds}, on_path_chosen,
                           job);
}

static void export_as(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    Exporting *exporting = data;
    if (exporting->form)
        return;
    exporting->form = fh_export_form_new(&exporting->last);
    FhQuestion question = {
        .heading = _("Export"),
        .extra = GTK_WIDGET(exporting->form),
        .answers = {{_("_Cancel"), FH_ANSWER_PLAIN}, {_("_Export…"), FH_ANSWER_SUGGESTED}}};
    fh_ask(GTK_WIDGET(exporting->page), &question, on_form_answered, exporting);
}

static void export_again(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    Exporting *exporting = data;
    if (exporting->last.target)
        start(job_new(exporting));
    else
        export_as(action, parameter, data);
}

static void export_path(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    const char *path = g_variant_get_string(parameter, NULL);
    Job *job = job_new(data);
    job->choice.exporter = fh_exporter_for_path(path);
    if (!job->choice.exporter)
        fh_fail(&job->error, FH_ERROR_USAGE, path, 0, _("no format has this extension"));
    on_path_chosen(NULL, job->error ? NULL : path, job);
}

static void on_history(FhPage *page)
{
    Exporting *exporting = g_object_get_data(G_OBJECT(page), "fh-exporting");
    const char *etag = document_of(exporting)->etag;
    if (g_strcmp0(etag, exporting->saved_etag) == 0)
        return;
    g_free(exporting->saved_etag);
    exporting->saved_etag = g_strdup(etag);

    /* A map that is saved under a new name is another level, with an export of its own. */
    const char *path = document_of(exporting)->path;
    if (exporting->map_path && !g_str_equal(path, exporting->map_path)) {
        fh_export_choice_clear(&exporting->last);
        exporting->last = fh_export_choice_recall(path);
    }
    g_free(exporting->map_path);
    exporting->map_path = g_strdup(path);
    remember(exporting);
    if (exporting->last.on_save)
        start(job_new(exporting));
}

static void free_exporting(gpointer data)
{
    Exporting *exporting = data;
    fh_export_choice_clear(&exporting->last);
    g_free(exporting->map_path);
    g_free(exporting->saved_etag);
    g_free(exporting);
}

void fh_exporting_add(FhPage *page)
{
    static const GActionEntry entries[] = {
        {.name = "export-as", .activate = export_as},
        {.name = "export", .activate = export_again},
        {.name = "export-path", .activate = export_path, .parameter_type = "s"},
    };
    FhEditor *editor = fh_page_editor(page);
    const FhDocument *document = fh_editor_map(editor)->document;
    Exporting *exporting = g_new(Exporting, 1);
    *exporting = (Exporting){page, fh_export_choice_recall(document->path),
                             g_strdup(document->path), g_strdup(document->etag), NULL};
    g_object_set_data_full(G_OBJECT(page), "fh-exporting", exporting, free_exporting);
    g_action_map_add_action_entries(fh_editor_actions(editor), entries, G_N_ELEMENTS(entries),
                                    exporting);
    g_signal_connect_object(editor, "history", G_CALLBACK(on_history), page, G_CONNECT_SWAPPED);
}
