#include "fh-lineage.h"

#include <glib/gi18n.h>

static const struct {
    FhTrait trait;
    const char *name, *type;
    FhDecimal amount;
    const char *hint;
} play_properties[] = {
    {FH_TRAIT_PATROLS, "collision", "string", 0, N_("What the character meets here")},
    {FH_TRAIT_LEADS_ON, "map", "file", 0, N_("The level that comes next")},
    {FH_TRAIT_LOCKED, "lock", "string", 0,
     N_("Keys and plates open the doors that have the same lock")},
    {FH_TRAIT_PATROLS, "path", "object", 0, N_("The line that it moves along")},
    {FH_TRAIT_PATROLS, "speed", "float", FH_DEFAULT_ENTITY_SPEED, N_("Tiles a second")},
    {FH_TRAIT_THROWS, "height", "float", FH_DEFAULT_SPRING_HEIGHT,
     N_("How many tiles high it throws the character")},
};

/* An owner of the properties that play reads from things with this part. */
static const FhNode *play_defaults(FhPart part)
{
    static FhNode *owners[FH_PART_COUNT];
    if (owners[part])
        return owners[part];
    owners[part] = fh_node_new(FH_TAG_OBJECT);
    for (gsize i = 0; i < G_N_ELEMENTS(play_properties); i++) {
        FhNumberText amount = fh_number_text((double)play_properties[i].amount / FH_DECIMAL_ONE);
        if (part < FH_PART_SPAWN ? g_str_equal(play_properties[i].name, "collision")
                                 : fh_part_has(part, play_properties[i].trait))
            fh_property_add(owners[part], play_properties[i].name, play_properties[i].type,
                            play_properties[i].amount ? amount.text : "");
    }
    return owners[part];
}

const char *fh_play_property_hint(const FhLineage *owner, const char *name)
{
    int last = owner->count - 1;
    if (last < 0 || owner->from[last].origin != FH_ORIGIN_PLAY ||
        !fh_property_find(owner->from[last].node, name))
        return NULL;
    for (gsize i = 0; i < G_N_ELEMENTS(play_properties); i++) {
        if (g_str_equal(play_properties[i].name, name))
            return _(play_properties[i].hint);
    }
    return NULL;
}

static void add(FhLineage *lineage, const FhNode *node, FhOrigin origin)
{
    if (!node || lineage->count == FH_MAX_ANCESTORS)
        return;
    lineage->from[lineage->count].node = node;
    lineage->from[lineage->count++].origin = origin;
}

static void add_class(FhLineage *lineage, const FhSubject *subject, const char *name)
{
    const FhProjectClass *class = fh_project_class(fh_subject_project(subject), name);
    add(lineage, class ? class->defaults : NULL, FH_ORIGIN_CLASS);
}

FhLineage fh_lineage_of(const FhSubject *subject, const FhRoles *roles, const FhNode *owner)
{
    FhLineage lineage = {0};
    add(&lineage, owner, FH_ORIGIN_OWN);
    if (owner->tag == FH_TAG_OBJECT) {
        const FhObject *object = (const FhObject *)owner;
        gboolean is_tile_shape = fh_node_enclosing(owner, FH_TAG_TILE) != NULL;
        FhPart part = is_tile_shape ? FH_PART_NONE : fh_roles_object(roles, object).part;
        add(&lineage, (const FhNode *)object->template_object, FH_ORIGIN_TEMPLATE);
        add(&lineage, object->tile ? object->tile->node : NULL, FH_ORIGIN_TILE);
        add_class(&lineage, subject, fh_object_class(object));
        add(&lineage, play_defaults(part), FH_ORIGIN_PLAY);
        return lineage;
    }
    add_class(&lineage, subject, fh_node_class(owner));
    if (owner->tag == FH_TAG_TILE ||
        (fh_tag_is_layer(owner->tag) && owner->tag != FH_TAG_IMAGE_LAYER))
        add(&lineage, play_defaults(FH_PART_NONE), FH_ORIGIN_PLAY);
    return lineage;
}

gboolean fh_property_is(const FhNode *property, const char *type)
{
    return property && (property->tag == FH_TAG_PROPERTY || property->tag == FH_TAG_ITEM) &&
           g_str_equal(fh_property_type(property), type);
}

const FhNode *fh_lineage_node(const FhLineage *lineage)
{
    return lineage->count ? lineage->from[0].node : NULL;
}

gboolean fh_lineage_is_own(const FhLineage *lineage)
{
    return lineage->count && lineage->from[0].origin == FH_ORIGIN_OWN;
}

FhLineage fh_lineage_holders(const FhLineage *lineage, const FhSubject *subject)
{
    const FhNode *value = fh_lineage_node(lineage);
    if (!fh_property_is(value, "class"))
        return *lineage;
    /* A value replaces its template's or tile's whole; only class defaults show through. */
    FhLineage holders = {0};
    for (int i = 0; i < lineage->count; i++) {
        if (i == 0 || lineage->from[i].origin == FH_ORIGIN_CLASS)
            add(&holders, lineage->from[i].node, lineage->from[i].origin);
    }
    add_class(&holders, subject, fh_node_get(value, "propertytype"));
    return holders;
}

FhLineage fh_lineage_step(const FhLineage *lineage, const FhSubject *subject, const char *name)
{
    FhLineage next = {0};
    const FhNode *parent = fh_lineage_node(lineage);
    if (fh_property_is(parent, "list")) {
        const FhNode *item = fh_node_child(parent, FH_TAG_ITEM);
        for (guint64 place = g_ascii_strtoull(name, NULL, 10); item && place > 0; place--)
            item = fh_node_next_alike(item);
        add(&next, item, lineage->from[0].origin);
    } else {
        FhLineage holders = fh_lineage_holders(lineage, subject);
        for (int i = 0; i < holders.count; i++)
            add(&next, fh_property_find(holders.from[i].node, name), holders.from[i].origin);
    }
    return next;
}

char *fh_inherited_value(FhSubject *subject, const FhNode *property)
{
    const char *value = fh_property_value(property);
    const FhProject *project = fh_subject_project(subject);
    const FhDocument *document = fh_node_document(property);
    if (!fh_property_is(property, "file") || !(document || project))
        return g_strdup(value);
    g_autoptr(FhDocument) of_project =
        document ? NULL : fh_document_new(project->path, FH_SYNTAX_JSON);
    return fh_document_reference(document ? document : of_project, value,
                                 fh_subject_document(subject)->base);
}
