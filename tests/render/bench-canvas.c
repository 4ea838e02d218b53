/* The canvas's own share of a frame at 1280 x 800: from a change to the render nodes that show it.
 * GTK's time to put those on the screen comes on top, and does not depend on the map. */
#include "fh-format.h"
#include "fh-map-picture.h"
#include "fh-png.h"

enum {
    FRAMES = 200,
    TILE = 16,
    DRAGGED = 1000,
};

typedef struct {
    FhMap *map;
    FhViewport view;
    double fitted_zoom;
} Bench;

static GBytes *make_sheet(GRand *random)
{
    const int side = 16 * TILE;
    cairo_surface_t *sheet = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side, side);
    guint32 *pixels = (guint32 *)cairo_image_surface_get_data(sheet);
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++)
            if (y < side / 2 || abs(x % TILE - 8) + abs(y % TILE - 8) < 9)
                pixels[y * side + x] = g_rand_int(random) | 0xff000000U;
    GBytes *file = fh_surface_to_png(sheet);
    cairo_surface_destroy(sheet);
    return file;
}

/* A full layer, three patchy ones, and objects of which a quarter are shapes. */
static FhMap *make_map(int width, int height, int objects)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GHashTable) images =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    g_hash_table_insert(images, g_strdup("sheet.png"), make_sheet(random));
    FhDocument *document = fh_map_document_new(FH_ORTHOGONAL, width, height, TILE, TILE);
    FhNode *root = fh_document_root(document);
    fh_node_add(fh_node_add(root, FH_TAG_TILESET, "firstgid", "1", "tilewidth", "16", "tileheight",
                            "16", NULL),
                FH_TAG_IMAGE, "source", "sheet.png", NULL);
    g_autofree guint32 *row = g_new(guint32, width);
    for (int depth = 0; depth < 4; depth++) {
        FhLayer *layer = (FhLayer *)fh_node_add(root, FH_TAG_TILE_LAYER, NULL);
        for (int y = 0; y < height; y++) {
            gboolean filled = TRUE;
            for (int x = 0; x < width; x++) {
                if (depth > 0 && x % 12 == 0)
                    filled = g_rand_double(random) < 0.15;
                row[x] = filled ? 1 + g_rand_int(random) % 128 + (depth > 0) * 128 : 0;
            }
            fh_cells_write_row(layer->cells, 0, y, width, row);
        }
    }
    FhNode *layer = fh_node_add(root, FH_TAG_OBJECT_LAYER, NULL);
    for (int i = 0; i < objects; i++) {
        FhNode *object = fh_node_add(layer, FH_TAG_OBJECT, "gid", i % 4 ? "200" : NULL, "width",
                                     "16", "height", "16", NULL);
        fh_node_set_number(object, "x", g_rand_int_range(random, 0, width * TILE));
        fh_node_set_number(object, "y", g_rand_int_range(random, 0, height * TILE));
    }
    return fh_map_new(document, &fh_file_loader, images, NULL);
}

static void paint(Bench *bench, int frame)
{
    FhLayer *layer = fh_layer_next(bench->map->root, NULL);
    FhCell cell = fh_cell_at(bench->map, fh_viewport_center(&bench->view));
    FhRect touched = {cell.x + frame % 40 - 20, cell.y + frame / 40, 1, 1};
    fh_cells_set(layer->cells, touched.x, touched.y, 1);
    fh_map_cells_changed(bench->map, layer, touched);
}

static void pan(Bench *bench, int frame)
{
    double step = (frame / 50 % 2 ? -20 : 20) / bench->view.zoom;
    bench->view.origin.x += step;
    bench->view.origin.y += step / 2;
}

static void set_zoom(Bench *bench, double zoom)
{
    bench->view = (FhViewport){{(bench->map->width * TILE - 1280 / zoom) / 2,
                                (bench->map->height * TILE - 800 / zoom) / 2},
                               zoom,
                               1280,
                               800};
}

static void zoom(Bench *bench, int frame)
{
    double next = bench->view.zoom / 1.1;
    set_zoom(bench, next < bench->fitted_zoom ? 4 : next);
}

static void drag(Bench *bench, int frame)
{
    FhNode *object = fh_node_child(bench->map->root, FH_TAG_OBJECT_LAYER)->first_child;
    for (int i = 0; object && i < DRAGGED; i++, object = object->next) {
        char *attrs =
            fh_node_attrs_with(object, "x", fh_number_text(((FhObject *)object)->x + 3).text);
        fh_map_swap_attrs(bench->map, object, &attrs);
        g_free(attrs);
    }
}

/* TRUE if the frame is complete, with nothing stale or coarse in it. */
static gboolean draw(FhMapPicture *picture, const Bench *bench)
{
    GtkSnapshot *snapshot = gtk_snapshot_new();
    gint64 wait = fh_map_picture_snapshot(picture, snapshot, &bench->view, (FhScreen){.density = 1},
                                          (FhPoint){640, 400}, (FhMapStyle){.grid = TRUE});
    gsk_render_node_unref(gtk_snapshot_free_to_node(snapshot));
    return wait == FH_NEVER;
}

static int by_size(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void measure(Bench *bench, const char *name, double start_zoom, void (*step)(Bench *, int))
{
    g_autoptr(FhRenderer) renderer = fh_renderer_new_watching(bench->map);
    FhMapPicture *picture = fh_map_picture_new(bench->map, renderer);
    set_zoom(bench, start_zoom);
    while (!draw(picture, bench))
        continue;
    double times[FRAMES];
    int complete = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        gint64 start = g_get_monotonic_time();
        step(bench, frame);
        complete += draw(picture, bench);
        times[frame] = (double)(g_get_monotonic_time() - start) / 1000;
    }
    qsort(times, FRAMES, sizeof *times, by_size);
    g_print("  %-28s median %5.2f ms   99%% %5.2f ms   complete %3d%%\n", name, times[FRAMES / 2],
            times[FRAMES * 99 / 100 - 1], complete * 100 / FRAMES);
    fh_map_picture_free(picture);
}

int main(void)
{
    static const int sizes[][3] = {{100, 60, 0}, {4096, 4096, 0}, {512, 512, 50000}};
    /* This registers the types of render nodes, even where there is no display. */
    (void)gtk_init_check();
    for (guint i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_autoptr(FhMap) map = make_map(sizes[i][0], sizes[i][1], sizes[i][2]);
        Bench bench = {map, .fitted_zoom = 768.0 / (map->height * TILE)};
        g_print("%d x %d cells, %d objects\n", map->width, map->height, sizes[i][2]);
        measure(&bench, "painting", 1, paint);
        measure(&bench, "painting, zoomed out", bench.fitted_zoom, paint);
        measure(&bench, "panning", 1, pan);
        measure(&bench, "panning, zoomed out", bench.fitted_zoom, pan);
        measure(&bench, "zooming", 4, zoom);
        if (sizes[i][2] > 0) {
            measure(&bench, "dragging 1,000", 1, drag);
            measure(&bench, "dragging 1,000, zoomed out", bench.fitted_zoom, drag);
        }
    }
    return 0;
}
