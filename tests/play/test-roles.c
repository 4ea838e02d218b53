#include "fh-survey.h"
#include "levels.h"

static FhPart cell_part(const char *layer_xml, const char *tile_xml, const char *overrides)
{
    g_autofree char *content = g_strdup_printf(TILESET("%s") "%s", tile_xml, layer_xml);
    g_autoptr(FhMap) map = map_of(content);
    g_auto(GStrv) words = g_strsplit(overrides, ";", -1);
    g_autoptr(FhSetup) setup = fh_setup_read(map, words);
    const FhLayer *last = NULL;
    FH_FOR_LAYERS (layer, map->root)
        last = layer;
    return fh_ruling_of_cell(fh_roles_layer(setup->roles, last),
                             fh_roles_tile(setup->roles, fh_map_tile(map, 1)))
        .part;
}

#define SHAPES "<objectgroup><object width='8' height='8'/></objectgroup>"

FH_TEST(cells)
{
    static const struct {
        const char *layer, *tile, *overrides;
        FhPart part;
    } cases[] = {
        {"<layer name='Art'/>", "", "", FH_PART_NONE},
        {"<layer visible='0'>" COLLISION("solid") "</layer>", "", "", FH_PART_SOLID},
        {"<layer>" COLLISION("One-Way") "</layer>", "", "", FH_PART_ONE_WAY},
        {"<layer name='Walls'>" COLLISION("none") "</layer>", "", "", FH_PART_NONE},
        {"<layer>" COLLISION("solid") "</layer>", "<tile id='0'>" COLLISION("ladder") "</tile>", "",
         FH_PART_LADDER},
        {"<layer>" COLLISION("solid") "</layer>", "<tile id='0'>" COLLISION("none") "</tile>", "",
         FH_PART_NONE},
        {"<layer>" COLLISION("none") "</layer>", "<tile id='0'>" COLLISION("solid") "</tile>", "",
         FH_PART_NONE},
        {"<layer>" COLLISION("solid") "</layer>", "<tile id='0' type='Kill'/>", "", FH_PART_HAZARD},
        {"<layer/>", "<tile id='0' type='Kill'>" COLLISION("solid") "</tile>", "", FH_PART_SOLID},
        {"<group>" COLLISION("hazard") "<group><layer/></group></group>", "", "", FH_PART_HAZARD},
        {"<group>" COLLISION("none") "<layer name='Walls'/></group>", "", "", FH_PART_NONE},
        {"<group>" COLLISION("none") "<layer>" COLLISION("solid") "</layer></group>", "", "",
         FH_PART_SOLID},
        {"<group name='Collisions'><layer name='Art'/></group>", "", "", FH_PART_SOLID},
        {"<group name='Collisions'><layer name='Ladders'/></group>", "", "", FH_PART_LADDER},
        {"<layer/>", "<tile id='0'>" SHAPES "</tile>", "", FH_PART_SOLID},
        {"<layer name='Platforms'/>", "<tile id='0'>" SHAPES "</tile>", "", FH_PART_ONE_WAY},
        {"<layer>" COLLISION("none") "</layer>", "<tile id='0'>" SHAPES "</tile>", "",
         FH_PART_NONE},
        {"<layer name='Wall paper'/>", "", "", FH_PART_NONE},
        {"<layer class='BLOCKERS'/>", "", "", FH_PART_SOLID},
        {"<layer name='one_way'/>", "", "", FH_PART_ONE_WAY},
        {"<layer name='Terrain'/>", "", "", FH_PART_SOLID},
        {"<layer name='Terrain'/>", "", "movement=topdown", FH_PART_NONE},
        {"<layer>" FLAG("collidable", "true") "</layer>", "", "", FH_PART_SOLID},
        {"<layer/>", "<tile id='0'>" FLAG("collides", "true") "</tile>", "", FH_PART_SOLID},
        {"<layer/>", "<tile id='0'>" FLAG("collision", "true") "</tile>", "", FH_PART_SOLID},
        {"<layer/>", "<tile id='0'>" FLAG("solid", "false") "</tile>", "", FH_PART_NONE},
        {"<layer/>", "<tile id='0' type='spikes'>" FLAG("solid", "true") "</tile>", "",
         FH_PART_HAZARD},
        {"<layer/>", "<tile id='0' type='platform'/>", "", FH_PART_ONE_WAY},
        {"<layer/>", "<tile id='0' type='Win'/>", "", FH_PART_EXIT},
        {"<layer name='Collisions'/>", "<tile id='0' type='ladder'/>", "", FH_PART_LADDER},
        {"<layer name='Collisions'/>", "<tile id='0' type='water'/>", "", FH_PART_NONE},
        {"<layer name='Collisions'/>", "<tile id='0' type='dirt'/>", "", FH_PART_SOLID},
        {"<layer name='Rock Face'/>", "", "solid_names=ice, rock_faces", FH_PART_SOLID},
        {"<layer name='Walls'/>", "", "solid_names=ice", FH_PART_NONE},
        {"<layer name='Walls'/>", "", "solid_names=", FH_PART_NONE},
        {"<layer name='Platforms'/>", "", "solid_names=platforms", FH_PART_SOLID},
        {"<layer name='Стены'/>", "", "solid_names=СТЕНЫ", FH_PART_SOLID},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_test_message("%s %s %s", cases[i].layer, cases[i].tile, cases[i].overrides);
        g_assert_cmpstr(fh_part_name(cell_part(cases[i].layer, cases[i].tile, cases[i].overrides)),
                        ==, fh_part_name(cases[i].part));
    }
}

FH_TEST(objects)
{
    static const struct {
        const char *layer, *attributes, *content;
        FhPart part;
    } cases[] = {
        {"", "", "", FH_PART_NONE},
        {"", "", COLLISION("one_way"), FH_PART_ONE_WAY},
        {COLLISION("solid"), "", "", FH_PART_SOLID},
        {COLLISION("solid"), "", "<point/>", FH_PART_NONE},
        {COLLISION("solid"), "", COLLISION("none"), FH_PART_NONE},
        {COLLISION("solid"), "type='pickup'", "", FH_PART_PICKUP},
        {COLLISION("solid"), "name='spike'", "", FH_PART_HAZARD},
        {COLLISION("none"), "name='wall'", "", FH_PART_NONE},
        {COLLISION("none"), "", COLLISION("solid"), FH_PART_SOLID},
        {"", "", PROPERTY("bodyType", "static"), FH_PART_SOLID},
        {"", "", PROPERTY("bodyType", "dynamic"), FH_PART_NONE},
        {"", "name='platform'", "", FH_PART_NONE},
        {"", "type='platform'", "", FH_PART_PLATFORM},
        {"", "name='block'", "", FH_PART_NONE},
        {"", "type='Checkpoint'", "", FH_PART_CHECKPOINT},
        {"", "type='Player Start'", "<point/>", FH_PART_SPAWN},
        {"", "name='player-start'", "", FH_PART_SPAWN},
        {"", "name='HERO'", "", FH_PART_SPAWN},
        {"", "name='flag'", "", FH_PART_EXIT},
        {"", "type='finish'", "", FH_PART_EXIT},
        {"", "gid='1'", "", FH_PART_LADDER},
        {"", "gid='2'", "", FH_PART_SOLID},
        {"", "gid='3'", "", FH_PART_KEY},
    };
    g_autoptr(FhRoles) roles = fh_roles_new(TRUE, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *content = g_strdup_printf(
            TILESET("<tile id='0'>" COLLISION(
                "ladder") "</tile><tile id='1'>" SHAPES
                          "</tile><tile id='2' type='key'/>") "<objectgroup>%s<object id='1' "
                                                              "width='8' height='8' "
                                                              "%s>%s</object></objectgroup>",
            cases[i].layer, cases[i].attributes, cases[i].content);
        g_test_message("case %u", i);
        g_autoptr(FhMap) map = map_of(content);
        g_assert_cmpstr(fh_part_name(fh_roles_object(roles, fh_map_find_object(map, 1)).part), ==,
                        fh_part_name(cases[i].part));
    }
}

FH_TEST(the_best_spawn_counts)
{
    g_autoptr(FhMap) map = map_of("<objectgroup><object id='1' type='spawn' x='16' y='64'/>"
                                  "<object id='2' name='player' x='48' y='64'/>"
                                  "<object id='3' name='hero' x='80' y='64'/>"
                                  "<object id='4' name='Bob' x='112' y='64'/></objectgroup>");
    static const struct {
        const char *overrides;
        guint id;
    } cases[] = {{"", 2}, {"spawn_names=bob", 4}, {"spawn_names=#3", 3}, {"spawn_names=nobody", 1}};
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(FhLevel) level = level_with(map, cases[i].overrides);
        g_assert_cmpuint(level->world.entity_count, ==, 1);
        g_assert_cmpuint(level->world.entities[level->spawn].id, ==, cases[i].id);
    }
}

FH_TEST(only_what_was_inferred_is_listed)
{
    g_autoptr(FhMap) map =
        map_of(TILESET("<tile id='0' type='Kill'/><tile id='1' type='Kill'/><tile id='2' "
                       "type='exit'/>") "<layer name='Walls'/><layer "
                                        "name='Ladders'>" COLLISION("solid") "</layer>"
                                                                             "<objectgroup><"
                                                                             "object id='7' "
                                                                             "name='hero'/"
                                                                             "><object "
                                                                             "id='8' "
                                                                             "type='exit'/></"
                                                                             "objectgroup>");
    g_autoptr(FhRoles) roles = fh_roles_new(TRUE, NULL);
    g_autoptr(GArray) list = fh_survey_inferences(roles, map);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < list->len; i++) {
        const FhInference *inference = &g_array_index(list, FhInference, i);
        g_autofree char *subject = fh_inference_subject(inference);
        g_autofree char *reason = fh_ruling_explain(inference->ruling);
        g_string_append_printf(text, "%s: %s, %s\n", fh_part_name(inference->ruling.part), subject,
                               reason);
    }
    g_assert_cmpstr(text->str, ==,
                    "hazard: 2 tiles of “T”, the class “Kill”\n"
                    "solid: layer “Walls”, the name “Walls”\n"
                    "spawn: object 7, the name “hero”\n");
}

FH_TEST(the_table_of_classes_starts_with_the_cores)
{
    for (FhClass kind = 0; kind < FH_CLASS_COUNT; kind++) {
        g_assert_cmpstr(fh_object_classes[kind].name, ==, fh_class_name(kind));
        g_assert_nonnull(fh_object_classes[kind].noun);
    }
}
