/* What a scene needs from the project around it, and adds to it. */
#include "fh-godot.h"

static double read_setting(const char *settings, const char *key, double usual)
{
    g_autofree char *line = g_strconcat("\nwindow/size/", key, "=", NULL);
    const char *found = settings ? strstr(settings, line) : NULL;
    double value = found ? g_ascii_strtod(found + strlen(line), NULL) : 0;
    return value >= 1 && value <= G_MAXINT ? value : usual;
}

void fh_godot_read_project(FhGodot *scene)
{
    g_autofree char *folder = fh_export_find_project(scene->job, "project.godot");
    g_autofree char *settings = NULL;
    if (folder) {
        g_autofree char *path = g_build_filename(folder, "project.godot", NULL);
        fh_export_set_image_root(scene->job, folder);
        g_file_get_contents(path, &settings, NULL, NULL);
    }
    scene->view_centre = (FhPoint){read_setting(settings, "viewport_width", 1152) / 2,
                                   read_setting(settings, "viewport_height", 648) / 2};
}

void fh_godot_keep_images_sharp(FhGodot *scene)
{
    FhExport *job = scene->job;
    for (guint i = 0; i < scene->texture_paths->len; i++) {
        g_autofree char *name = g_strconcat(scene->texture_paths->pdata[i], ".import", NULL);
        g_autofree char *path = g_build_filename(job->folder, name, NULL);
        /* The editor fills in the other settings when it imports the image. */
        if (!g_file_test(path, G_FILE_TEST_EXISTS))
            fh_sink_text(fh_output_file(job->output, path),
                         "[remap]\n\nimporter=\"texture\"\ntype=\"StreamTexture\"\n\n"
                         "[params]\n\ncompress/mode=0\nflags/filter=false\nflags/mipmaps=false\n"
                         "detect_3d=false\n");
    }
}
