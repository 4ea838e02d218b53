#include "levels.h"

#include "fh-format.h"

#include <string.h>

FhMap *map_with(const char *attributes, const char *content)
{
    g_autofree char *text = g_strdup_printf(
        "<map %s %s tilewidth='16' tileheight='16'>\n%s</map>",
        strstr(attributes, "orientation") ? "" : "orientation='orthogonal'", attributes, content);
    g_autofree char *path = fh_test_write("map.tmx", text);
    g_autoptr(GError) error = NULL;
    FhMap *map = fh_map_open(path, NULL, &error);
    g_assert_no_error(error);
    return map;
}

FhMap *map_of(const char *content)
{
    return map_with("width='40' height='20'", content);
}

FhMap *map_drawn(const char *rows, const char *more_content)
{
    g_autofree char *content =
        g_strconcat(TILESET(""), "<layer name='Walls'/>", more_content, NULL);
    FhMap *map = map_of(content);
    g_auto(GStrv) lines = g_strsplit(rows, "\n", -1);
    for (int y = 0; lines[y]; y++)
        for (int x = 0; lines[y][x]; x++)
            fh_cells_set(layer_named(map, "Walls")->cells, x, y, lines[y][x] == '#');
    return map;
}

FhLayer *layer_named(const FhMap *map, const char *name)
{
    FH_FOR_LAYERS (layer, map->root)
        if (g_str_equal(layer->name, name))
            return layer;
    g_assert_not_reached();
}

FhLevel *level_with(const FhMap *map, const char *overrides)
{
    g_auto(GStrv) words = g_strsplit(overrides, " ", -1);
    return fh_level_new(map, words);
}

gboolean pixel_is(const FhLevel *level, int x, int y, FhRole role)
{
    return fh_world_overlaps(&level->world, (FhBox){x, y, 1, 1}, role);
}

int count_pixels(const FhLevel *level, FhBox box, FhRole role)
{
    int count = 0;
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++)
            count += pixel_is(level, x, y, role);
    return count;
}

const char *only_issue(const FhLevel *level)
{
    g_assert_cmpuint(level->issues->len, ==, 1);
    const char *message = g_array_index(level->issues, FhIssue, 0).message;
    /* Without the scratch folder. */
    return g_path_is_absolute(message)
               ? g_strrstr_len(message, strchr(message, ':') - message, "/") + 1
               : message;
}
