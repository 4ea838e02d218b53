#include "fh-project.h"
#include "json-maps.h"

static char *write_project(const char *name, const char *types)
{
    g_autofree char *text = g_strconcat("{'folders':['.'],'propertyTypes':[", types, "]}", NULL);

    return fh_test_write(name, g_strdelimit(text, "'", '"'));
}

static const char types[] =
    "{'type':'enum','name':'Way','storageType':'int','values':['Up','Down'],'valuesAsFlags':true},"
    "{'type':'class','name':'Foe','color':'#ff102030','useAs':['object'],'members':["
    "{'name':'art','type':'file','value':'foe.png'},{'name':'speed','type':'float','value':2},"
    "{'name':'way','type':'int','propertyType':'Way','value':3}]}";

FH_TEST(classes_and_enums_are_read)
{
    g_autofree char *path = write_project("game.tiled-project", types);
    g_autoptr(FhProject) project = fh_project_read(path, NULL);
    const FhProjectEnum *way = fh_project_enum(project, "Way");
    const FhProjectClass *foe = fh_project_class(project, "Foe");

    g_assert_cmpstrv(way->values, ((const char *[]){"Up", "Down", NULL}));
    g_assert_true(way->stored_as_int && way->is_flags);
    g_assert_cmphex(foe->color, ==, 0xff102030);
    g_assert_cmpstrv(foe->uses, ((const char *[]){"object", NULL}));
    g_assert_cmpuint(foe->member_count, ==, 3);
    g_assert_cmpstr(fh_project_member(foe, "speed")->type, ==, "float");
    g_assert_cmpstr(fh_project_member(foe, "way")->property_type, ==, "Way");
    g_assert_cmpstr(fh_project_member(foe, "way")->value, ==, "3");
    g_assert_null(fh_project_class(project, "Way"));
}

FH_TEST(the_nearest_project_is_found)
{
    g_autofree char *far = write_project("a.tiled-project", ""),
                    *near = write_project("game/b.tiled-project", "");
    g_autofree char *inside = fh_test_path("game/maps/caves"), *beside = fh_test_path("other");
    g_autofree char *from_inside = fh_project_find(inside), *from_beside = fh_project_find(beside);

    g_assert_cmpstr(from_inside, ==, near);
    g_assert_cmpstr(from_beside, ==, far);
}

FH_TEST(a_damaged_project_is_refused_with_its_line)
{
    g_autofree char *path =
        write_project("game.tiled-project", "\n{'type':'enum','name':'Way','values':3}");
    g_autoptr(GError) error = NULL;

    g_assert_null(fh_project_read(path, &error));
    g_assert_nonnull(strstr(error->message, "game.tiled-project:2: “values” has a number"));
}

FH_TEST(the_project_types_the_members_of_class_values)
{
    g_autofree char *path = write_project("game.tiled-project", types);
    g_autoptr(FhMap) map = open_json(
        MAP_START "'layers':[],'properties':[{'name':'boss','type':'class','propertytype':'Foe',"
                  "'value':{'art':'boss.png','speed':4,'way':'Up'}}]}");
    const FhNode *boss = fh_property_find(map->root, "boss");

    g_assert_cmpstr(fh_property_type(fh_property_find(boss, "art")), ==, "file");
    g_assert_cmpstr(fh_property_type(fh_property_find(boss, "speed")), ==, "float");
    g_assert_cmpstr(fh_property_type(fh_property_find(boss, "way")), ==, "string");
}
