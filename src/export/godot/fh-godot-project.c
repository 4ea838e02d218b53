/* What a scene needs from the project around it, and adds to it. */
#include "fh-godot.h"

#include <glib/gi18n-lib.h>

static double read_setting(const char *settings, const char *key, double usual)
{
    g_autofree char *line = g_strconcat("\n", key, "=", NULL);
    g_autofree char *lines = g_strconcat("\n", settings, NULL);
    const char *found = strstr(lines, line);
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
    fh_export_set_ignoring_file(scene->job, ".gdignore");
    /* Godot 4 numbers its projects 5, and Godot 3 lower. */
    if (scene->dialect->version == 4 && read_setting(settings, "config_version", 5) < 5)
        fh_export_lose(scene->job, NULL,
                       _("the project in “%s” is for Godot 3, which cannot open a Godot 4 scene; "
                         "export as godot3"),
                       folder);
    scene->view_centre = (FhPoint){read_setting(settings, "window/size/viewport_width", 1152) / 2,
                                   read_setting(settings, "window/size/viewport_height", 648) / 2};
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
