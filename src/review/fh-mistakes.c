#include "fh-check.h"
#include "fh-findings.h"
#include "fh-geometry.h"
#include "fh-locks.h"

#include <glib/gi18n.h>
#include <string.h>

G_GNUC_PRINTF(4, 5)
static void add(GArray *findings, int object_id, FhBox box, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    FhFinding finding = {.kind = FH_FINDING_MISTAKE, .object_id = object_id, .box = box};
    finding.text = g_strdup_vprintf(format, arguments);
    finding.route = FH_NO_LEG;
    va_end(arguments);
    g_array_append_val(findings, finding);
}

static FhBox box_of_object(const FhMap *map, const FhObject *object)
{
    if (!object)
        return (FhBox){0};
    FhPoint offset = fh_layer_look(fh_node_as_layer(object->node.parent)).offset;
    FhBounds bounds =
        fh_affine_bounds(fh_affine_translation(offset.x, offset.y), fh_object_bounds(map, object));
    FhPoint center = fh_map_to_world(
        map, (FhPoint){(bounds.left + bounds.right) / 2, (bounds.top + bounds.bottom) / 2});
    return (FhBox){fh_floor_to_int(center.x) - map->tile_width / 2,
                   fh_floor_to_int(center.y) - map->tile_height / 2, map->tile_width,
                   map->tile_height};
}

/* One letter is wrong, extra or left out, or two have changed places. */
static gboolean is_misspelling(const char *typed, const char *word)
{
    for (; *word && g_ascii_tolower(*typed) == *word; typed++)
        word++;
    if (!*typed || !*word)
        return strlen(typed) + strlen(word) == 1;
    return !g_ascii_strcasecmp(typed + 1, word + 1) || !g_ascii_strcasecmp(typed + 1, word) ||
           !g_ascii_strcasecmp(typed, word + 1) ||
           (word[1] && g_ascii_tolower(typed[0]) == word[1] &&
            g_ascii_tolower(typed[1]) == word[0] && !g_ascii_strcasecmp(typed + 2, word + 2));
}

/* NULL if no object has nearly this class. */
static const FhObject *find_misspelt(const FhMap *map, const char *word)
{
    const FhNode *top = map->root;
    for (const FhNode *node = top; node;
         node = fh_node_walk(top, node, node->tag != FH_TAG_TILESET)) {
        if (node->tag == FH_TAG_OBJECT &&
            is_misspelling(fh_object_class((const FhObject *)node), word))
            return (const FhObject *)node;
    }
    return NULL;
}

static gboolean lacks_ending(const FhWorld *world)
{
    FhBudget moment = fh_check_budget(0.01, NULL);
    g_autoptr(FhReport) blank = fh_report_new(world, &moment);
    return !fh_report_has_ending(blank);
}

/* A game's own classes may be near ours by chance, so only one that the level lacks is suspect. */
static void check_spelling(GArray *findings, const FhMap *map, const FhLevel *level, FhPart part)
{
    if (part == FH_PART_SPAWN && level->spawn != FH_NO_ENTITY)
        return;
    const FhObject *object = find_misspelt(map, fh_part_name(part));
    if (object && (part == FH_PART_SPAWN || lacks_ending(&level->world)))
        add(findings, object->id, box_of_object(map, object),
            _("The class “%s” means nothing in play. Did you mean “%s”?"), fh_object_class(object),
            fh_part_name(part));
}

static void check_spawn(GArray *findings, const FhLevel *level)
{
    if (level->spawn == FH_NO_ENTITY) {
        add(findings, 0, (FhBox){0}, "%s",
            _("The level has no spawn. Place one where the player should start."));
        return;
    }
    /* Maps made elsewhere often have a spawn a few pixels into the floor, which does no harm. */
    const FhEntity *spawn = &level->world.entities[level->spawn];
    FhVec place = fh_spawn_place(&level->world, &level->rules, spawn->box);
    FhBox body = {place.x, place.y, level->rules.body_width, level->rules.body_height};
    FhBox middle = {body.x + body.width / 4, body.y + body.height / 4, body.width - body.width / 2,
                    body.height - body.height / 2};
    if (fh_world_overlaps(&level->world, middle, FH_ROLE_SOLID))
        add(findings, (int)spawn->id, body, "%s",
            _("The spawn is in a wall, so the body starts beside it. Move it into the open."));
}

static void check_entities(GArray *findings, const FhLevel *level)
{
    const FhWorld *world = &level->world;
    g_autoptr(GHashTable) openable = fh_openable_locks(world);
    for (guint32 i = 0; i < world->entity_count; i++) {
        const FhEntity *entity = &world->entities[i];
        FhBox box = fh_entity_range(world, (int32_t)i);
        FhVec cell = fh_world_cell_of(world, box.x + box.width / 2, box.y + box.height / 2);
        const char *next_map = level->sources[i].next_map;
        if (entity->kind == FH_CLASS_DOOR &&
            !g_hash_table_contains(openable, GUINT_TO_POINTER(entity->lock)))
            add(findings, (int)entity->id, box,
                _("The door at %d, %d has no key or plate with the same lock."), cell.x, cell.y);
        if (next_map && !g_file_test(next_map, G_FILE_TEST_EXISTS)) {
            g_autofree char *name = g_filename_display_basename(next_map);
            add(findings, (int)entity->id, box,
                _("The exit at %d, %d leads to “%s”, which is missing."), cell.x, cell.y, name);
        }
    }
}

/* `explained` has the ids of objects whose paths have been reported already. */
static void check_references(GArray *findings, const FhMap *map, GHashTable *explained)
{
    const FhNode *top = map->root;
    for (const FhNode *node = top; node;
         node = fh_node_walk(top, node, node->tag != FH_TAG_TILESET)) {
        if ((node->tag != FH_TAG_PROPERTY && node->tag != FH_TAG_ITEM) ||
            !g_str_equal(fh_property_type(node), "object"))
            continue;
        int id = fh_node_int(node, "value", 0);
        const FhObject *owner = (const FhObject *)fh_node_enclosing(node, FH_TAG_OBJECT);
        if (!id || fh_map_find_object(map, id) ||
            (owner && g_hash_table_contains(explained, GINT_TO_POINTER(owner->id))))
            continue;
        add(findings, owner ? owner->id : 0, box_of_object(map, owner),
            _("The property “%s” refers to object %d, which is not in the map."),
            fh_node_string(fh_node_enclosing(node, FH_TAG_PROPERTY), "name", ""), id);
    }
}

GArray *fh_mistakes_list(const FhMap *map, const FhLevel *level)
{
    GArray *findings = fh_findings_new();
    g_autoptr(GHashTable) explained = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < level->issues->len; i++) {
        const FhIssue *issue = &g_array_index(level->issues, FhIssue, i);
        add(findings, issue->object_id,
            box_of_object(map, fh_map_find_object(map, issue->object_id)), "%s", issue->message);
        if (issue->kind == FH_ISSUE_BROKEN_REFERENCE)
            g_hash_table_add(explained, GINT_TO_POINTER(issue->object_id));
    }
    if (level->playable) {
        check_spawn(findings, level);
        check_spelling(findings, map, level, FH_PART_SPAWN);
        check_spelling(findings, map, level, FH_PART_EXIT);
        check_entities(findings, level);
    }
    check_references(findings, map, explained);

    /* Without its tileset or template, a part of the level may not collide as it should. */
    g_autoptr(GArray) problems = fh_map_problems(map);
    for (guint i = 0; i < problems->len; i++) {
        const FhProblem *problem = &g_array_index(problems, FhProblem, i);
        g_autofree char *name = g_filename_display_basename(problem->path ? problem->path : "");
        if (problem->kind == FH_PROBLEM_MISSING_TILESET)
            add(findings, 0, (FhBox){0}, _("The tileset “%s” is missing."), name);
        else if (problem->kind == FH_PROBLEM_MISSING_TEMPLATE)
            add(findings, 0, (FhBox){0}, _("The template “%s” is missing."), name);
    }
    return findings;
}
