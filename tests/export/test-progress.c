/* Watches every exporter through its reports of progress, so that nothing depends on a clock. */
#include "fh-export.h"
#include "fh-format.h"
#include "fh-progress.h"
#include "fh-test.h"

enum {
    SIDE = 160,
    LAYERS = 4,
    OBJECTS = 200,
    FIRST_TILE = 45, /* the starter's slopes, ledges and ladders follow */
};

static GMutex lock;
static struct Watch {
    guint reports, cancel_at;
    double fraction, longest_stride;
} watch;

/* The linker's --wrap sets these names. */
void real_add(GCancellable *progress, double units) __asm__("__real_fh_progress_add");
void watched_add(GCancellable *progress, double units) __asm__("__wrap_fh_progress_add");

static void look_at(GCancellable *progress)
{
    double fraction = fh_progress_fraction(progress);
    watch.longest_stride = MAX(watch.longest_stride, fraction - watch.fraction);
    watch.fraction = fraction;
}

void watched_add(GCancellable *progress, double units)
{
    real_add(progress, units);
    if (!progress)
        return;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    look_at(progress);
    if (++watch.reports == watch.cancel_at)
        g_cancellable_cancel(progress);
}

static FhMap *level_new(void)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text,
                    "<map orientation='orthogonal' width='%d' height='%d' tilewidth='16' "
                    "tileheight='16'><tileset firstgid='1' source='%s/data/starter/starter.tsx'/>",
                    SIDE, SIDE, g_getenv("FOOTHOLD_SOURCE"));
    for (int layer = 0; layer < LAYERS; layer++) {
        g_string_append_printf(text, "<layer width='%d' height='%d'><data encoding='csv'>0", SIDE,
                               SIDE);
        for (int i = 1; i < SIDE * SIDE; i++)
            g_string_append_printf(text, ",%d", i % 97 == layer ? FIRST_TILE + i % 16 : 0);
        g_string_append(text, "</data></layer>");
    }
    g_string_append(text, "<objectgroup>");
    for (int i = 1; i <= OBJECTS; i++)
        g_string_append_printf(text,
                               "<object id='%d' type='%s' x='%d' y='8' width='8' height='8'/>", i,
                               i == 1 ? "spawn" : "coin", i * 8);
    g_string_append(text, "</objectgroup></map>");
    g_autofree char *path = fh_test_write("source/level.tmx", text->str);
    return fh_map_open(path, NULL, NULL);
}

/* Returns how many reports it made. */
static guint stage(const FhMap *map, const FhExporter *exporter, guint cancel_at, GError **error)
{
    g_autoptr(GCancellable) progress = fh_progress_new();
    g_autofree char *name = fh_exporter_file_name(exporter, NULL);
    g_autofree char *path = fh_test_path(name);
    FhExportOptions options = {.cancellable = progress, .with_world = TRUE};
    watch = (struct Watch){.cancel_at = cancel_at};
    g_test_message("%s, cancelled at report %u", exporter->name, cancel_at);
    g_autoptr(FhExport) job = fh_export_stage(map, exporter, path, &options, error);
    look_at(progress);
    return watch.reports;
}

FH_TEST(every_export_moves_steadily_and_can_be_cancelled_all_along)
{
    g_autoptr(FhMap) map = level_new();
    for (const FhExporter *exporter = fh_exporters; exporter->name; exporter++) {
        /* A picture reports through the renderer. */
        if (exporter->takes & FH_TAKES_SCALE)
            continue;
        g_autoptr(GError) error = NULL;
        guint all = stage(map, exporter, 0, &error);
        g_assert_no_error(error);
        g_assert_cmpfloat(watch.fraction, >=, FH_PROGRESS_WRITTEN - 1e-9);
        g_assert_cmpfloat(watch.longest_stride, <, 0.35);
        for (guint at = 1; at < all; at += all / 5 + 1) {
            stage(map, exporter, at, &error);
            g_assert_error(error, FH_ERROR, FH_ERROR_CANCELLED);
            g_clear_error(&error);
        }
    }
}
