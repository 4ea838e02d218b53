#include "fh-export-private.h"
#include "fh-exporters.h"
#include "fh-file.h"
#include "fh-painter.h"

void fh_export_set_image_root(FhExport *job, const char *folder)
{
    g_free(job->internal->image_root);
    job->internal->image_root = g_strdup(folder);
}

void fh_export_set_ignoring_file(FhExport *job, const char *name)
{
    job->internal->ignoring_file = name;
}

static const char *keep(FhExport *job, char *path)
{
    g_ptr_array_add(job->internal->picture_paths, path);
    return path;
}

const char *fh_export_picture_name(FhExport *job, const char *hint, const char *extension)
{
    return keep(job, fh_export_file_name(job, hint, extension));
}

/* A file that is the same already is left alone, so that the engine does not import it again. */
void fh_export_stage_picture(FhExport *job, GBytes *bytes, const char *name)
{
    g_autofree char *path = g_build_filename(job->folder, name, NULL);
    g_autoptr(GBytes) old = fh_file_read(path, NULL);
    if (!old || !g_bytes_equal(old, bytes))
        fh_sink_write(fh_export_file(job, name), g_bytes_get_data(bytes, NULL),
                      g_bytes_get_size(bytes));
}

static const char *stage(FhExport *job, GBytes *bytes, const char *hint, const char *extension)
{
    const char *name = fh_export_picture_name(job, hint, extension);
    fh_export_stage_picture(job, bytes, name);
    return name;
}

gboolean fh_export_png(FhExport *job, GError **error)
{
    return fh_painter()->map(job, error);
}

/* The extension that engines load these bytes by, or NULL if some of them would not. */
static const char *engine_extension(GBytes *bytes)
{
    gsize size;
    const char *data = g_bytes_get_data(bytes, &size);
    if (size > 4 && memcmp(data, "\x89PNG", 4) == 0)
        return "png";
    return size > 4 && memcmp(data, "\xff\xd8\xff", 3) == 0 ? "jpg" : NULL;
}

/* `way` leads from the image root to a file inside it. */
static gboolean is_ignored(const FhExportPrivate *internal, const char *way)
{
    if (!internal->ignoring_file)
        return FALSE;
    for (const char *end = strchr(way, '/'); end; end = strchr(end + 1, '/')) {
        g_autofree char *folder = g_strndup(way, end - way);
        g_autofree char *marker =
            g_build_filename(internal->image_root, folder, internal->ignoring_file, NULL);
        if (g_file_test(marker, G_FILE_TEST_EXISTS))
            return TRUE;
    }
    return *way == '.' || strstr(way, "/.");
}

static gboolean is_usable_in_place(FhExport *job, const char *path, const char *extension)
{
    g_autofree char *way = fh_path_relative(job->internal->image_root, path);
    const char *dot = strrchr(path, '.');
    return !g_str_has_prefix(way, "../") && !g_path_is_absolute(way) && dot &&
           g_ascii_strcasecmp(dot + 1, extension) == 0 && !is_ignored(job->internal, way);
}

static const char *place_image(FhExport *job, FhImage *image, const FhNode *place)
{
    g_autofree char *hint = fh_path_stem(image->path ? image->path : "image");
    g_autoptr(GBytes) bytes = image->bytes  ? g_bytes_ref(image->bytes)
                              : image->path ? fh_file_read(image->path, NULL)
                                            : NULL;
    const char *extension =
        bytes && !image->missing && !image->has_color_key ? engine_extension(bytes) : NULL;
    if (extension && image->path && is_usable_in_place(job, image->path, extension))
        return keep(job, fh_path_relative(job->folder, image->path));
    if (extension)
        return stage(job, bytes, hint, extension);
    g_autoptr(GBytes) converted = fh_painter()->image(job, image, place);
    return converted ? stage(job, converted, hint, "png") : NULL;
}

const char *fh_export_image(FhExport *job, FhImage *image, const FhNode *place)
{
    GHashTable *paths = job->internal->image_paths;
    if (image && !g_hash_table_contains(paths, image))
        g_hash_table_insert(paths, image, (gpointer)place_image(job, image, place));
    return g_hash_table_lookup(paths, image);
}
