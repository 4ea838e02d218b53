#include "fh-project.h"

#include "fh-tmj-reader.h"

static char *project_in(const char *folder)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    char *first = NULL;

    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        if (*name == '.' || !g_str_has_suffix(name, ".tiled-project"))
            continue;
        g_autofree char *path = g_build_filename(folder, name, NULL);

        if ((!first || strcmp(path, first) < 0) && g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
            g_free(first);
            first = g_steal_pointer(&path);
        }
    }
    return first;
}

char *fh_project_find(const char *folder)
{
    char *path = project_in(folder);
    g_autofree char *parent = g_path_get_dirname(folder);

    return path || g_str_equal(parent, folder) ? path : fh_project_find(parent);
}

static GStrv read_strings(FhJson array)
{
    g_autoptr(GStrvBuilder) strings = g_strv_builder_new();

    FH_FOR_JSON (item, array) {
        g_autofree char *string = fh_json_string(item.value);

        g_strv_builder_add(strings, string ? string : "");
    }
    return g_strv_builder_end(strings);
}

static FhProjectEnum read_enum(FhTmjReader *reader, FhJson json)
{
    return (FhProjectEnum){
        .name = fh_json_string(fh_json_require(json, "name", FH_JSON_STRING, &reader->error)),
        .values = read_strings(fh_json_require(json, "values", FH_JSON_ARRAY, &reader->error)),
        .stored_as_int = fh_json_is(fh_json_get(json, "storageType"), "int"),
        .is_flags = fh_json_bool(fh_json_get(json, "valuesAsFlags"), FALSE),
    };
}

static FhProjectClass read_class(FhTmjReader *reader, FhJson json)
{
    g_autofree char *color = fh_json_string(fh_json_get(json, "color"));
    FhJson uses = fh_json_get(json, "useAs");
    GArray *members = g_array_new(FALSE, FALSE, sizeof(FhProjectMember));
    FhProjectClass type = {
        .name = fh_json_string(fh_json_require(json, "name", FH_JSON_STRING, &reader->error)),
        /* Before Tiled 1.9, a class could only be a property's type. */
        .uses = uses.start ? read_strings(uses) : g_strsplit("property", " ", 1),
        .defaults = fh_node_new(FH_TAG_PROPERTY),
    };

    if (color)
        fh_color_parse(color, &type.color);
    fh_tmj_read_properties(reader, type.defaults, fh_json_get(json, "members"), (FhJson){0});
    FH_FOR_PROPERTIES (property, type.defaults) {
        FhProjectMember member = {fh_node_string(property, "name", ""), fh_property_type(property),
                                  fh_node_get(property, "propertytype"),
                                  fh_property_value(property), property};

        g_array_append_val(members, member);
    }
    type.member_count = members->len;
    type.members = (FhProjectMember *)g_array_free(members, FALSE);
    return type;
}

FhProject *fh_project_read(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = fh_file_read(path, error);
    g_autoptr(FhJsonText) text = bytes ? fh_json_text_new(path, bytes, error) : NULL;

    if (!text)
        return NULL;
    g_autoptr(FhProject) project = g_new0(FhProject, 1);
    g_auto(FhTmjReader) reader = {.unspelt = TRUE};
    GArray *classes = g_array_new(FALSE, FALSE, sizeof(FhProjectClass));
    GArray *enums = g_array_new(FALSE, FALSE, sizeof(FhProjectEnum));
    FhJson types = fh_json_get(fh_json_root(text), "propertyTypes");

    fh_json_check(types, "propertyTypes", FH_JSON_ARRAY, &reader.error);
    FH_FOR_JSON (item, types) {
        if (fh_json_is(fh_json_get(item.value, "type"), "class"))
            g_array_append_vals(classes, (FhProjectClass[]){read_class(&reader, item.value)}, 1);
        else
            g_array_append_vals(enums, (FhProjectEnum[]){read_enum(&reader, item.value)}, 1);
    }
    project->path = g_strdup(path);
    project->class_count = classes->len;
    project->classes = (FhProjectClass *)g_array_free(classes, FALSE);
    project->enum_count = enums->len;
    project->enums = (FhProjectEnum *)g_array_free(enums, FALSE);
    return fh_tmj_reader_finish(&reader, error) ? g_steal_pointer(&project) : NULL;
}

void fh_project_free(FhProject *project)
{
    if (!project)
        return;
    for (guint i = 0; i < project->class_count; i++) {
        g_free(project->classes[i].name);
        g_strfreev(project->classes[i].uses);
        g_free(project->classes[i].members);
        fh_node_free(project->classes[i].defaults);
    }
    for (guint i = 0; i < project->enum_count; i++) {
        g_free(project->enums[i].name);
        g_strfreev(project->enums[i].values);
    }
    g_free(project->classes);
    g_free(project->enums);
    g_free(project->path);
    g_free(project);
}

const FhProjectClass *fh_project_class(const FhProject *project, const char *name)
{
    for (guint i = 0; project && i < project->class_count; i++) {
        if (g_strcmp0(project->classes[i].name, name) == 0)
            return &project->classes[i];
    }
    return NULL;
}

const FhProjectEnum *fh_project_enum(const FhProject *project, const char *name)
{
    for (guint i = 0; project && i < project->enum_count; i++) {
        if (g_strcmp0(project->enums[i].name, name) == 0)
            return &project->enums[i];
    }
    return NULL;
}

const FhProjectMember *fh_project_member(const FhProjectClass *type, const char *name)
{
    for (guint i = 0; type && i < type->member_count; i++) {
        if (g_strcmp0(type->members[i].name, name) == 0)
            return &type->members[i];
    }
    return NULL;
}
