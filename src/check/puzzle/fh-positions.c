#include "fh-positions.h"

#include <string.h>

enum {
    PAGE_POSITIONS = 256
};

typedef struct {
    guint32 hash, number;
} Slot;

struct FhPositions {
    gsize key_size, stride;
    GPtrArray *pages;
    guint32 count;
    Slot *slots;
    gsize slot_count; /* a power of two */
};

FhPositions *fh_positions_new(gsize key_size)
{
    FhPositions *positions = g_new0(FhPositions, 1);
    positions->key_size = key_size;
    positions->stride = (sizeof(FhPosition) + positions->key_size + 3) / 4 * 4;
    positions->pages = g_ptr_array_new_with_free_func(g_free);
    positions->slot_count = 1024;
    positions->slots = g_new0(Slot, positions->slot_count);
    return positions;
}

void fh_positions_free(FhPositions *positions)
{
    g_ptr_array_unref(positions->pages);
    g_free(positions->slots);
    g_free(positions);
}

gsize fh_positions_bytes(const FhPositions *positions)
{
    /* Three times the slots, for the moment at which they double. */
    return positions->count * (positions->stride + 2 * sizeof(guint64)) +
           3 * positions->slot_count * sizeof(Slot);
}

FhPosition *fh_positions_at(const FhPositions *positions, guint32 number)
{
    guint8 *page = positions->pages->pdata[(number - 1) / PAGE_POSITIONS];
    return (FhPosition *)(gpointer)(page + (number - 1) % PAGE_POSITIONS * positions->stride);
}

static void double_slots(FhPositions *positions)
{
    gsize count = 2 * positions->slot_count;
    Slot *slots = g_new0(Slot, count);
    for (gsize i = 0; i < positions->slot_count; i++) {
        if (!positions->slots[i].number)
            continue;
        gsize place = positions->slots[i].hash & (count - 1);
        while (slots[place].number)
            place = (place + 1) & (count - 1);
        slots[place] = positions->slots[i];
    }
    g_free(positions->slots);
    positions->slots = slots;
    positions->slot_count = count;
}

guint32 fh_positions_intern(FhPositions *positions, const void *key, gboolean *is_new)
{
    guint64 mixed = 0;
    for (gsize i = 0; i < positions->key_size; i += sizeof(guint16)) {
        guint16 word;
        memcpy(&word, (const char *)key + i, sizeof word);
        mixed = (mixed + word) * 0x9e3779b97f4a7c15U;
    }
    guint32 hash = (guint32)(mixed >> 32);

    gsize place = hash & (positions->slot_count - 1);
    *is_new = FALSE;
    for (; positions->slots[place].number; place = (place + 1) & (positions->slot_count - 1)) {
        Slot slot = positions->slots[place];
        if (slot.hash == hash &&
            memcmp(fh_positions_at(positions, slot.number)->key, key, positions->key_size) == 0)
            return slot.number;
    }

    if (positions->count % PAGE_POSITIONS == 0)
        g_ptr_array_add(positions->pages, g_malloc0_n(PAGE_POSITIONS, positions->stride));
    *is_new = TRUE;
    positions->slots[place] = (Slot){hash, ++positions->count};
    memcpy(fh_positions_at(positions, positions->count)->key, key, positions->key_size);
    if (positions->count > positions->slot_count / 4 * 3)
        double_slots(positions);
    return positions->count;
}

struct FhAgenda {
    GArray **heaps; /* of cost << 32 | number */
    int group_count, turn;
    guint size;
};

FhAgenda *fh_agenda_new(int group_count)
{
    FhAgenda *agenda = g_new0(FhAgenda, 1);
    agenda->heaps = g_new(GArray *, group_count);
    agenda->group_count = group_count;
    for (int i = 0; i < group_count; i++)
        agenda->heaps[i] = g_array_new(FALSE, FALSE, sizeof(guint64));
    return agenda;
}

void fh_agenda_free(FhAgenda *agenda)
{
    if (!agenda)
        return;
    for (int i = 0; i < agenda->group_count; i++)
        g_array_unref(agenda->heaps[i]);
    g_free(agenda->heaps);
    g_free(agenda);
}

void fh_agenda_add(FhAgenda *agenda, int group, int cost, guint32 number)
{
    guint64 entry = (guint64)cost << 32 | number;
    GArray *heap = g_array_append_val(agenda->heaps[group], entry);
    guint64 *entries = (guint64 *)(gpointer)heap->data;
    guint place = heap->len - 1;
    for (; place > 0 && entries[(place - 1) / 2] > entry; place = (place - 1) / 2)
        entries[place] = entries[(place - 1) / 2];
    entries[place] = entry;
    agenda->size++;
}

guint32 fh_agenda_take(FhAgenda *agenda)
{
    if (agenda->size == 0)
        return FH_NO_POSITION;
    do
        agenda->turn = (agenda->turn + 1) % agenda->group_count;
    while (agenda->heaps[agenda->turn]->len == 0);

    GArray *heap = agenda->heaps[agenda->turn];
    guint64 *entries = (guint64 *)(gpointer)heap->data;
    guint64 least = entries[0], last = entries[heap->len - 1];
    guint place = 0, count = heap->len - 1;
    for (guint child = 1; child < count; place = child, child = 2 * child + 1) {
        child += child + 1 < count && entries[child + 1] < entries[child];
        if (entries[child] >= last)
            break;
        entries[place] = entries[child];
    }
    entries[place] = last;
    g_array_set_size(heap, count);
    agenda->size--;
    return (guint32)least;
}
