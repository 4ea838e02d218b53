#include "fh-progress.h"

typedef struct {
    double from, to;
} Range;

G_DECLARE_FINAL_TYPE(FhProgress, fh_progress, FH, PROGRESS, GCancellable)

struct _FhProgress {
    GCancellable parent;
    GMutex lock;
    Range part, step; /* both of the whole */
    double units, done;
    double fraction;
};

G_DEFINE_FINAL_TYPE(FhProgress, fh_progress, G_TYPE_CANCELLABLE)

static void finalize(GObject *object)
{
    g_mutex_clear(&FH_PROGRESS(object)->lock);
    G_OBJECT_CLASS(fh_progress_parent_class)->finalize(object);
}

static void fh_progress_class_init(FhProgressClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void fh_progress_init(FhProgress *self)
{
    g_mutex_init(&self->lock);
    self->part = (Range){0, 1};
}

GCancellable *fh_progress_new(void)
{
    return g_object_new(fh_progress_get_type(), NULL);
}

/* NULL if it is no progress. */
static FhProgress *lock(GCancellable *progress)
{
    if (!progress || !FH_IS_PROGRESS(progress))
        return NULL;
    g_mutex_lock(&FH_PROGRESS(progress)->lock);
    return FH_PROGRESS(progress);
}

static double along(Range range, double share)
{
    return range.from + (range.to - range.from) * share;
}

/* Returns the fraction. */
static double unlock(FhProgress *self)
{
    double share = self->units > 0 ? MIN(self->done / self->units, 1) : 0;
    double fraction = self->fraction = MAX(self->fraction, along(self->step, share));
    g_mutex_unlock(&self->lock);
    return fraction;
}

double fh_progress_fraction(GCancellable *progress)
{
    FhProgress *self = lock(progress);
    return self ? unlock(self) : 0;
}

void fh_progress_set_part(GCancellable *progress, double from, double to)
{
    FhProgress *self = lock(progress);
    if (!self)
        return;
    self->part = (Range){from, to};
    self->step = (Range){from, from};
    unlock(self);
}

void fh_progress_begin_step(GCancellable *progress, double from, double to, double units)
{
    FhProgress *self = lock(progress);
    if (!self)
        return;
    self->step = (Range){along(self->part, from), along(self->part, to)};
    self->units = units;
    self->done = 0;
    unlock(self);
}

void fh_progress_add(GCancellable *progress, double units)
{
    FhProgress *self = lock(progress);
    if (!self)
        return;
    self->done += units;
    unlock(self);
}

double fh_layer_work(const FhMap *map, const FhLayer *layer)
{
    if (layer->node.tag == FH_TAG_TILE_LAYER && !map->infinite)
        return (double)map->width * map->height;
    if (layer->node.tag == FH_TAG_TILE_LAYER) {
        g_autoptr(GArray) chunks = fh_cells_chunks(layer->cells);
        return (double)chunks->len * FH_CHUNK_AREA;
    }
    double work = 0;
    FH_FOR_CHILDREN (child, &layer->node)
        work += child->tag == FH_TAG_OBJECT ? FH_OBJECT_WORK : 0;
    return work;
}

double fh_map_work(const FhMap *map)
{
    double work = 0;
    FH_FOR_LAYERS (layer, map->root)
        work += fh_layer_work(map, layer);
    return work;
}
