#include "desk.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

const char *const all_grids[] = {
    ORTHOGONAL,
    ISOMETRIC,
    "orientation='oblique' skewx='4' skewy='2'",
    "orientation='staggered' staggeraxis='y' staggerindex='odd'",
    "orientation='staggered' staggeraxis='x' staggerindex='even'",
    HEXAGONAL,
    "orientation='hexagonal' hexsidelength='8' staggeraxis='y' staggerindex='even'",
    "orientation='hexagonal' hexsidelength='8' staggeraxis='x' staggerindex='odd'",
    (INFINITE),
    NULL,
};

char *write_image(const char *name, int width, int height)
{
    char *path = fh_test_write(name, "");
    GdkPixbuf *pixbuf = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, width, height);
    gdk_pixbuf_fill(pixbuf, 0x336699ff);
    g_assert_true(gdk_pixbuf_save(pixbuf, path, "png", NULL, NULL));
    g_object_unref(pixbuf);
    return path;
}

static void listen(guint what, gpointer data)
{
    ((Desk *)data)->news |= what;
}

Desk *desk_open(const char *path)
{
    g_autoptr(GError) error = NULL;
    Desk *desk = g_new0(Desk, 1);
    desk->map = fh_map_open(path, NULL, &error);
    g_assert_no_error(error);
    desk->history = fh_history_new(desk->map);
    desk->toolbox = fh_toolbox_new(desk->history);
    fh_toolbox_set_listener(desk->toolbox, listen, desk);
    fh_toolbox_get_ready(desk->toolbox, NULL, NULL);
    return desk;
}

Desk *desk_new(const char *grid)
{
    g_free(write_image("sheet.png", 192, 160));
    g_free(write_image("extra.png", 32, 32));
    g_free(fh_test_write("sheet.tsx",
                         "<tileset name='sheet' tilewidth='16' tileheight='16' tilecount='120' "
                         "columns='12'>\n <image source='sheet.png' width='192' height='160'/>\n"
                         "</tileset>\n"));
    g_autoptr(GString) cells = g_string_new(NULL);
    for (int i = 0; i < 120 && !strstr(grid, "infinite"); i++)
        g_string_append(cells, i == 119 ? "0\n" : i % 12 == 11 ? "0,\n" : "0,");
    g_autofree char *text = g_strdup_printf(
        "<map version='1.10' %s width='12' height='10' tilewidth='16' tileheight='16' "
        "nextlayerid='4' nextobjectid='1'>\n"
        " <tileset firstgid='1' source='sheet.tsx'/>\n"
        " <tileset firstgid='121' name='extra' tilewidth='16' tileheight='16' tilecount='4' "
        "columns='2'>\n  <image source='extra.png' width='32' height='32'/>\n </tileset>\n"
        " <!-- a remark -->\n"
        " <objectgroup id='1' name='things' draworder='index'/>\n"
        " <layer id='2' name='ground' width='12' height='10'>\n"
        "  <data encoding='csv'>\n%s</data>\n </layer>\n"
        " <layer id='3' name='top' width='12' height='10'>\n"
        "  <data encoding='csv'>\n%s</data>\n </layer>\n"
        "</map>\n",
        grid, cells->str, cells->str);
    g_autofree char *path = fh_test_write("level.tmx", text);
    Desk *desk = desk_open(path);
    desk->things = fh_layer_next(desk->map->root, NULL);
    desk->ground = fh_layer_beside(desk->things, TRUE);
    desk->top = fh_layer_beside(desk->ground, TRUE);
    desk->sheet = desk->map->tilesets[0].tileset;
    desk->extra = desk->map->tilesets[1].tileset;
    return desk;
}

void desk_free(Desk *desk)
{
    fh_toolbox_free(desk->toolbox);
    fh_history_free(desk->history);
    fh_map_free(desk->map);
    g_free(desk);
}

char *saved_text(const FhMap *map)
{
    FhSink *sink = fh_sink_new_memory();
    g_autoptr(GPtrArray) documents = fh_map_documents(map);
    for (guint i = 0; i < documents->len; i++) {
        const FhDocument *document = documents->pdata[i];
        FhWriteJob job = {map, document, document->base, &(FhWriteOptions){0}, NULL, sink};
        g_autoptr(GError) error = NULL;
        fh_format_for_syntax(document->syntax)->write(&job, &error);
        g_assert_no_error(error);
    }
    g_autoptr(GBytes) bytes = fh_sink_free_to_bytes(sink);
    return g_strdup(g_bytes_get_data(bytes, NULL));
}

void assert_saves_as(const FhMap *map, const char *expected)
{
    g_autofree char *text = saved_text(map);
    g_assert_cmpstr(text, ==, expected);
}

int undo_all(Desk *desk)
{
    int steps = 0;
    g_assert_false(fh_history_in_transaction(desk->history));
    while (fh_history_undo(desk->history))
        steps++;
    return steps;
}

void use(Desk *desk, const char *tool)
{
    fh_toolbox_set_tool(desk->toolbox, tool);
    g_assert_cmpstr(fh_toolbox_tool(desk->toolbox)->id, ==, tool);
}

void use_stamp(Desk *desk, int width, int height, const guint32 *gids)
{
    g_autoptr(FhStamp) stamp = fh_stamp_new(width, height, gids);
    fh_toolbox_set_stamp(desk->toolbox, stamp);
}

void use_tile(Desk *desk, guint32 gid)
{
    use_stamp(desk, 1, 1, &gid);
}

void run(Desk *desk, const char *command)
{
    g_assert_true(fh_toolbox_run(desk->toolbox, command));
}

FhPoint at(const Desk *desk, int x, int y)
{
    return fh_cell_center(desk->map, x, y);
}

void drag_with(Desk *desk, FhButton button, FhPoint from, FhPoint to, guint modifiers)
{
    fh_toolbox_move(desk->toolbox, from, modifiers);
    fh_toolbox_scene(desk->toolbox);
    fh_toolbox_press(desk->toolbox, from, button, modifiers, 1);
    fh_toolbox_move(desk->toolbox, to, modifiers);
    fh_toolbox_scene(desk->toolbox);
    fh_toolbox_release(desk->toolbox, to, button, modifiers);
}

void drag(Desk *desk, FhPoint from, FhPoint to, guint modifiers)
{
    drag_with(desk, FH_BUTTON_LEFT, from, to, modifiers);
}

void click(Desk *desk, FhPoint point, guint modifiers)
{
    drag(desk, point, point, modifiers);
}

void key(Desk *desk, FhToolKey pressed, guint modifiers)
{
    g_assert_true(fh_toolbox_key(desk->toolbox, pressed, modifiers));
}

guint32 gid_at(const FhLayer *layer, int x, int y)
{
    return fh_cells_get(layer->cells, x, y);
}

static const char digits[] = ".123456789abcdefghijklmnopqrstuvwxyz#";

void assert_cells(const FhLayer *layer, const char *rows)
{
    g_autoptr(GString) seen = g_string_new(NULL);
    g_autoptr(FhRegion) filled = fh_region_of_cells(layer->cells);
    int x = 0, y = 0;
    FH_FOR_SPANS (span, filled) {
        g_assert_cmpint(MIN(span->x, span->y), >=, 0);
        for (; y < span->y; y++, x = 0)
            g_string_append_c(seen, '/');
        for (; x < span->x + span->width; x++)
            g_string_append_c(seen, digits[MIN(gid_at(layer, x, y) & FH_GID_MASK, 36)]);
    }
    g_assert_cmpstr(seen->str, ==, rows);
}

void put_cells(Desk *desk, FhLayer *layer, const char *rows)
{
    fh_history_begin(desk->history, "Put");
    for (int x = 0, y = 0; *rows; rows++) {
        if (*rows != '/')
            fh_edit_cell(desk->history, layer, x, y, (guint32)(strchr(digits, *rows) - digits));
        x = *rows == '/' ? 0 : x + 1;
        y += *rows == '/';
    }
    fh_history_commit(desk->history);
}

gint64 count_cells(const FhLayer *layer)
{
    g_autoptr(FhRegion) filled = fh_region_of_cells(layer->cells);
    return fh_region_area(filled);
}

guint count_paths(Desk *desk, FhPathStyle style)
{
    const GArray *paths = fh_toolbox_scene(desk->toolbox)->paths;
    guint count = 0;
    for (guint i = 0; i < paths->len; i++)
        count += g_array_index(paths, FhPath, i).style == style;
    return count;
}

FhObject *put_box(Desk *desk, double x, double y, double width, double height)
{
    FhObject draft = {.x = x, .y = y, .width = width, .height = height};
    return fh_edit_add_object(desk->history, desk->things, fh_object_draft_node(&draft));
}

FhObject *only_selected(const Desk *desk)
{
    g_assert_cmpuint(fh_toolbox_objects(desk->toolbox)->len, ==, 1);
    return fh_toolbox_objects(desk->toolbox)->pdata[0];
}

guint count_objects(const FhLayer *layer)
{
    g_autoptr(GPtrArray) objects = fh_layer_objects(layer);
    return objects->len;
}

GPtrArray *list_of(gpointer first, ...)
{
    GPtrArray *list = g_ptr_array_new();
    va_list rest;
    va_start(rest, first);
    for (gpointer item = first; item; item = va_arg(rest, gpointer))
        g_ptr_array_add(list, item);
    va_end(rest);
    return list;
}
