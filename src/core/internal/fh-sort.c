#include "fh-sort.h"

static void sift_down(int32_t *heap, size_t at, size_t count, FhBefore before, const void *context)
{
    int32_t item = heap[at];
    for (size_t child; (child = 2 * at + 1) < count; at = child) {
        if (child + 1 < count && before(context, heap[child], heap[child + 1]))
            child++;
        if (!before(context, item, heap[child]))
            break;
        heap[at] = heap[child];
    }
    heap[at] = item;
}

void fh_sort_indices(int32_t *items, size_t count, FhBefore before, const void *context)
{
    size_t in_order = 1;
    while (in_order < count && before(context, items[in_order - 1], items[in_order]))
        in_order++;
    if (in_order >= count)
        return;

    for (size_t at = count / 2; at-- > 0;)
        sift_down(items, at, count, before, context);
    while (count-- > 1) {
        int32_t last = items[count];
        items[count] = items[0];
        items[0] = last;
        sift_down(items, 0, count, before, context);
    }
}
