#include "fh-recovery.h"

#include "fh-draft.h"
#include "fh-format.h"
#include "fh-mirror.h"
#include "fh-recovery-folder.h"
#include "fh-snapshot.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define LOCK_SUFFIX ".lock"

enum {
    DELAY_MS = 1000, /* leaves most of the promised five seconds for writing a large map */
    DRAG_DELAY_MS = 3000,
    RETRY_MS = 3000,
};

struct _FhRecovery {
    GObject parent;
    char *path, *lock_path, *title;
    FhEditor *editor;
    FhMirror *mirror;
    FhMap *last_copy; /* for the mirror to bring up to date; NULL while it is being written */
    guint timer;
    gboolean writing, overdue, warned;
    GMutex mutex; /* for the two below, and the file */
    int lock;     /* a descriptor, or -1 */
    gboolean discarded;
};

G_DEFINE_FINAL_TYPE(FhRecovery, fh_recovery, G_TYPE_OBJECT)

typedef struct {
    FhMap *copy;
    FhMap *outdated; /* to free, which takes too long for the main thread */
    gboolean is_draft;
    char *title;
} Work;

static void update(FhRecovery *self);
static void update_in(FhRecovery *self, guint milliseconds);

static FhRecovery *recovery_named(const char *name)
{
    FhRecovery *self = g_object_new(FH_TYPE_RECOVERY, NULL);
    g_autofree char *folder = fh_recovery_folder();
    self->path = g_build_filename(folder, name, NULL);
    self->lock_path = g_strconcat(self->path, LOCK_SUFFIX, NULL);
    return self;
}

FhRecovery *fh_recovery_new(void)
{
    g_autofree char *id = g_uuid_string_random();
    g_autofree char *name = g_strconcat(id, FH_RECOVERY_SUFFIX, NULL);
    return recovery_named(name);
}

static gboolean take_lock(FhRecovery *self, GError **error)
{
    if (self->lock >= 0)
        return TRUE;
    g_autofree char *folder = fh_recovery_folder();
    g_mkdir_with_parents(folder, 0700);
    int lock = g_open(self->lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    /* A lock whose last holder has just removed it keeps nobody out. */
    if (lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) == 0 &&
        g_file_test(self->lock_path, G_FILE_TEST_EXISTS)) {
        self->lock = lock;
        return TRUE;
    }
    fh_fail(error, FH_ERROR_WRITE, folder, 0, "%s", g_strerror(errno));
    if (lock >= 0)
        close(lock);
    return FALSE;
}

static void remove_file(FhRecovery *self)
{
    if (self->lock < 0)
        return;
    g_unlink(self->path);
    g_unlink(self->lock_path);
    close(self->lock);
    self->lock = -1;
}

GPtrArray *fh_recovery_find_abandoned(void)
{
    GPtrArray *found = g_ptr_array_new_with_free_func(g_object_unref);
    g_autoptr(GHashTable) names = fh_recovery_list_folder();
    GHashTableIter entries;
    gpointer name, value;
    for (g_hash_table_iter_init(&entries, names);
         g_hash_table_iter_next(&entries, &name, &value);) {
        g_autoptr(FhRecovery) recovery = recovery_named(name);
        if (!take_lock(recovery, NULL))
            continue;
        const GPtrArray *cut_short = value;
        for (guint i = 0; i < cut_short->len; i++)
            g_unlink(cut_short->pdata[i]);
        if (g_file_test(recovery->path, G_FILE_TEST_EXISTS))
            g_ptr_array_add(found, g_steal_pointer(&recovery));
        else
            remove_file(recovery);
    }
    return found;
}

FhMap *fh_recovery_read(FhRecovery *self, char **title, GError **error)
{
    g_autoptr(GBytes) bytes = fh_file_read(self->path, error);
    FhMap *map = bytes ? fh_snapshot_unpack(bytes, TRUE, title, error) : NULL;
    if (bytes && !map)
        g_prefix_error(error, "%s: ", self->path);
    return map;
}

static void work_free(Work *work)
{
    fh_map_free(work->copy);
    fh_map_free(work->outdated);
    g_free(work->title);
    g_free(work);
}

static gboolean write_file(FhRecovery *self, GBytes *bytes, GError **error)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->mutex);
    (void)locker;
    return self->discarded ||
           (take_lock(self, error) &&
            g_file_set_contents_full(
                self->path, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes),
                G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0600, error));
}

static void write_in_thread(GTask *task, gpointer self, gpointer data, GCancellable *cancellable)
{
    Work *work = data;
    GError *error = NULL;
    g_clear_pointer(&work->outdated, fh_map_free);
    g_autoptr(GBytes) bytes = fh_snapshot_pack(work->copy, work->title, &error);
    if (bytes && write_file(self, bytes, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void on_written(GObject *source, GAsyncResult *result, gpointer unused)
{
    FhRecovery *self = FH_RECOVERY(source);
    g_autoptr(GError) error = NULL;
    self->writing = FALSE;
    gboolean written = g_task_propagate_boolean(G_TASK(result), &error);
    if (!self->editor)
        return;
    Work *work = g_task_get_task_data(G_TASK(result));
    if (!work->is_draft)
        self->last_copy = g_steal_pointer(&work->copy);
    if (!written && !self->warned)
        fh_editor_message(self->editor, _("No recovery file can be kept, so save often: %s"),
                          error->message);
    self->warned = !written;
    if (self->overdue)
        update(self);
    else if (!written)
        update_in(self, RETRY_MS);
}

static void take_copy(FhRecovery *self, Work *work)
{
    FhMap *last = g_steal_pointer(&self->last_copy);
    gboolean is_current = fh_mirror_update(self->mirror, last);
    work->copy = is_current ? last : fh_map_copy(fh_editor_map(self->editor));
    work->outdated = is_current ? NULL : last;
}

static void update(FhRecovery *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    self->overdue = self->writing;
    if (self->writing)
        return;
    FhMap *draft = fh_draft_map(self->editor);
    if (!draft && !fh_editor_is_modified(self->editor)) {
        remove_file(self);
        return;
    }
    Work work = {draft, .is_draft = draft != NULL, .title = g_strdup(self->title)};
    if (!draft)
        take_copy(self, &work);
    g_autoptr(GTask) task = g_task_new(self, NULL, on_written, NULL);
    g_task_set_task_data(task, g_memdup2(&work, sizeof work), (GDestroyNotify)work_free);
    self->writing = TRUE;
    g_task_run_in_thread(task, write_in_thread);
}

static void on_timer(gpointer data)
{
    FhRecovery *self = data;
    self->timer = 0;
    update(self);
}

/* Later edits do not put the timer back, or steady painting would never be written. */
static void update_in(FhRecovery *self, guint milliseconds)
{
    if (!self->timer)
        self->timer = g_timeout_add_once(milliseconds, on_timer, self);
}

static void on_changed(FhRecovery *self)
{
    update_in(self, DELAY_MS);
}

/* Copying a crowd of objects costs a frame or two, and a drag of them is quickly made again. */
static void on_settled(FhRecovery *self, guint kinds)
{
    gboolean dragging = fh_history_in_transaction(fh_editor_history(self->editor)) &&
                        !(kinds & (1U << FH_CHANGE_CELLS));
    update_in(self, dragging ? DRAG_DELAY_MS : DELAY_MS);
}

static void on_history(FhRecovery *self)
{
    if (fh_editor_is_modified(self->editor))
        on_changed(self);
    else
        update(self);
}

static void stop_protecting(FhRecovery *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    if (self->editor)
        g_signal_handlers_disconnect_by_data(self->editor, self);
    g_clear_pointer(&self->mirror, fh_mirror_free);
    g_clear_pointer(&self->last_copy, fh_map_free);
    g_clear_object(&self->editor);
}

void fh_recovery_protect(FhRecovery *self, FhEditor *editor)
{
    stop_protecting(self);
    if (fh_editor_is_modified(editor))
        on_changed(self);
    self->editor = g_object_ref(editor);
    self->mirror = fh_mirror_new(fh_editor_map(editor));
    g_signal_connect_swapped(editor, "settled", G_CALLBACK(on_settled), self);
    g_signal_connect_swapped(editor, "typed", G_CALLBACK(on_changed), self);
    g_signal_connect_swapped(editor, "history", G_CALLBACK(on_history), self);
}

void fh_recovery_set_title(FhRecovery *self, const char *title)
{
    g_free(self->title);
    self->title = g_strdup(title);
}

void fh_recovery_discard(FhRecovery *self)
{
    stop_protecting(self);
    g_mutex_lock(&self->mutex);
    self->discarded = TRUE;
    remove_file(self);
    g_mutex_unlock(&self->mutex);
}

static void fh_recovery_finalize(GObject *object)
{
    FhRecovery *self = FH_RECOVERY(object);
    stop_protecting(self);
    if (self->lock >= 0)
        close(self->lock);
    g_mutex_clear(&self->mutex);
    g_free(self->path);
    g_free(self->lock_path);
    g_free(self->title);
    G_OBJECT_CLASS(fh_recovery_parent_class)->finalize(object);
}

static void fh_recovery_class_init(FhRecoveryClass *class)
{
    G_OBJECT_CLASS(class)->finalize = fh_recovery_finalize;
}

static void fh_recovery_init(FhRecovery *self)
{
    self->lock = -1;
    self->title = g_strdup("");
    g_mutex_init(&self->mutex);
}
