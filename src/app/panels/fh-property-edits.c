/* Changes a property, member or item in each of the subject's nodes. */
#include "fh-lineage.h"
#include "fh-properties.h"
#include "fh-property-values.h"

typedef struct {
    FhSubject *subject;
    FhHistory *history;
    const FhProject *project;
    const GPtrArray *nodes;
    FhSetup *setup;
    char **path;
    guint length;
} Edit;

static Edit edit_start(FhSubject *subject, const FhFormField *field)
{
    FhEditor *editor = fh_subject_editor(subject);
    return (Edit){subject,
                  fh_editor_history(editor),
                  fh_subject_project(subject),
                  fh_subject_nodes_to_edit(subject),
                  fh_setup_read(fh_editor_map(editor), NULL),
                  field->path,
                  g_strv_length(field->path)};
}

static void edit_clear(Edit *edit)
{
    fh_setup_free(edit->setup);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Edit, edit_clear)

static FhLineage resolve(const Edit *edit, guint index, guint length)
{
    FhLineage lineage = fh_lineage_of(edit->subject, edit->setup->roles, edit->nodes->pdata[index]);
    for (guint i = 0; i < length; i++)
        lineage = fh_lineage_step(&lineage, edit->subject, edit->path[i]);
    return lineage;
}

static FhNode *find_own(const Edit *edit, guint index)
{
    FhLineage lineage = resolve(edit, index, edit->length);
    return fh_lineage_is_own(&lineage) ? (FhNode *)fh_lineage_node(&lineage) : NULL;
}

static FhNode *copy_into(const Edit *edit, FhNode *holder, const char *name, const FhNode *model,
                         gboolean with_parts)
{
    g_autoptr(FhNode) copy = fh_node_copy(model);
    const FhNode *original = model;
    for (FhNode *part = copy; original; part = fh_node_walk(copy, part, TRUE)) {
        if (fh_property_is(part, "file")) {
            g_autofree char *path = fh_inherited_value(edit->subject, original);
            fh_node_set(part, "value", path);
        }
        original = fh_node_walk(model, original, TRUE);
    }
    gboolean has_parts = fh_property_is(copy, "class") || fh_property_is(copy, "list");
    FhNode *property = fh_edit_property(edit->history, holder, name, fh_property_type(copy),
                                        has_parts ? NULL : fh_property_value(copy));
    fh_edit_attr(edit->history, property, "propertytype", fh_node_get(copy, "propertytype"));
    while (with_parts && copy->first_child) {
        FhNode *part = copy->first_child;
        fh_node_unlink(part);
        fh_edit_insert(edit->history, property, part, NULL);
    }
    return property;
}

/* What a node lacks altogether is modelled on the first node that has it. */
static FhLineage find_model(const Edit *edit, guint length)
{
    FhLineage lineage = {0};
    for (guint i = 0; i < edit->nodes->len && !lineage.count; i++)
        lineage = resolve(edit, i, length);
    return lineage;
}

/* NULL where the node has something else, or too short a list, on the way. */
static FhNode *make_own(const Edit *edit, guint index)
{
    FhNode *holder = edit->nodes->pdata[index];
    for (guint length = 1; length <= edit->length; length++) {
        FhLineage lineage = resolve(edit, index, length);
        if (fh_lineage_is_own(&lineage)) {
            holder = (FhNode *)fh_lineage_node(&lineage);
            continue;
        }
        gboolean inherits = lineage.count > 0;
        if (!inherits)
            lineage = find_model(edit, length);
        const FhNode *model = fh_lineage_node(&lineage);
        if (!model || model->tag == FH_TAG_ITEM || (length > 1 && !fh_property_is(holder, "class")))
            return NULL;
        gboolean with_parts = fh_property_is(model, "list") ||
                              (inherits && lineage.from[0].origin != FH_ORIGIN_CLASS);
        holder = copy_into(edit, holder, edit->path[length - 1], model, with_parts);
    }
    return holder;
}

/* `value` is in a field's spelling. */
static void define(const Edit *edit, FhNode *property, const char *type, const char *property_type,
                   const char *value)
{
    gboolean same = fh_property_is(property, type) &&
                    g_strcmp0(fh_node_get(property, "propertytype"), property_type) == 0;
    if (!same) {
        while (property->first_child)
            fh_edit_remove(edit->history, property->first_child);
        fh_edit_attr_or_default(edit->history, property, "type", type);
        fh_edit_attr(edit->history, property, "propertytype", property_type);
    }
    g_autofree char *spelt = fh_value_for_file(edit->project, type, property_type, value);
    fh_edit_property_value(edit->history, property, spelt);
}

void fh_property_write(FhSubject *subject, const FhFormField *field, const char *value)
{
    if (field->kind == FH_FIELD_CHOICE && !field->property_type && !*value) {
        fh_property_remove(subject, field);
        return;
    }
    g_auto(Edit) edit = edit_start(subject, field);
    for (guint i = 0; i < edit.nodes->len; i++) {
        FhNode *property = make_own(&edit, i);
        if (property)
            define(&edit, property, field->type, field->property_type, value);
    }
}

void fh_property_remove(FhSubject *subject, const FhFormField *field)
{
    g_auto(Edit) edit = edit_start(subject, field);
    for (guint i = 0; i < edit.nodes->len; i++) {
        FhNode *property = field->is_item ? make_own(&edit, i) : find_own(&edit, i);
        if (property && property->tag == FH_TAG_ITEM)
            fh_edit_remove(edit.history, property);
        else if (property)
            fh_edit_remove_property(edit.history, property->parent->parent,
                                    edit.path[edit.length - 1]);
    }
}

void fh_property_move_item(FhSubject *subject, const FhFormField *item, gboolean up)
{
    g_auto(Edit) edit = edit_start(subject, item);
    for (guint i = 0; i < edit.nodes->len; i++) {
        FhNode *node = make_own(&edit, i);
        if (!node || node->tag != FH_TAG_ITEM)
            continue;
        FhNode *other = up ? fh_node_previous(node) : fh_node_next_alike(node);
        while (other && other->tag != FH_TAG_ITEM)
            other = fh_node_previous(other);
        if (other)
            fh_edit_insert(edit.history, node->parent, up ? node : other, up ? other : node);
    }
}

gboolean fh_property_append(FhSubject *subject, const FhFormField *parent,
                            const FhPropertyDefinition *definition)
{
    g_auto(Edit) edit = edit_start(subject, parent);
    gboolean added = FALSE;
    for (guint i = 0; i < edit.nodes->len; i++) {
        FhNode *holder = make_own(&edit, i), *property = NULL;
        if (!holder || (parent->type && !fh_property_is(holder, parent->type)))
            continue;
        if (fh_property_is(holder, "list")) {
            property = fh_node_new(FH_TAG_ITEM);
            fh_edit_insert(edit.history, holder, property, NULL);
        } else if (!fh_property_find(holder, definition->name)) {
            property = fh_edit_property(edit.history, holder, definition->name, NULL, "");
        } else {
            continue;
        }
        define(&edit, property, definition->type, definition->property_type, "");
        if (fh_property_is(property, "string") && !*fh_property_value(property))
            fh_edit_attr(edit.history, property, "value", "");
        added = TRUE;
    }
    return added;
}

gboolean fh_property_redefine(FhSubject *subject, const FhFormField *field,
                              const FhPropertyDefinition *definition)
{
    g_auto(Edit) edit = edit_start(subject, field);
    const char *old_name = edit.path[edit.length - 1];
    gboolean retyped = !g_str_equal(field->type, definition->type) ||
                       g_strcmp0(field->property_type, definition->property_type) != 0;
    for (guint i = 0; i < edit.nodes->len; i++) {
        FhNode *property = field->is_item ? make_own(&edit, i) : find_own(&edit, i);
        if (property && !field->is_item && !g_str_equal(old_name, definition->name)) {
            FhNode *holder = property->parent->parent;
            if (fh_property_find(holder, definition->name))
                return FALSE;
            property = copy_into(&edit, holder, definition->name, property, TRUE);
            fh_edit_remove_property(edit.history, holder, old_name);
        }
        if (!property || !retyped)
            continue;
        /* An enum's number means its name to any type but a number. */
        gboolean by_name = definition->property_type || g_str_equal(definition->type, "string");
        g_autofree char *value =
            by_name && fh_property_is(property, "int")
                ? fh_value_for_field(edit.project, "int", fh_node_get(property, "propertytype"),
                                     fh_property_value(property))
                : g_strdup(fh_property_value(property));
        define(&edit, property, definition->type, definition->property_type, value);
    }
    return TRUE;
}
