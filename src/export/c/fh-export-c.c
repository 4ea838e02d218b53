/* The two files, their macros, and an array for each tile layer. */
#include "fh-c.h"
#include "fh-export-physics.h"
#include "fh-export-start.h"
#include "fh-exporters.h"
#include "fh-file.h"

#include <glib/gi18n-lib.h>

#define BANNER                                                                                     \
    "/* Exported by Foothold. Change the map and export again, rather than this file. */\n"

/* What follows the prefix in the names that every export has, whatever its layers are called. */
static const char *const own_names[] = {
    "collision", "shape",  "shapes", "masks",       "property", "properties", "tileset", "tilesets",
    "tile",      "tiles",  "frame",  "frames",      "layer",    "layers",     "object",  "objects",
    "point",     "points", "world",  "world_cells", "settings", NULL};

gboolean fh_c_check_area(const FhCWriter *writer, FhRect area, GError **error)
{
    g_autoptr(GError) fault = NULL;
    return fh_cells_check_area(area, &fault) ||
           fh_node_fail(writer->map->root, error, FH_ERROR_TOO_LARGE, "%s", fault->message);
}

static void define_map(FhCWriter *writer)
{
    const FhMap *map = writer->map;
    fh_sink_text(writer->header,
                 "\n/* Arrays of cells go row by row, from the cell (ORIGIN_X, ORIGIN_Y). */\n");
    fh_c_define(writer, "WIDTH", writer->area.width);
    fh_c_define(writer, "HEIGHT", writer->area.height);
    fh_c_define(writer, "ORIGIN_X", writer->area.x);
    fh_c_define(writer, "ORIGIN_Y", writer->area.y);
    fh_c_define(writer, "TILE_WIDTH", map->tile_width);
    fh_c_define(writer, "TILE_HEIGHT", map->tile_height);
    if (map->background)
        fh_c_define(writer, "BACKGROUND_RGB", map->background & 0xffffff);
    if (map->orientation == FH_ORTHOGONAL)
        return;
    static const char *const names[] = {"ORTHOGONAL", "ISOMETRIC", "STAGGERED", "HEXAGONAL",
                                        "OBLIQUE"};
    fh_c_define(writer, names[map->orientation], 1);
    fh_c_define(writer, "STAGGER_X", map->stagger_x);
    fh_c_define(writer, "STAGGER_EVEN", map->stagger_even);
    fh_c_define(writer, "HEX_SIDE", map->hex_side);
    fh_c_define(writer, "SKEW_X", map->skew_x);
    fh_c_define(writer, "SKEW_Y", map->skew_y);
}

static void define_physics(FhCWriter *writer)
{
    FhPhysics physics = fh_export_physics(writer->job, FH_JUMP_MOVES_FIRST);
    fh_sink_printf(
        writer->header,
        "\n/* In pixels and seconds. A jump's first 60th of a second is at full speed. */\n"
        "#define %s_MOVEMENT \"%s\"\n",
        writer->macro_prefix, physics.movement);
    for (gsize i = 0; i < G_N_ELEMENTS(physics.values); i++) {
        FhPhysicsValue value = physics.values[i];
        g_autofree char *name = g_ascii_strup(value.name, -1);
        char number[G_ASCII_DTOSTR_BUF_SIZE];
        if (value.whole)
            fh_c_define(writer, name, (gint64)value.value);
        else
            fh_sink_printf(writer->header, "#define %s_%s %sf\n", writer->macro_prefix, name,
                           g_ascii_formatd(number, sizeof number, "%.3f", value.value));
    }
}

static void define_start(FhCWriter *writer)
{
    FhPoint feet;
    if (!fh_export_start(writer->job, &feet))
        return;
    fh_sink_text(writer->header, "\n/* Where the body's bottom centre starts, in pixels. */\n");
    fh_c_define(writer, "START_X", fh_floor_to_int(feet.x));
    fh_c_define(writer, "START_Y", fh_floor_to_int(feet.y));
}

static void read_tiles(int x, int y, int count, guint32 *values, gpointer cells)
{
    fh_cells_read_row(cells, x, y, count, values);
    for (int i = 0; i < count; i++)
        values[i] &= FH_GID_MASK;
}

static void read_flips(int x, int y, int count, guint32 *values, gpointer cells)
{
    fh_cells_read_row(cells, x, y, count, values);
    for (int i = 0; i < count; i++)
        values[i] >>= 28;
}

static void write_layer(FhCWriter *writer, const FhFlatLayer *flat, FhNamer *names)
{
    const GArray *cells = fh_export_distinct_cells(writer->job, flat->layer);
    guint32 highest = 0, flags = 0;
    for (guint i = 0; i < cells->len; i++) {
        guint32 gid = g_array_index(cells, FhFilledCell, i).gid;
        highest = MAX(highest, gid & FH_GID_MASK);
        flags |= gid & FH_GID_FLAGS;
    }
    g_autofree char *clean = fh_name_clean(FH_NAMES_IDENTIFIERS, flat->path);
    g_autofree char *lower = g_ascii_strdown(clean + strspn(clean, "_"), -1);
    gboolean is_own = g_strv_contains(own_names, lower);
    g_autofree char *wanted =
        g_strconcat(is_own || g_ascii_isdigit(*lower) ? "layer_" : "", lower, NULL);
    const char *name = fh_namer_take(names, wanted, "cells");
    fh_c_cells(writer, name, writer->area, highest, read_tiles, flat->layer->cells);
    g_autofree char *flips = g_strconcat(name, "_flips", NULL);
    if (flags)
        fh_c_cells(writer, fh_namer_take(names, flips, "flips"), writer->area, flags >> 28,
                   read_flips, flat->layer->cells);
}

static void write_layers(FhCWriter *writer, const GArray *layers)
{
    g_autoptr(FhNamer) names = fh_namer_new(FH_NAMES_IDENTIFIERS);
    fh_sink_text(writer->header,
                 "\n/* Tile numbers, with 0 for an empty cell. A layer with flipped tiles has an "
                 "array of these\n * bits too; the diagonal flip comes first. */\n");
    fh_c_define(writer, "FLIP_HORIZONTAL", FH_FLIP_H >> 28);
    fh_c_define(writer, "FLIP_VERTICAL", FH_FLIP_V >> 28);
    fh_c_define(writer, "FLIP_DIAGONAL", FH_FLIP_D >> 28);
    fh_c_define(writer, "TURN_120", FH_TURN_120 >> 28);
    for (guint i = 0; i < layers->len; i++)
        if (g_array_index(layers, FhFlatLayer, i).layer->node.tag == FH_TAG_TILE_LAYER)
            write_layer(writer, &g_array_index(layers, FhFlatLayer, i), names);
}

/* The user names one of the two files. The other must not be one that they wrote. */
static gboolean open_files(FhCWriter *writer, GError **error)
{
    FhExport *job = writer->job;
    g_autofree char *named = g_path_get_basename(job->path);
    g_autofree char *lower = g_ascii_strdown(named, -1);
    g_autofree char *stem = fh_name_clean(FH_NAMES_FILES, job->stem);
    gboolean named_header = g_str_has_suffix(lower, ".h");
    if (named_header && !g_str_equal(stem, job->stem))
        return fh_fail(error, FH_ERROR_USAGE, job->path, 0,
                       _("C cannot include a file of this name; use letters, digits and hyphens"));
    g_autofree char *other = g_strconcat(stem, named_header ? ".c" : ".h", NULL);
    g_autofree char *path = g_build_filename(job->folder, other, NULL);
    g_autoptr(GBytes) old = fh_file_read(path, NULL);
    if (old && !g_str_has_prefix(g_bytes_get_data(old, NULL), "/* Exported by Foothold."))
        return fh_fail(error, FH_ERROR_USAGE, path, 0,
                       _("the export needs this file too, and it is no earlier export; move it, or "
                         "choose another name"));

    FhSink *sinks[] = {fh_export_file(job, other), fh_export_main_file(job)};
    writer->header = sinks[named_header];
    writer->source = sinks[!named_header];
    fh_sink_printf(writer->source, BANNER "#include \"%s\"\n", named_header ? named : other);
    fh_sink_printf(writer->header, BANNER "#ifndef %s_EXPORT_H\n#define %s_EXPORT_H\n\n%s",
                   writer->macro_prefix, writer->macro_prefix,
                   job->options->with_world ? "#include <foothold-core.h>\n" : "");
    fh_sink_text(writer->header,
                 "#include <stdint.h>\n\n#ifdef __cplusplus\nextern \"C\" {\n#endif\n");
    return TRUE;
}

gboolean fh_export_c(FhExport *job, GError **error)
{
    g_autofree char *clean = fh_name_clean(FH_NAMES_IDENTIFIERS, job->stem);
    g_autofree char *prefix = g_strconcat(g_ascii_isalpha(*clean) ? "" : "level", clean, NULL);
    g_autofree char *macro_prefix = g_ascii_strup(prefix, -1);
    FhCWriter writer = {.job = job,
                        .map = job->map,
                        .prefix = prefix,
                        .macro_prefix = macro_prefix,
                        .area = fh_map_cell_bounds(job->map)};
    if (fh_rect_is_empty(writer.area))
        writer.area = (FhRect){0, 0, 1, 1};
    g_auto(FhCCollision) collision = {0};
    if (!fh_c_check_area(&writer, writer.area, error) ||
        !fh_c_collision_init(&collision, &writer, error) || !open_files(&writer, error))
        return FALSE;

    g_autoptr(GArray) layers = fh_flat_layers(job->map, "/");
    define_map(&writer);
    define_physics(&writer);
    define_start(&writer);
    fh_export_begin_pass(job, 1, fh_map_work(job->map));
    write_layers(&writer, layers);
    fh_c_write_collision(&writer, &collision);
    fh_c_write_records(&writer, layers);
    if (job->options->with_world)
        fh_c_write_world(&writer, &collision);
    fh_sink_text(writer.header, "\n#ifdef __cplusplus\n}\n#endif\n\n#endif\n");
    return TRUE;
}
