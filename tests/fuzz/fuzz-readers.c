/* A libFuzzer target for each reader. It runs in a scratch copy of seeds/, puts its input in place
 * of the file that FOOTHOLD_FUZZ names, and draws, plays and saves again whatever opens. */
#include "fh-format.h"
#include "fh-renderer.h"
#include "fh-session.h"

#include <stdint.h>

enum {
    PICTURE_SIDE = 96,
    TICKS = 90,
    MOST_CELLS_TO_SAVE = 1 << 16
};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void draw(const FhMap *map)
{
    g_autoptr(FhRenderer) renderer = fh_renderer_new(map);
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, PICTURE_SIDE, PICTURE_SIDE);
    fh_render(renderer, &(FhRenderOptions){.scale = 1, .time_ms = 150}, surface, 0, 0);
    fh_render(renderer, &(FhRenderOptions){.scale = 0.3, .smooth = TRUE, .parallax = TRUE}, surface,
              -8, -8);
    cairo_surface_destroy(surface);
}

static void play(const FhMap *map)
{
    g_autoptr(FhLevel) level = fh_level_new(map, NULL);
    g_autoptr(GBytes) text = fh_file_read("inputs.txt", NULL);
    g_autoptr(FhInputs) inputs = fh_inputs_parse(text, NULL, NULL);
    if (level->playable && inputs && inputs->ticks <= 10 * TICKS)
        fh_session_free(fh_session_new_recorded(level, inputs));
}

/* What was accepted and written must open again. */
static void save(const FhMap *map, const char *path)
{
    g_autoptr(FhOutput) output = fh_output_new();
    if (!fh_map_write(map, fh_format_for_path(path), path, NULL, output, NULL) ||
        !fh_output_commit(output, NULL))
        return;
    g_autoptr(GError) error = NULL;
    fh_map_free(fh_map_open(path, NULL, &error));
    g_assert_no_error(error);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *name = g_getenv("FOOTHOLD_FUZZ");
    g_file_set_contents_full(name, size ? (const char *)data : "", (gssize)size,
                             G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL);
    g_autoptr(FhMap) map =
        fh_map_open(g_str_has_prefix(name, "map.") ? name : "map.tmx", NULL, NULL);
    if (!map)
        return 0;
    draw(map);
    play(map);
    if ((gint64)map->width * map->height <= MOST_CELLS_TO_SAVE) {
        save(map, "saved.tmx");
        save(map, "saved.tmj");
    }
    return 0;
}
