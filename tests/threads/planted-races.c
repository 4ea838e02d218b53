/* Proves that ThreadSanitizer, as run.sh sets it up, tells right from wrong: `planted-races WHAT`
 * changes a number or a hash table from a task and from the main thread, and with a second argument
 * does so under a lock. */
#include <gio/gio.h>

typedef struct {
    GMutex lock;
    gboolean locked;
    GHashTable *table;
    int number;
    int turn; /* relaxed, so that it orders the two changes in time and in no other way */
} Shared;

static void change(Shared *shared, int turn)
{
    while (__atomic_load_n(&shared->turn, __ATOMIC_RELAXED) != turn)
        g_thread_yield();
    if (shared->locked)
        g_mutex_lock(&shared->lock);
    if (shared->table)
        g_hash_table_add(shared->table, GINT_TO_POINTER(turn + 1));
    else
        shared->number++;
    if (shared->locked)
        g_mutex_unlock(&shared->lock);
    __atomic_store_n(&shared->turn, turn + 1, __ATOMIC_RELAXED);
}

static void change_in_thread(GTask *task, gpointer source, gpointer shared, GCancellable *unused)
{
    /* Going first, it could finish while it is being started, which would order the two. */
    change(shared, 1);
    g_task_return_boolean(task, TRUE);
}

static void on_done(GObject *source, GAsyncResult *result, gpointer loop)
{
    g_main_loop_quit(loop);
}

int main(int argc, char **argv)
{
    static Shared shared;
    shared.locked = argc > 2;
    shared.table = g_strcmp0(argv[1], "table") == 0 ? g_hash_table_new(NULL, NULL) : NULL;
    g_autoptr(GMainLoop) loop = g_main_loop_new(NULL, FALSE);
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_done, loop);
    g_task_set_task_data(task, &shared, NULL);
    g_task_run_in_thread(task, change_in_thread);
    change(&shared, 0);
    g_main_loop_run(loop);
    return 0;
}
