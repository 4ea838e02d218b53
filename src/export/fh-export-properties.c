#include "fh-export-private.h"

static const FhProject *project_of(FhExport *job)
{
    FhExportPrivate *internal = job->internal;
    if (!internal->project_sought) {
        g_autofree char *path = fh_project_find(job->map->document->base);
        g_autoptr(GError) error = NULL;
        internal->project = path ? fh_project_read(path, &error) : NULL;
        internal->project_sought = TRUE;
        fh_output_protect(job->output, path);
        if (error)
            fh_export_lose_text(job, error->message);
    }
    return internal->project;
}

static const char *class_of(const FhNode *owner)
{
    if (owner->tag == FH_TAG_OBJECT)
        return fh_object_class((const FhObject *)owner);
    if (owner->tag == FH_TAG_PROPERTY || owner->tag == FH_TAG_ITEM)
        return fh_node_string(owner, "propertytype", "");
    return fh_node_class(owner);
}

static int compare_names(gconstpointer a, gconstpointer b)
{
    return strcmp(fh_node_string(*(FhNode *const *)a, "name", ""),
                  fh_node_string(*(FhNode *const *)b, "name", ""));
}

static void add_own(GPtrArray *properties, const FhNode *owner)
{
    FH_FOR_PROPERTIES (property, owner)
        g_ptr_array_add(properties, property);
}

GPtrArray *fh_export_properties(FhExport *job, const FhNode *owner)
{
    GPtrArray *properties = g_ptr_array_new();
    if (!owner)
        return properties;
    const char *class_name = class_of(owner);
    const FhProjectClass *type = *class_name ? fh_project_class(project_of(job), class_name) : NULL;
    add_own(properties, type ? type->defaults : NULL);
    if (owner->tag == FH_TAG_OBJECT)
        g_ptr_array_extend_and_steal(properties, fh_object_properties((const FhObject *)owner));
    else
        add_own(properties, owner);

    /* The sort is stable, so of those with one name the last is the strongest. */
    g_ptr_array_sort(properties, compare_names);
    guint kept = 0;
    for (guint i = 0; i < properties->len; i++)
        if (i + 1 == properties->len ||
            compare_names(&properties->pdata[i], &properties->pdata[i + 1]) != 0)
            properties->pdata[kept++] = properties->pdata[i];
    g_ptr_array_set_size(properties, (int)kept);
    return properties;
}

char *fh_export_property_value(FhExport *job, const FhNode *property)
{
    const char *value = fh_property_value(property);
    if (!*value || !g_str_equal(fh_property_type(property), "file"))
        return g_strdup(value);
    const FhDocument *document = fh_node_document(property);
    g_autoptr(FhDocument) project =
        document ? NULL : fh_document_new(project_of(job)->path, FH_SYNTAX_JSON);
    return fh_document_reference(document ? document : project, value, job->folder);
}
