#include "scratch-map.h"

#include "fh-format.h"

#include <gio/gio.h>
#include <string.h>

/* gdk-pixbuf tells formats apart by the system's MIME data, which tests are otherwise cut off from.
 */
__attribute__((constructor)) static void find_mime_data(void)
{
    g_content_type_set_mime_dirs(
        (const char *[]){"/usr/local/share/mime", "/usr/share/mime", NULL});
}

static void write_sheet(void)
{
    static const guint32 colors[] = {RED, GREEN, BLUE, YELLOW};
    g_autoptr(cairo_surface_t) sheet = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 48, 8);
    guint32 *pixels = (guint32 *)cairo_image_surface_get_data(sheet);
    for (int y = 0; y < 8; y++)
        for (int x = 0; x < 40; x++)
            pixels[y * 48 + x] = colors[x < 32 ? x / 8 : (x - 32) / 4 + y / 4 * 2];
    cairo_surface_mark_dirty(sheet);
    g_autofree char *path = fh_test_path("sheet.png");
    g_assert_cmpint(cairo_surface_write_to_png(sheet, path), ==, CAIRO_STATUS_SUCCESS);
}

FhMap *scratch_map(const char *attributes, const char *body)
{
    write_sheet();
    g_autofree char *text = g_strdup_printf(
        "<map %s %s width='8' height='8' tilewidth='8' tileheight='8' infinite='1'>"
        "<tileset firstgid='1' name='sheet' tilewidth='8' tileheight='8'>"
        "<image source='sheet.png'/><tile id='5'><animation><frame tileid='0' duration='100'/>"
        "<frame tileid='1' duration='50'/></animation></tile></tileset>%s</map>",
        strstr(attributes, "orientation") ? "" : "orientation='orthogonal'", attributes, body);
    g_autofree char *path = fh_test_write("map.tmx", text);
    g_autoptr(GError) error = NULL;
    FhMap *map = fh_map_open(path, NULL, &error);
    g_assert_no_error(error);
    return map;
}

char *scratch_layer(const char *attributes, int x, int y, const char *gids)
{
    int count = 1;
    for (const char *c = gids; *c; c++)
        count += *c == ',';
    return g_strdup_printf("<layer %s width='8' height='8'><data encoding='csv'><chunk x='%d' "
                           "y='%d' width='%d' height='1'>%s</chunk></data></layer>",
                           attributes, x, y, count, gids);
}

cairo_surface_t *picture_by(FhRenderer *renderer, FhRenderOptions options, FhRect area)
{
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, area.width, area.height);
    options.scale = options.scale > 0 ? options.scale : 1;
    fh_render(renderer, &options, surface, area.x, area.y);
    return surface;
}

cairo_surface_t *picture_of(const FhMap *map, FhRenderOptions options)
{
    g_autoptr(FhRenderer) renderer = fh_renderer_new(map);
    return picture_by(renderer, options, (FhRect){0, 0, 64, 64});
}

guint32 pixel_at(cairo_surface_t *surface, int x, int y)
{
    const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(surface);
    return pixels[y * cairo_image_surface_get_width(surface) + x];
}

FhRect inked_area(cairo_surface_t *surface)
{
    FhRect area = {0};
    for (int y = 0; y < cairo_image_surface_get_height(surface); y++)
        for (int x = 0; x < cairo_image_surface_get_width(surface); x++)
            if (pixel_at(surface, x, y))
                area = fh_rect_union(area, (FhRect){x, y, 1, 1});
    return area;
}

int color_distance(guint32 a, guint32 b)
{
    int most = 0;
    for (int shift = 0; shift < 32; shift += 8)
        most = MAX(most, abs((int)(a >> shift & 255) - (int)(b >> shift & 255)));
    return most;
}
