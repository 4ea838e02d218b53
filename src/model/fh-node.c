#include "fh-document.h"
#include "fh-layer.h"
#include "fh-object.h"

#include <string.h>

typedef struct {
    FhNode node;
    char *name;
} Foreign;

static gsize size_of(FhTag tag)
{
    switch (tag) {
    case FH_TAG_DOCUMENT:
        return sizeof(FhDocument);
    case FH_TAG_FOREIGN:
        return sizeof(Foreign);
    case FH_TAG_TILESET:
        return sizeof(FhTileset);
    case FH_TAG_OBJECT:
        return sizeof(FhObject);
    default:
        return fh_tag_is_layer(tag) ? sizeof(FhLayer) : sizeof(FhNode);
    }
}

FhNode *fh_node_new(FhTag tag)
{
    FhNode *node = g_malloc0(size_of(tag));
    node->tag = tag;
    if (tag == FH_TAG_TILE_LAYER)
        ((FhLayer *)node)->cells = fh_cells_new();
    return node;
}

FhNode *fh_node_new_foreign(const char *name)
{
    FhNode *node = fh_node_new(FH_TAG_FOREIGN);
    ((Foreign *)node)->name = g_strdup(name);
    return node;
}

FhNode *fh_node_add(FhNode *parent, FhTag tag, ...)
{
    FhNode *node = fh_node_new(tag);
    va_list arguments;
    va_start(arguments, tag);
    for (const char *name = va_arg(arguments, const char *); name;
         name = va_arg(arguments, const char *))
        fh_node_set(node, name, va_arg(arguments, const char *));
    va_end(arguments);
    if (parent)
        fh_node_insert(parent, node, NULL);
    return node;
}

static FhNode *copy_tree(const FhNode *node, gboolean with_spelling)
{
    FhNode *copy = node->tag == FH_TAG_FOREIGN ? fh_node_new_foreign(fh_node_name(node))
                                               : fh_node_new(node->tag);
    copy->attrs = g_memdup2(node->attrs, fh_attrs_size(node->attrs));
    if (with_spelling) {
        copy->spelling = node->spelling ? g_bytes_ref(node->spelling) : NULL;
        copy->line = node->line;
    }
    if (node->tag == FH_TAG_TILE_LAYER) {
        const FhLayer *from = (const FhLayer *)node;
        FhLayer *to = (FhLayer *)copy;
        fh_cells_free(to->cells);
        to->cells = fh_cells_copy(from->cells);
        if (with_spelling && from->cells_as_read)
            to->cells_as_read = fh_cells_copy(from->cells_as_read);
    }
    FH_FOR_CHILDREN (child, node)
        fh_node_insert(copy, copy_tree(child, with_spelling), NULL);
    return copy;
}

FhNode *fh_node_copy(const FhNode *node)
{
    return copy_tree(node, FALSE);
}

FhNode *fh_node_copy_with_spelling(const FhNode *node)
{
    return copy_tree(node, TRUE);
}

void fh_node_free(FhNode *node)
{
    if (!node)
        return;
    fh_node_unlink(node);
    while (node->first_child)
        fh_node_free(node->first_child);

    if (node->tag == FH_TAG_FOREIGN) {
        g_free(((Foreign *)node)->name);
    } else if (node->tag == FH_TAG_TILESET) {
        g_free(((FhTileset *)node)->tiles);
    } else if (node->tag == FH_TAG_TILE_LAYER) {
        fh_cells_free(((FhLayer *)node)->cells);
        fh_cells_free(((FhLayer *)node)->cells_as_read);
    }
    g_clear_pointer(&node->spelling, g_bytes_unref);
    g_free(node->attrs);
    g_free(node);
}

void fh_node_insert(FhNode *parent, FhNode *node, FhNode *sibling)
{
    if (node->tag == FH_TAG_PROPERTIES && fh_tag_is_layer(parent->tag))
        ((FhLayer *)parent)->property_lists++;
    FhNode *first = parent->first_child;
    node->parent = parent;
    node->next = sibling;
    if (!first) {
        parent->first_child = node->previous_or_last = node;
        return;
    }
    FhNode *after = sibling ? sibling : first;
    node->previous_or_last = after->previous_or_last;
    after->previous_or_last = node;
    if (sibling == first)
        parent->first_child = node;
    else
        node->previous_or_last->next = node;
}

void fh_node_unlink(FhNode *node)
{
    FhNode *parent = node->parent;
    if (!parent)
        return;
    if (node->tag == FH_TAG_PROPERTIES && fh_tag_is_layer(parent->tag))
        ((FhLayer *)parent)->property_lists--;
    (node->next ? node->next : parent->first_child)->previous_or_last = node->previous_or_last;
    if (parent->first_child == node)
        parent->first_child = node->next;
    else
        node->previous_or_last->next = node->next;
    node->parent = node->next = node->previous_or_last = NULL;
}

FhNode *fh_node_place_for(const FhNode *parent, FhTag tag)
{
    int rank = fh_tag_child_rank(parent->tag, tag);
    FhNode *place = NULL;
    for (FhNode *child = fh_node_last_child(parent); child; child = fh_node_previous(child)) {
        int child_rank = fh_tag_child_rank(parent->tag, child->tag);
        if (child_rank > rank)
            place = child;
        else if (child_rank >= 0)
            break;
    }
    return place;
}

const char *fh_node_name(const FhNode *node)
{
    return node->tag == FH_TAG_FOREIGN ? ((const Foreign *)node)->name : fh_tag_name(node->tag);
}

FhNode *fh_node_previous(const FhNode *node)
{
    return node->parent && node->parent->first_child != node ? node->previous_or_last : NULL;
}

FhNode *fh_node_last_child(const FhNode *node)
{
    return node->first_child ? node->first_child->previous_or_last : NULL;
}

static FhNode *first_of_kind(FhNode *node, FhTag tag)
{
    while (node && node->tag != tag)
        node = node->next;
    return node;
}

FhNode *fh_node_next_alike(const FhNode *node)
{
    return first_of_kind(node->next, node->tag);
}

FhNode *fh_node_child(const FhNode *node, FhTag tag)
{
    if (!node || (tag == FH_TAG_PROPERTIES && fh_tag_is_layer(node->tag) &&
                  ((const FhLayer *)node)->property_lists == 0))
        return NULL;
    return first_of_kind(node->first_child, tag);
}

FhNode *fh_node_walk(const FhNode *top, const FhNode *node, gboolean descend)
{
    if (descend && node->first_child)
        return node->first_child;
    for (; node && node != top; node = node->parent) {
        if (node->next)
            return node->next;
    }
    return NULL;
}

FhNode *fh_node_enclosing(const FhNode *node, FhTag tag)
{
    while (node && node->tag != tag)
        node = node->parent;
    return (FhNode *)node;
}

FhDocument *fh_node_document(const FhNode *node)
{
    return (FhDocument *)fh_node_enclosing(node, FH_TAG_DOCUMENT);
}
