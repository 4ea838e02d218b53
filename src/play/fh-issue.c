#include "fh-issue.h"

#include "fh-object.h"

static void clear_issue(gpointer issue)
{
    g_free(((FhIssue *)issue)->message);
}

GArray *fh_issues_new(void)
{
    GArray *issues = g_array_new(FALSE, FALSE, sizeof(FhIssue));
    g_array_set_clear_func(issues, clear_issue);
    return issues;
}

void fh_issues_add(GArray *issues, FhIssueKind kind, const FhNode *node, const char *format, ...)
{
    const FhDocument *document = fh_node_document(node);
    const FhObject *object = (const FhObject *)fh_node_enclosing(node, FH_TAG_OBJECT);
    gboolean in_map = object && document && fh_document_root(document)->tag == FH_TAG_MAP &&
                      !fh_node_enclosing(node, FH_TAG_TILE);
    va_list arguments;
    va_start(arguments, format);
    FhIssue issue = {
        kind, in_map ? object->id : 0,
        fh_message_at(document ? document->path : NULL, node ? node->line : 0, format, arguments)};
    va_end(arguments);
    g_array_append_val(issues, issue);
}

void fh_issues_add_all(GArray *issues, const GArray *more)
{
    for (guint i = 0; i < more->len; i++) {
        FhIssue issue = g_array_index(more, FhIssue, i);
        issue.message = g_strdup(issue.message);
        g_array_append_val(issues, issue);
    }
}

const FhIssue *fh_issues_find(const GArray *issues, FhIssueKind kind)
{
    for (guint i = 0; i < issues->len; i++)
        if (g_array_index(issues, FhIssue, i).kind == kind)
            return &g_array_index(issues, FhIssue, i);
    return NULL;
}
