#include "fh-map-picture.h"

#include "fh-backdrop.h"
#include "fh-chunk-cache.h"
#include "fh-target.h"

#include <math.h>

enum {
    /* Microseconds. A gesture needs its frames at once; otherwise the picture is the hurry. */
    GESTURE_BUDGET = 3500,
    GESTURE_GAP = 150000,
    FRAME_BUDGET = 7000,
    FIRST_FRAME_BUDGET = 50000,
    SPARE_CHUNKS = 192, /* 48 MB, among all planes */
    MAX_PLANES = 12,
};

typedef struct {
    FhColor around, ground, edge;
} Colors;

static const Colors light_colors = {0xffd9d9de, 0xfff4f4f6, 0x60000000};
static const Colors dark_colors = {0xff1a1a1d, 0xff323238, 0x48ffffff};

typedef struct {
    FhMapPicture *picture;
    FhPoint factors;
    FhChunkCache *chunks;
} Plane;

struct FhMapPicture {
    FhMap *map;
    FhRenderer *renderer;
    FhMapStyle style;
    GPtrArray *planes;
    GHashTable *plane_of; /* each visible layer to its Plane */
    gboolean outdated;    /* the planes must be arranged and painted afresh */
    /* Blend modes need all that is below them in their own plane. With parallax too, there is one
     * plane, which is painted again whenever the view moves. */
    gboolean flattened;
    FhLook grid_look;
    FhRenderOptions options;
    int density;
    gint64 start_time;
    gboolean has_news;    /* the map or the view has changed since the last frame */
    gint64 news_times[2]; /* of the last two frames that had any, the later first */
};

FhRect fh_viewport_device_area(const FhViewport *viewport, int density)
{
    double scale = viewport->zoom * density;
    return (FhRect){fh_floor_to_int(viewport->origin.x * scale + 0.5),
                    fh_floor_to_int(viewport->origin.y * scale + 0.5), viewport->width * density,
                    viewport->height * density};
}

FhBounds fh_viewport_bounds(const FhViewport *viewport)
{
    FhPoint origin = viewport->origin;
    return (FhBounds){origin.x, origin.y, origin.x + viewport->width / viewport->zoom,
                      origin.y + viewport->height / viewport->zoom};
}

FhPoint fh_viewport_center(const FhViewport *viewport)
{
    FhBounds bounds = fh_viewport_bounds(viewport);
    return (FhPoint){(bounds.left + bounds.right) / 2, (bounds.top + bounds.bottom) / 2};
}

gboolean fh_viewports_equal(const FhViewport *a, const FhViewport *b)
{
    return a->origin.x == b->origin.x && a->origin.y == b->origin.y && a->zoom == b->zoom &&
           a->width == b->width && a->height == b->height;
}

static gboolean same_point(FhPoint a, FhPoint b)
{
    return a.x == b.x && a.y == b.y;
}

static const Colors *colors_of(const FhMapPicture *picture)
{
    return picture->style.dark ? &dark_colors : &light_colors;
}

static FhColor ground_color(const FhMapPicture *picture)
{
    return fh_pixel_over(colors_of(picture)->ground,
                         fh_pixel_premultiply(picture->map->background));
}

static gboolean is_elsewhere(const FhLayer *layer, gpointer data)
{
    const Plane *plane = data;
    return g_hash_table_lookup(plane->picture->plane_of, layer) != plane;
}

static gboolean is_elsewhere_or_slow(const FhLayer *layer, gpointer data)
{
    return layer->node.tag == FH_TAG_OBJECT_LAYER || is_elsewhere(layer, data);
}

static gint64 paint_chunk(cairo_surface_t *surface, int x, int y, int shrink, gpointer data)
{
    const Plane *plane = data;
    const FhMapPicture *picture = plane->picture;
    const GPtrArray *planes = picture->planes;
    FhRenderOptions options = picture->options;
    options.scale /= shrink;
    options.skip_layer = shrink > 1 ? is_elsewhere_or_slow : is_elsewhere;
    options.data = data;
    FhPatch patch = {surface, x, y, options.scale, .line = picture->density};

    if (plane == planes->pdata[0] && !picture->map->infinite)
        fh_backdrop_paint_ground(picture->map, &patch, ground_color(picture),
                                 colors_of(picture)->edge);
    gint64 good_until = fh_render(picture->renderer, &options, surface, x, y);
    if (plane == planes->pdata[planes->len - 1] && picture->style.grid && shrink == 1) {
        FhLook look = picture->grid_look;
        FhPoint shift = fh_parallax_shift(picture->map, look.parallax, options.view_center);
        patch.offset = picture->flattened
                           ? (FhPoint){look.offset.x + shift.x, look.offset.y + shift.y}
                           : look.offset;
        fh_backdrop_paint_grid(picture->map, &patch);
    }
    return picture->style.animations ? good_until : FH_NEVER;
}

static void free_plane(gpointer data)
{
    Plane *plane = data;
    fh_chunk_cache_free(plane->chunks);
    g_free(plane);
}

/* The last of the `count` planes so far if it has these factors, else one more. Planes that were
 * there before keep their chunks, to show until they are painted again. */
static Plane *plane_for(FhMapPicture *picture, guint *count, FhPoint factors)
{
    if (!picture->style.parallax || picture->flattened)
        factors = (FhPoint){1, 1};
    GPtrArray *planes = picture->planes;
    if (*count > 0 && same_point(((Plane *)planes->pdata[*count - 1])->factors, factors))
        return planes->pdata[*count - 1];
    if (*count < planes->len && !same_point(((Plane *)planes->pdata[*count])->factors, factors))
        g_ptr_array_set_size(planes, (int)*count);
    if (*count == planes->len) {
        Plane *plane = g_new(Plane, 1);
        *plane = (Plane){picture, factors, fh_chunk_cache_new(paint_chunk, plane)};
        g_ptr_array_add(planes, plane);
    }
    return planes->pdata[(*count)++];
}

static gboolean needs_flattening(const FhMapPicture *picture)
{
    FhPoint factors = {1, 1};
    int planes = 1;
    FH_FOR_LAYERS (layer, picture->map->root) {
        FhLook look = fh_layer_look(layer);
        if (!look.visible || layer->node.tag == FH_TAG_GROUP)
            continue;
        planes += !same_point(look.parallax, factors);
        factors = look.parallax;
        if (planes > MAX_PLANES || (planes > 1 && layer->blend != FH_BLEND_NORMAL))
            return TRUE;
    }
    return FALSE;
}

static void touch_all(FhMapPicture *picture)
{
    for (guint i = 0; i < picture->planes->len; i++)
        fh_chunk_cache_touch(((Plane *)picture->planes->pdata[i])->chunks, NULL);
}

static void arrange_planes(FhMapPicture *picture)
{
    guint count = 0;
    picture->flattened = picture->style.parallax && needs_flattening(picture);
    g_hash_table_remove_all(picture->plane_of);
    plane_for(picture, &count, (FhPoint){1, 1});
    FH_FOR_LAYERS (layer, picture->map->root) {
        FhLook look = fh_layer_look(layer);
        if (look.visible && layer->node.tag != FH_TAG_GROUP)
            g_hash_table_insert(picture->plane_of, layer,
                                plane_for(picture, &count, look.parallax));
    }
    if (picture->style.grid)
        plane_for(picture, &count, picture->grid_look.parallax);
    g_ptr_array_set_size(picture->planes, (int)count);
    touch_all(picture);
    picture->outdated = FALSE;
}

static void touch(FhMapPicture *picture, const FhLayer *layer, FhBounds bounds)
{
    const Plane *plane = g_hash_table_lookup(picture->plane_of, layer);
    if (!plane)
        return;
    FhPoint offset = fh_layer_look(layer).offset;
    double scale = picture->options.scale;
    FhAffine to_plane = {scale, 0, 0, scale, offset.x * scale, offset.y * scale};
    FhRect area = fh_bounds_round(fh_bounds_grow(fh_affine_bounds(to_plane, bounds),
                                                 fh_render_line_margin(&picture->options)));
    fh_chunk_cache_touch(plane->chunks, picture->flattened ? NULL : &area);
}

static void follow(const FhChange *change, gpointer data)
{
    FhMapPicture *picture = data;
    const FhNode *subject = change->subject;
    picture->has_news = TRUE;
    if (picture->outdated || change->kind == FH_CHANGE_MAP_PROPERTIES)
        return;
    if (change->kind == FH_CHANGE_CELLS)
        touch(picture, (const FhLayer *)subject,
              fh_renderer_cells_reach(picture->renderer, (const FhLayer *)subject, change->cells));
    else if (change->kind != FH_CHANGE_OBJECT)
        picture->outdated = TRUE;
    else if (subject->parent)
        touch(picture, (const FhLayer *)subject->parent,
              fh_render_object_reach(picture->map, (const FhObject *)subject));
}

FhMapPicture *fh_map_picture_new(FhMap *map, FhRenderer *renderer)
{
    FhMapPicture *picture = g_new(FhMapPicture, 1);
    *picture = (FhMapPicture){map,
                              renderer,
                              .planes = g_ptr_array_new_with_free_func(free_plane),
                              .plane_of = g_hash_table_new(NULL, NULL),
                              .outdated = TRUE,
                              .start_time = g_get_monotonic_time()};
    fh_map_watch(map, follow, picture);
    return picture;
}

void fh_map_picture_free(FhMapPicture *picture)
{
    fh_map_unwatch(picture->map, follow, picture);
    g_ptr_array_unref(picture->planes);
    g_hash_table_unref(picture->plane_of);
    g_free(picture);
}

void fh_map_picture_rest(FhMapPicture *picture)
{
    g_ptr_array_set_size(picture->planes, 0);
    picture->outdated = TRUE;
}

static void set_style(FhMapPicture *picture, FhMapStyle style)
{
    FhLook look = style.current ? fh_layer_look(style.current) : (FhLook){.parallax = {1, 1}};
    if (!style.highlight)
        style.current = NULL;
    const FhMapStyle *old = &picture->style;
    if (style.current != old->current || style.grid != old->grid || style.dark != old->dark ||
        style.animations != old->animations || style.parallax != old->parallax ||
        !same_point(look.offset, picture->grid_look.offset) ||
        !same_point(look.parallax, picture->grid_look.parallax))
        picture->outdated = TRUE;
    picture->style = style;
    picture->grid_look = look;
    if (picture->outdated)
        arrange_planes(picture);
}

static void set_view(FhMapPicture *picture, const FhViewport *viewport, int density, gint64 time_ms)
{
    FhRenderOptions options = {
        .scale = viewport->zoom * density,
        .smooth = TRUE,
        .time_ms = picture->style.animations ? time_ms : 0,
        .line_width = viewport->zoom < 1 ? density : 2 * density,
        .parallax = picture->flattened,
        .view_center = fh_viewport_center(viewport),
        .highlighted = picture->style.current,
        .mark_missing_images = TRUE,
    };
    gboolean moved = !same_point(options.view_center, picture->options.view_center);
    for (guint i = 0; i < picture->planes->len; i++) {
        FhChunkCache *chunks = ((Plane *)picture->planes->pdata[i])->chunks;
        if (density != picture->density || (moved && picture->flattened))
            fh_chunk_cache_clear(chunks);
        else if (options.scale != picture->options.scale)
            fh_chunk_cache_rescale(chunks, options.scale / picture->options.scale);
    }
    picture->has_news |= moved || options.scale != picture->options.scale;
    picture->options = options;
    picture->density = density;
}

/* Whether there was any since the last frame. */
static gboolean take_news(FhMapPicture *picture, gint64 now)
{
    if (!picture->has_news)
        return FALSE;
    picture->news_times[1] = picture->news_times[0];
    picture->news_times[0] = now;
    picture->has_news = FALSE;
    return TRUE;
}

gint64 fh_map_picture_snapshot(FhMapPicture *picture, GtkSnapshot *snapshot,
                               const FhViewport *viewport, FhScreen screen, FhPoint focus,
                               FhMapStyle style)
{
    int density = screen.density;
    gint64 now = g_get_monotonic_time();
    FhChunkFrame frame = {
        .density = density,
        .focus_x = fh_floor_to_int(focus.x * density),
        .focus_y = fh_floor_to_int(focus.y * density),
        .time_ms = (now - picture->start_time) / 1000,
    };
    gboolean is_first = picture->planes->len == 0;
    set_style(picture, style);
    set_view(picture, viewport, density, frame.time_ms);
    gboolean has_news = take_news(picture, now);
    gboolean in_gesture = now - picture->news_times[1] < GESTURE_GAP;
    frame.deadline = now + (is_first     ? FIRST_FRAME_BUDGET
                            : in_gesture ? GESTURE_BUDGET
                                         : FRAME_BUDGET);
    if (picture->flattened)
        frame.deadline = G_MAXINT64;
    frame.spare = SPARE_CHUNKS / picture->planes->len;

    GdkRGBA around = fh_color_to_rgba(picture->map->infinite ? ground_color(picture)
                                                             : colors_of(picture)->around);
    gtk_snapshot_append_color(
        snapshot, &around,
        &GRAPHENE_RECT_INIT(0, 0, (float)viewport->width, (float)viewport->height));

    gint64 next = FH_NEVER;
    for (guint i = 0; i < picture->planes->len; i++) {
        const Plane *plane = picture->planes->pdata[i];
        FhPoint shift =
            fh_parallax_shift(picture->map, plane->factors, picture->options.view_center);
        FhViewport shifted = *viewport;
        shifted.origin = (FhPoint){viewport->origin.x - shift.x, viewport->origin.y - shift.y};
        frame.view = fh_viewport_device_area(&shifted, density);
        fh_chunk_cache_set_software(plane->chunks, screen.software);
        gint64 wanted = fh_chunk_cache_snapshot(plane->chunks, snapshot, &frame);
        next = MIN(next, wanted);
    }
    gint64 least_wait = in_gesture && has_news ? FH_NEXT_INPUT_MS : 0;
    return next == FH_NEVER ? FH_NEVER : MAX(next - frame.time_ms, least_wait);
}
