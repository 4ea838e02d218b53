#include "fh-layer-tree.h"

struct _FhLayerItem {
    GObject parent;
    FhLayer *layer;
    GListStore *children; /* of a group */
};

struct FhLayerTree {
    FhMap *map;
    GHashTable *items; /* by layer */
    GListStore *top;
    GtkTreeListModel *rows;
};

G_DEFINE_FINAL_TYPE(FhLayerItem, fh_layer_item, G_TYPE_OBJECT)

static guint changed_signal;

static void finalize(GObject *object)
{
    g_clear_object(&FH_LAYER_ITEM(object)->children);
    G_OBJECT_CLASS(fh_layer_item_parent_class)->finalize(object);
}

static void fh_layer_item_class_init(FhLayerItemClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    changed_signal = g_signal_new("changed", FH_TYPE_LAYER_ITEM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void fh_layer_item_init(FhLayerItem *item)
{
}

FhLayer *fh_layer_item_layer(FhLayerItem *item)
{
    return item->layer;
}

static void retire(gpointer item)
{
    FH_LAYER_ITEM(item)->layer = NULL;
    g_object_unref(item);
}

static FhLayerItem *item_for(FhLayerTree *tree, FhLayer *layer)
{
    FhLayerItem *item = g_hash_table_lookup(tree->items, layer);
    if (!item) {
        item = g_object_new(FH_TYPE_LAYER_ITEM, NULL);
        item->layer = layer;
        if (layer->node.tag == FH_TAG_GROUP)
            item->children = g_list_store_new(FH_TYPE_LAYER_ITEM);
        g_hash_table_insert(tree->items, layer, item);
    }
    return item;
}

static gboolean holds(GListStore *store, guint position, gpointer item)
{
    g_autoptr(GObject) held = g_list_model_get_item(G_LIST_MODEL(store), position);
    return held == item;
}

/* Only the rows between the first and the last difference are replaced. */
static void update_store(FhLayerTree *tree, GListStore *store, const FhNode *parent)
{
    g_autoptr(GPtrArray) wanted = g_ptr_array_new();
    for (FhNode *node = fh_node_last_child(parent); node; node = fh_node_previous(node)) {
        if (!fh_tag_is_layer(node->tag))
            continue;
        FhLayerItem *item = item_for(tree, (FhLayer *)node);
        if (item->children)
            update_store(tree, item->children, node);
        g_ptr_array_add(wanted, item);
        g_signal_emit(item, changed_signal, 0);
    }
    guint first = 0, old_end = g_list_model_get_n_items(G_LIST_MODEL(store)), end = wanted->len;
    while (first < MIN(old_end, end) && holds(store, first, wanted->pdata[first]))
        first++;
    for (; first < MIN(old_end, end) && holds(store, old_end - 1, wanted->pdata[end - 1]); end--)
        old_end--;
    if (first < MAX(old_end, end))
        g_list_store_splice(store, first, old_end - first,
                            first < end ? wanted->pdata + first : NULL, end - first);
}

void fh_layer_tree_update(FhLayerTree *tree)
{
    update_store(tree, tree->top, tree->map->root);
}

static void on_change(const FhChange *change, gpointer data)
{
    FhLayerTree *tree = data;
    if (change->kind != FH_CHANGE_LAYERS || !change->done || fh_node_is_linked(change->subject))
        return;
    g_hash_table_remove(tree->items, change->subject);
    FH_FOR_LAYERS (layer, change->subject)
        g_hash_table_remove(tree->items, layer);
}

static GListModel *children_of(gpointer item, gpointer unused)
{
    GListStore *children = FH_LAYER_ITEM(item)->children;
    return children ? G_LIST_MODEL(g_object_ref(children)) : NULL;
}

FhLayerTree *fh_layer_tree_new(FhMap *map)
{
    FhLayerTree *tree = g_new0(FhLayerTree, 1);
    tree->map = map;
    tree->items = g_hash_table_new_full(NULL, NULL, NULL, retire);
    tree->top = g_list_store_new(FH_TYPE_LAYER_ITEM);
    fh_layer_tree_update(tree);
    tree->rows =
        gtk_tree_list_model_new(G_LIST_MODEL(tree->top), FALSE, TRUE, children_of, NULL, NULL);
    fh_map_watch(map, on_change, tree);
    return tree;
}

void fh_layer_tree_free(FhLayerTree *tree)
{
    fh_map_unwatch(tree->map, on_change, tree);
    g_hash_table_unref(tree->items);
    g_object_unref(tree->rows);
    g_free(tree);
}

GListModel *fh_layer_tree_rows(FhLayerTree *tree)
{
    return G_LIST_MODEL(tree->rows);
}

FhLayer *fh_layer_tree_layer_at(FhLayerTree *tree, guint position)
{
    g_autoptr(GtkTreeListRow) row = gtk_tree_list_model_get_row(tree->rows, position);
    g_autoptr(FhLayerItem) item = row ? gtk_tree_list_row_get_item(row) : NULL;
    return item ? item->layer : NULL;
}

static GtkTreeListRow *exposed_row(FhLayerTree *tree, const FhNode *node)
{
    FhLayerItem *item = g_hash_table_lookup(tree->items, node);
    guint place = 0;
    if (!item)
        return NULL;
    if (node->parent == tree->map->root)
        return g_list_store_find(tree->top, item, &place)
                   ? gtk_tree_list_model_get_child_row(tree->rows, place)
                   : NULL;
    g_autoptr(GtkTreeListRow) group = exposed_row(tree, node->parent);
    if (!group ||
        !g_list_store_find(item_for(tree, (FhLayer *)node->parent)->children, item, &place))
        return NULL;
    gtk_tree_list_row_set_expanded(group, TRUE);
    return gtk_tree_list_row_get_child_row(group, place);
}

guint fh_layer_tree_expose(FhLayerTree *tree, const FhLayer *layer)
{
    g_autoptr(GtkTreeListRow) row = exposed_row(tree, (const FhNode *)layer);
    return row ? gtk_tree_list_row_get_position(row) : GTK_INVALID_LIST_POSITION;
}
