/* Inserts, makes and detaches instances of templates. */
#include "fh-files.h"
#include "fh-object-edits.h"
#include "fh-plane.h"
#include "fh-tileset-edits.h"

#include <glib/gi18n.h>

const FhObject *fh_template_load(FhMap *map, const char *path, GError **error)
{
    return (FhObject *)fh_node_child(fh_load_root(map, path, FH_TAG_TEMPLATE, error),
                                     FH_TAG_OBJECT);
}

FhObject *fh_edit_insert_template(FhHistory *history, FhLayer *layer, const char *path,
                                  FhPoint position, GError **error)
{
    FhMap *map = fh_history_map(history);
    const FhObject *model = fh_template_load(map, path, error);
    if (!model)
        return NULL;
    g_autofree char *reference = fh_path_relative(map->document->base, path);
    FhNode *node = fh_node_add(NULL, FH_TAG_OBJECT, "template", reference, NULL);
    fh_node_set_number(node, "x", fh_number_tidied(position.x));
    fh_node_set_number(node, "y", fh_number_tidied(position.y));
    fh_history_begin(history, _("Insert a template"));
    /* Games that read the map expect it to name the template's tileset too. */
    fh_edit_object_map_gid(history, model);
    FhObject *object = fh_edit_add_object(history, layer, node);
    fh_history_commit(history);
    return object;
}

static gboolean is_instance_attr(const char *name)
{
    return g_strv_contains((const char *const[]){"id", "template", "x", "y", NULL}, name);
}

static void detach(FhHistory *history, FhObject *object)
{
    const FhNode *model = (const FhNode *)object->template_object;
    FhNode *node = &object->node;
    if (!model)
        return;
    guint32 gid = fh_edit_object_map_gid(history, object);
    double width = object->width, height = object->height;
    g_autofree char *name = g_strdup(fh_object_name(object));
    if (!*fh_node_class(node))
        fh_edit_class(history, node, fh_node_class(model));
    fh_edit_own_shape(history, object);
    fh_edit_inherit_properties(history, node, model);
    FH_FOR_ATTRS (attr, model)
        if (!is_instance_attr(attr.name) && !fh_node_get(node, attr.name) &&
            !g_strv_contains((const char *const[]){"type", "class", "gid", NULL}, attr.name))
            fh_edit_attr(history, node, attr.name, attr.value);
    if (gid)
        fh_edit_object_gid(history, object, gid);
    fh_edit_attr(history, node, "name", *name ? name : NULL);
    fh_edit_attr(history, node, "template", NULL);
    fh_edit_object_size(history, object, width, height);
}

void fh_edit_detach_objects(FhHistory *history, const GPtrArray *objects)
{
    fh_history_begin(history, _("Detach from templates"));
    for (guint i = 0; i < objects->len; i++)
        detach(history, objects->pdata[i]);
    fh_history_commit(history);
}

static void fill_template(FhDocument *document, const FhMap *map, const FhObject *object)
{
    FhNode *root = fh_node_add(&document->node, FH_TAG_TEMPLATE, NULL);
    FhNode *model = fh_node_copy(&object->node);
    FH_FOR_ATTRS (attr, &object->node)
        if (is_instance_attr(attr.name))
            fh_node_set(model, attr.name, NULL);
    if (object->tile) {
        g_autofree char *source =
            fh_path_relative(document->base, fh_node_document(&object->tile->tileset->node)->path);
        fh_node_add(root, FH_TAG_TILESET, "firstgid", "1", "source", source, NULL);
        fh_node_set_number(model, "gid", (object->tile->id + 1) | (object->gid & FH_GID_FLAGS));
    }
    for (FhNode *node = model; node; node = fh_node_walk(model, node, TRUE))
        if (fh_node_is_reference(node))
            fh_node_set(node, "value", "0");
    fh_node_rebase(model, map->document, document, NULL);
    fh_node_insert(root, model, NULL);
}

static gboolean holds_reference(const FhNode *top)
{
    for (const FhNode *node = top; node; node = fh_node_walk(top, node, TRUE))
        if (fh_node_is_reference(node))
            return TRUE;
    return FALSE;
}

/* References to other objects mean nothing in another map, so they stay with the instance. */
static void strip_to_instance(FhHistory *history, FhNode *node)
{
    g_autoptr(FhNode) before = fh_node_copy(node);
    FH_FOR_ATTRS (attr, before)
        if (!is_instance_attr(attr.name))
            fh_edit_attr(history, node, attr.name, NULL);
    FH_FOR_PROPERTIES (property, before)
        if (!holds_reference(property))
            fh_edit_remove_property(history, node, fh_node_string(property, "name", ""));
    FhNode *shape = fh_object_shape_node((const FhObject *)node);
    if (shape)
        fh_edit_remove(history, shape);
}

gboolean fh_edit_save_as_template(FhHistory *history, FhObject *object, const char *path,
                                  GError **error)
{
    FhMap *map = fh_history_map(history);
    if (object->template_missing || (object->gid && !object->tile))
        return fh_fail(error, FH_ERROR_USAGE, NULL, 0,
                       _("this object’s tile or template is missing; locate it first"));
    if (object->tile && fh_tileset_is_embedded(object->tile->tileset))
        return fh_fail(error, FH_ERROR_USAGE, NULL, 0,
                       _("a template cannot use the embedded tileset “%s”; extract it to a file "
                         "first"),
                       object->tile->tileset->name);
    FhDocument *document = fh_side_document_new(map, path, error);
    if (!document)
        return FALSE;
    g_autofree char *reference = fh_path_relative(map->document->base, path);
    fh_history_begin(history, _("Save as a template"));
    detach(history, object);
    fill_template(document, map, object);
    fh_map_adopt_document(map, document);
    strip_to_instance(history, &object->node);
    fh_edit_attr(history, &object->node, "template", reference);
    fh_history_commit(history);
    return TRUE;
}
