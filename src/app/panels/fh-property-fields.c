/* Describes the properties that the subject's nodes have or inherit. */
#include "fh-attributes.h"
#include "fh-lineage.h"
#include "fh-properties.h"
#include "fh-property-values.h"
#include "fh-survey.h"

#include <glib/gi18n.h>

/* A project's class can hold itself. */
enum {
    DEEPEST_DEFAULT = 6
};

typedef struct {
    GPtrArray *fields;
    FhSubject *subject;
    const GPtrArray *nodes;
    const FhRoles *roles;
    guint room;
    gboolean cut_short;
} Walk;

static void describe_parts(Walk *walk, FhFormField *parent, const FhLineage *lineages);

char *fh_property_key(const FhFormField *parent, const char *name)
{
    return g_strconcat(parent->key, "\x1f", name, NULL);
}

static FhFormFieldKind kind_for(const char *type)
{
    static const struct {
        const char *type;
        FhFormFieldKind kind;
    } kinds[] = {
        {"int", FH_FIELD_INT},     {"float", FH_FIELD_FLOAT}, {"bool", FH_FIELD_BOOL},
        {"color", FH_FIELD_COLOR}, {"file", FH_FIELD_FILE},   {"object", FH_FIELD_REFERENCE},
        {"class", FH_FIELD_GROUP}, {"list", FH_FIELD_GROUP},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++) {
        if (g_str_equal(kinds[i].type, type))
            return kinds[i].kind;
    }
    return FH_FIELD_TEXT;
}

static FhRuling ruling_of(const Walk *walk, const FhNode *node)
{
    if (node->tag == FH_TAG_TILE)
        return fh_roles_tile(walk->roles, fh_subject_tile(walk->subject, node));
    if (node->tag != FH_TAG_OBJECT)
        return fh_roles_layer(walk->roles, (const FhLayer *)node);
    return fh_node_enclosing(node, FH_TAG_TILE)
               ? (FhRuling){0}
               : fh_roles_object_collision(walk->roles, (const FhObject *)node);
}

static void offer_collision(const Walk *walk, FhFormField *field)
{
    FhPart part = FH_PART_NONE;
    FhRuling ruling =
        walk->nodes->len == 1 ? ruling_of(walk, walk->nodes->pdata[0]) : (FhRuling){0};
    g_autofree char *automatic = NULL;
    if (field->value && !*field->value && fh_part_collides(ruling.part)) {
        g_autofree char *reason = fh_ruling_explain(ruling);
        automatic =
            g_strdup_printf(_("%s (automatic)"), fh_choice_title(fh_part_name(ruling.part)));
        g_free(field->tooltip);
        field->tooltip = g_strdup_printf(_("Because of %s"), reason);
    } else if (field->value && fh_collision_parse(field->value, &part)) {
        g_free(field->value);
        field->value = g_strdup(fh_part_name(part));
    }
    field->kind = FH_FIELD_CHOICE;
    fh_field_add_choice(field, "", automatic ? automatic : _("Automatic"));
    for (part = FH_PART_SOLID; part <= FH_PART_HAZARD; part++)
        fh_field_add_choice(field, fh_part_name(part), fh_choice_title(fh_part_name(part)));
    fh_field_add_choice(field, "none", fh_choice_title("none"));
}

static void name_target(const Walk *walk, FhFormField *field)
{
    double id = 0;
    field->least = 0;
    if (!field->value || !fh_number_parse(field->value, &id) ||
        fh_node_enclosing(walk->nodes->pdata[0], FH_TAG_TILESET))
        return;
    const FhObject *target =
        fh_map_find_object(fh_editor_map(fh_subject_editor(walk->subject)), fh_floor_to_int(id));
    field->commands |= target ? FH_CAN_VISIT : 0;
    field->note = g_strdup(!target                   ? _("missing")
                           : *fh_object_name(target) ? fh_object_name(target)
                                                     : fh_object_class(target));
}

static void refine(const Walk *walk, FhFormField *field, gboolean read_by_play)
{
    const FhProject *project = fh_subject_project(walk->subject);
    const FhProjectEnum *choices = fh_project_enum(project, field->property_type);
    if (choices && (field->kind == FH_FIELD_TEXT || field->kind == FH_FIELD_INT)) {
        field->kind = choices->is_flags ? FH_FIELD_FLAGS : FH_FIELD_CHOICE;
        for (char **name = choices->values; *name; name++)
            fh_field_add_choice(field, *name, *name);
    } else if (field->kind == FH_FIELD_TEXT && read_by_play &&
               g_str_equal(field->label, "collision")) {
        offer_collision(walk, field);
    } else if (field->kind == FH_FIELD_TEXT && g_str_equal(field->label, "foothold.movement")) {
        field->kind = FH_FIELD_CHOICE;
        fh_field_add_choice(field, "platformer", _("Platformer"));
        fh_field_add_choice(field, "topdown", _("Top-down"));
        fh_field_add_choice(field, "grid", _("Grid puzzle"));
    } else if (field->kind == FH_FIELD_TEXT) {
        field->commands |= FH_CAN_ADD_LINES;
        if (field->value && strchr(field->value, '\n'))
            field->kind = FH_FIELD_LINES;
    } else if (field->kind == FH_FIELD_REFERENCE) {
        name_target(walk, field);
    } else if (field->kind == FH_FIELD_GROUP) {
        gboolean is_list = g_str_equal(field->type, "list");
        field->note = g_strdup(is_list ? _("List") : field->property_type);
        if (is_list || !fh_project_class(project, field->property_type))
            field->commands |= FH_CAN_ADD;
    } else {
        field->most = field->kind == FH_FIELD_INT ? 0x1p53 : G_MAXDOUBLE;
        field->least = -field->most;
    }
}

static void read_values(const Walk *walk, FhFormField *field, const FhLineage *lineages)
{
    const FhProject *project = fh_subject_project(walk->subject);
    field->inherited = TRUE;
    for (guint i = 0; i < walk->nodes->len; i++) {
        const FhNode *property = fh_lineage_node(&lineages[i]);
        g_autofree char *value = fh_property_is(property, field->type) && (i == 0 || field->value)
                                     ? fh_inherited_value(walk->subject, property)
                                     : NULL;
        fh_field_merge(field, i == 0,
                       value ? fh_value_for_field(project, field->type, field->property_type, value)
                             : NULL);
        if (fh_lineage_is_own(&lineages[i])) {
            field->inherited = FALSE;
            field->commands |=
                FH_CAN_REDEFINE | (lineages[i].count > 1 ? FH_CAN_RESET : FH_CAN_REMOVE);
        }
    }
    if (field->commands & FH_CAN_REMOVE)
        field->commands &= ~FH_CAN_RESET;
}

static FhFormField *describe(Walk *walk, const FhFormField *parent, const FhLineage *parents,
                             const char *name)
{
    static const char *const origins[] = {
        [FH_ORIGIN_TEMPLATE] = N_("From the template"),
        [FH_ORIGIN_TILE] = N_("From the tile"),
        [FH_ORIGIN_CLASS] = N_("The class’s default"),
    };
    g_autofree FhLineage *lineages = g_new(FhLineage, walk->nodes->len);
    const FhLineage *model = NULL;
    gboolean in_all = TRUE, only_offered = TRUE;
    for (guint i = 0; i < walk->nodes->len; i++) {
        lineages[i] = fh_lineage_step(&parents[i], walk->subject, name);
        model = model || !lineages[i].count ? model : &lineages[i];
        in_all &= lineages[i].count > 0;
        only_offered &= !lineages[i].count || lineages[i].from[0].origin == FH_ORIGIN_PLAY;
    }
    if (!model || (only_offered && !in_all))
        return NULL;
    const FhNode *property = fh_lineage_node(model);
    g_autofree char *key = fh_property_key(parent, name);
    FhFormField *field =
        fh_fields_add(walk->fields, kind_for(fh_property_type(property)), key, name);
    walk->room--;
    g_autoptr(GStrvBuilder) path = g_strv_builder_new();
    g_strv_builder_addv(path, (const char **)parent->path);
    g_strv_builder_add(path, name);
    field->path = g_strv_builder_end(path);
    field->depth = (int)g_strv_length(parent->path);
    field->type = g_strdup(fh_property_type(property));
    field->property_type = g_strdup(fh_node_get(property, "propertytype"));
    field->is_item = property->tag == FH_TAG_ITEM;
    field->folder = g_intern_string(fh_subject_document(walk->subject)->base);
    read_values(walk, field, lineages);

    const char *hint =
        field->depth ? NULL : fh_play_property_hint(&parents[model - lineages], name);
    FhOrigin origin = model->from[0].origin;
    gboolean names_origin = field->inherited && origin != FH_ORIGIN_PLAY;
    field->tooltip = g_strdup(names_origin ? _(origins[origin]) : hint);
    refine(walk, field, hint != NULL);
    if (field->kind == FH_FIELD_GROUP && (!field->inherited || field->depth < DEEPEST_DEFAULT))
        describe_parts(walk, field, lineages);
    return field;
}

static gboolean has_room(Walk *walk)
{
    walk->cut_short |= walk->room == 0;
    return walk->room > 0;
}

static void describe_items(Walk *walk, FhFormField *list, const FhLineage *lineages)
{
    FhFormField *before = NULL;
    for (guint place = 0; has_room(walk); place++) {
        FhFormField *item = describe(walk, list, lineages, fh_number_text(place).text);
        if (!item)
            break;
        g_free(item->label);
        item->label = g_strdup_printf(_("Item %u"), place + 1);
        item->commands |= FH_CAN_REMOVE | FH_CAN_REDEFINE | (before ? FH_CAN_RAISE : 0);
        if (before)
            before->commands |= FH_CAN_LOWER;
        before = item;
    }
}

static int compare_names(gconstpointer a, gconstpointer b)
{
    int order = g_ascii_strcasecmp(a, b);
    return order ? order : strcmp(a, b);
}

static void describe_parts(Walk *walk, FhFormField *parent, const FhLineage *lineages)
{
    if (g_strcmp0(parent->type, "list") == 0) {
        describe_items(walk, parent, lineages);
        return;
    }
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < walk->nodes->len; i++) {
        FhLineage holders = fh_lineage_holders(&lineages[i], walk->subject);
        for (int n = 0; n < holders.count; n++)
            FH_FOR_PROPERTIES (property, holders.from[n].node)
                g_hash_table_add(names, (gpointer)fh_node_string(property, "name", ""));
    }
    g_autoptr(GList) sorted = g_list_sort(g_hash_table_get_keys(names), compare_names);
    for (const GList *name = sorted; name && has_room(walk); name = name->next)
        describe(walk, parent, lineages, name->data);
}

gboolean fh_properties_describe(GPtrArray *fields, FhSubject *subject, guint limit)
{
    const GPtrArray *nodes = fh_subject_nodes(subject);
    if (nodes->len == 0 ||
        fh_tag_child_rank(((const FhNode *)nodes->pdata[0])->tag, FH_TAG_PROPERTIES) < 0)
        return TRUE;
    g_autoptr(FhSetup) setup = fh_setup_read(fh_editor_map(fh_subject_editor(subject)), NULL);
    Walk walk = {fields, subject, nodes, setup->roles, limit, FALSE};
    g_autofree FhLineage *lineages = g_new(FhLineage, nodes->len);
    for (guint i = 0; i < nodes->len; i++)
        lineages[i] = fh_lineage_of(subject, setup->roles, nodes->pdata[i]);
    FhFormField *heading =
        fh_fields_add(fields, FH_FIELD_HEADING, "properties", _("Custom Properties"));
    heading->path = g_new0(char *, 1);
    heading->commands = FH_CAN_ADD;
    describe_parts(&walk, heading, lineages);
    return !walk.cut_short;
}
