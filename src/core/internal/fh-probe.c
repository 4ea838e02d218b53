#include "fh-probe.h"

static void add_cells(FhProbe *probe, const FhWorld *world, FhBox area)
{
    FhVec first = fh_cell_of(world, area.x, area.y);
    FhVec last = fh_cell_of(world, fh_box_right(area) - 1, fh_box_bottom(area) - 1);
    for (int32_t row = first.y; row <= last.y; row++) {
        for (int32_t column = first.x; column <= last.x; column++) {
            if (probe->cell_count == FH_PROBE_CELLS)
                return;
            probe->cells[probe->cell_count++] = (FhVec){column, row};
        }
    }
}

static void add_node(FhProbe *probe, FhProbeNode node, FhVec at)
{
    node.at = at;
    if (probe->node_count < FH_PROBE_NODES)
        probe->nodes[probe->node_count++] = node;
}

/* Sweeps each cell's stretch of the edge by itself, to show what each node allows. */
void fh_probe_record(const FhActor *actor, FhDirection direction, int32_t distance)
{
    FhActor trial = *actor;
    const FhWorld *world = actor->scene->world;
    FhProbe *probe = actor->scene->probe;
    FhBox edge = fh_box_edge(actor->box, direction);
    FhVec start = {edge.x, edge.y}, end = {fh_box_right(edge) - 1, fh_box_bottom(edge) - 1};
    FhVec first = fh_cell_of(world, start.x, start.y), last = fh_cell_of(world, end.x, end.y);
    int32_t tested = fh_min(distance, fh_actor_sweep(&trial, direction, distance) + 1);

    for (int32_t row = first.y; row <= last.y; row++) {
        for (int32_t column = first.x; column <= last.x; column++) {
            FhBox stretch = fh_box_clipped(edge, fh_cell_box(world, (FhVec){column, row}));
            FhProbeNode node = {.direction = direction, .wanted = distance};
            node.allowed = fh_actor_sweep_from(&trial, stretch, direction, distance);

            bool is_first = column == first.x && row == first.y;
            bool is_last = column == last.x && row == last.y;
            if (is_first)
                add_node(probe, node, start);
            if (is_last)
                add_node(probe, node, end);
            if (!is_first && !is_last)
                add_node(probe, node, fh_box_centre(stretch));
            add_cells(probe, world, fh_box_ahead(stretch, direction, tested));
        }
    }
}

void fh_probe_record_contact(const FhActor *actor, FhDirection direction)
{
    FhProbe *probe = actor->scene->probe;
    if (probe->contact_count < FH_PROBE_CONTACTS)
        probe->contacts[probe->contact_count++] =
            (FhProbeContact){fh_box_ahead(actor->box, direction, 1), direction};
}
