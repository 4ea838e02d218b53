#include "json-maps.h"

char *with_double_quotes(const char *text)
{
    return g_strdelimit(g_strdup(text), "'", '"');
}

FhMap *try_open(const char *name, const char *text, int level, GError **error)
{
    g_autofree char *quoted = with_double_quotes(text);
    g_autofree char *path = fh_test_write(name, quoted);

    return fh_map_open(path, &(FhReadOptions){.level = level}, error);
}

FhMap *open_json(const char *text)
{
    g_autoptr(GError) error = NULL;
    FhMap *map = try_open("map.tmj", text, 0, &error);

    g_assert_no_error(error);
    return map;
}

void assert_refused(const char *name, const char *text, const char *message)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(FhMap) map = try_open(name, text, 0, &error);
    g_autofree char *wanted = g_strconcat(name, ":", message, NULL);

    if (map || !strstr(error->message, wanted))
        g_error("“%s” gave “%s”, not “%s”", text, map ? "a map" : error->message, wanted);
}

char *written_as(const FhMap *map, const char *format)
{
    FhWriteJob job = {.map = map,
                      .document = map->document,
                      .folder = map->document->base,
                      .options = &(FhWriteOptions){0},
                      .sink = fh_sink_new_memory()};

    g_assert_true(fh_format_named(format)->write(&job, NULL));
    g_autoptr(GBytes) bytes = fh_sink_free_to_bytes(job.sink);

    return g_strdup(g_bytes_get_data(bytes, NULL));
}
