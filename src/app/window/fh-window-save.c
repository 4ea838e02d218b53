/* Saving a map: asking where, and what to do when the file is not as it was left. */
#include "fh-dialogs.h"
#include "fh-file-watch.h"
#include "fh-files.h"
#include "fh-format.h"
#include "fh-recovery-folder.h"
#include "fh-settings.h"
#include "fh-tmj.h"
#include "fh-window-private.h"

#include <glib/gi18n.h>

typedef struct {
    FhWindow *window;
    FhPage *page;
    FhSaved saved;
    gpointer data;
    char *path; /* NULL: wherever the map is when its turn comes */
    FhWriteOptions options;
    gboolean conflicted;
    gboolean copies_files; /* the trouble is with another file, which Save As would meet again */
    FhSave *save;
    GError *error;
} Saving;

enum {
    CANCEL,
    ELSEWHERE,
    INSIST
};

static void ask_where(Saving *saving);
static void queue(Saving *saving);

static FhMap *map_of(const Saving *saving)
{
    return fh_editor_map(fh_page_editor(saving->page));
}

static void end(Saving *saving, gboolean saved)
{
    if (saving->saved)
        saving->saved(saving->window, saving->page, saved, saving->data);
    g_object_unref(saving->page);
    g_free(saving->path);
    g_free(saving);
}

static void on_answer(GtkWidget *window, int answer, gpointer data)
{
    Saving *saving = data;
    saving->options.overwrite = saving->conflicted && answer == INSIST;
    saving->conflicted = FALSE;
    saving->copies_files &= !saving->options.overwrite;
    if (answer == CANCEL)
        end(saving, FALSE);
    else if (answer == ELSEWHERE)
        ask_where(saving);
    else
        queue(saving);
}

/* `insist` labels a third button, which saves all the same. It may be NULL. */
static void ask_how(Saving *saving, const char *heading, const char *body, const char *insist)
{
    FhQuestion question = {.heading = heading,
                           .body = body,
                           .answers = {[CANCEL] = {_("_Cancel"), FH_ANSWER_PLAIN},
                                       [ELSEWHERE] = {_("Save _As…"), FH_ANSWER_PLAIN},
                                       [INSIST] = {insist, FH_ANSWER_DESTRUCTIVE}}};
    fh_ask(GTK_WIDGET(saving->window), &question, on_answer, saving);
}

/* A file that has gone may have taken its folder along. The save reports any failure. */
static void remake_folders(const Saving *saving)
{
    g_autoptr(GPtrArray) documents = fh_map_documents(map_of(saving));
    for (guint i = 0; i < documents->len; i++) {
        const FhDocument *document = documents->pdata[i];
        if (fh_document_is_gone(document) && (i > 0 || g_str_equal(document->path, saving->path))) {
            g_autofree char *folder = g_path_get_dirname(document->path);
            g_mkdir_with_parents(folder, 0777);
        }
    }
}

static void take_snapshot(gpointer data, GCancellable *cancellable)
{
    Saving *saving = data;
    fh_editor_come_to_rest(fh_page_editor(saving->page));
    if (!saving->path)
        saving->path = g_strdup(fh_page_path(saving->page));
    fh_page_look_for_files(saving->page);
    if (saving->copies_files) {
        g_autofree char *folder = g_path_get_dirname(saving->path);
        fh_edit_copy_edited_files(fh_editor_history(fh_page_editor(saving->page)), folder);
    }
    remake_folders(saving);
    saving->options.cancellable = cancellable;
    saving->save = fh_save_new(map_of(saving), saving->path, &saving->options);
    fh_page_begin_save(saving->page);
}

static void write_files(gpointer data, GCancellable *cancellable)
{
    Saving *saving = data;
    fh_save_run(saving->save, &saving->error);
}

/* Each error of a save names its files. */
static gboolean blames_another_file(const FhMap *map, const GError *error)
{
    g_autoptr(GPtrArray) documents = fh_map_documents(map);
    for (guint i = 1; i < documents->len; i++) {
        const FhDocument *document = documents->pdata[i];
        if (fh_document_is_modified(document) && strstr(error->message, document->path))
            return TRUE;
    }
    return FALSE;
}

static void ask_after_failure(Saving *saving, const GError *error)
{
    saving->conflicted = g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
    saving->copies_files = !g_error_matches(error, FH_ERROR, FH_ERROR_USAGE) &&
                           blames_another_file(map_of(saving), error);
    g_autoptr(GString) body = g_string_new(error->message);
    if (!saving->conflicted)
        g_string_append_printf(body, "\n\n%s", _("Your work is still here, unsaved."));
    if (saving->copies_files)
        g_string_append_printf(body, "\n\n%s",
                               _("Save As puts copies of the edited tilesets, templates and "
                                 "profile beside the map, which then uses those."));
    ask_how(saving,
            saving->conflicted ? _("Overwrite the Other Version?") : _("Cannot Save the Map"),
            body->str, saving->conflicted ? _("_Overwrite") : NULL);
}

static void finish(gpointer data)
{
    Saving *saving = data;
    g_autoptr(GError) error = g_steal_pointer(&saving->error);
    fh_save_finish(saving->save, map_of(saving));
    g_clear_pointer(&saving->save, fh_save_free);
    fh_page_end_save(saving->page);
    if (!error) {
        fh_recent_files_add(saving->path);
        fh_window_remember_session(saving->window);
        fh_recovery_note_good_run();
        end(saving, TRUE);
    } else if (g_error_matches(error, FH_ERROR, FH_ERROR_CANCELLED)) {
        fh_window_toast(saving->window, _("The save was cancelled, and no file has changed"));
        end(saving, FALSE);
    } else {
        ask_after_failure(saving, error);
    }
}

static void queue(Saving *saving)
{
    static const FhJobSteps steps = {take_snapshot, write_files, finish};
    g_autofree char *doing = g_strdup_printf(_("Saving “%s”"), fh_page_title(saving->page));
    /* It may say that the last save was cancelled. */
    if (saving->window->toast)
        adw_toast_dismiss(saving->window->toast);
    fh_jobs_add(saving->window->jobs, doing, &steps, saving);
}

static gboolean is_writable_format(const char *path)
{
    const FhFormat *format = fh_format_for_path(path);
    return format && format->write;
}

/* What the other syntax has no place for. */
static char *describe_losses(const FhDocument *document, const char *path)
{
    gboolean to_json = fh_format_for_path(path) == fh_format_for_syntax(FH_SYNTAX_JSON);
    if (!document->path || to_json == (document->syntax == FH_SYNTAX_JSON))
        return NULL;
    g_auto(GStrv) losses = to_json ? fh_tmj_losses(document) : fh_tmj_extras(document);
    return losses && losses[0] ? g_strjoinv("\n", losses) : NULL;
}

static void on_path_chosen(GtkWidget *window, const char *path, gpointer data)
{
    Saving *saving = data;
    if (!path) {
        end(saving, FALSE);
        return;
    }
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    gboolean complete = is_writable_format(absolute);
    g_free(saving->path);
    saving->path = g_strconcat(absolute, complete ? "" : ".tmx", NULL);

    g_autofree char *losses = describe_losses(map_of(saving)->document, saving->path);

    /* The chooser has asked only about the name that was typed. */
    if (!complete && g_file_test(saving->path, G_FILE_TEST_EXISTS)) {
        g_autofree char *body = g_strdup_printf(_("%s already exists."), saving->path);
        ask_how(saving, _("Overwrite the File?"), body, _("_Overwrite"));
    } else if (losses) {
        ask_how(saving, _("This Format Cannot Hold Everything"), losses, _("Save A_nyway"));
    } else {
        queue(saving);
    }
}

static void ask_where(Saving *saving)
{
    const FhFileKind kinds[] = {{_("Tiled Maps"), "tmx tmj json"}, {NULL, NULL}};
    const FhDocument *document = map_of(saving)->document;
    gboolean imported = !g_str_equal(document->base, g_get_home_dir());
    g_autofree char *folder =
        !document->path && imported ? g_strdup(document->base) : fh_window_folder(saving->window);
    g_autofree char *name =
        g_strconcat(fh_page_title(saving->page), document->path ? "" : ".tmx", NULL);
    g_strdelimit(name, "/", '-');
    FhFileRequest request = {_("Save Map"), folder, name, kinds};
    fh_choose_file_to_save(GTK_WIDGET(saving->window), &request, on_path_chosen, saving);
}

static Saving *saving_new(FhWindow *window, FhPage *page, FhSaved saved, gpointer data)
{
    Saving saving = {.window = window, .page = g_object_ref(page), .saved = saved, .data = data};
    return g_memdup2(&saving, sizeof saving);
}

void fh_window_save(FhWindow *self, FhPage *page, FhSaved saved, gpointer data)
{
    Saving *saving = saving_new(self, page, saved, data);
    if (fh_page_path(page))
        queue(saving);
    else
        ask_where(saving);
}

void fh_window_save_as(FhWindow *self, FhPage *page, const char *path)
{
    Saving *saving = saving_new(self, page, NULL, NULL);
    if (path)
        on_path_chosen(GTK_WIDGET(self), path, saving);
    else
        ask_where(saving);
}
