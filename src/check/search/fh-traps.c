#include "fh-traps.h"

enum {
    /* One trap settles the verdict. Blocks can make thousands more, so those get only this much
     * work, and as much again as all that came before. */
    STEPS_FOR_MORE_TRAPS = 500000,
};

/* Leaves the place's fate unknown if it has to stop. */
static void try_to_escape(FhGround ground, const FhSearchNode *node, const FhReport *targets,
                          guint64 stop_at)
{
    static const gboolean never = FALSE;
    g_autoptr(FhSearch) search = fh_search_new(ground, &node->state, NULL);
    for (guint i = 0; i < targets->targets->len; i++) {
        const FhTarget *target = fh_report_target(targets, i);
        if (target->kind == FH_CLASS_EXIT)
            fh_prospects_add_target(fh_search_prospects(search), target->box, &never);
    }
    if (!fh_search_run(search, FH_GRAIN_WIDE, stop_at) ||
        fh_place_at(ground.places, node->place)->fate == FH_FATE_FREE)
        return;
    for (guint32 i = 0; i < fh_search_node_count(search); i++)
        fh_place_at(ground.places, fh_search_node(search, i)->place)->fate = FH_FATE_TRAPPED;
}

/* Joins it with all that it touches, and with all that the larger box then touches. */
static void add_trap(GArray *traps, FhFoundTrap trap)
{
    for (guint i = traps->len; i-- > 0;) {
        FhFoundTrap other = g_array_index(traps, FhFoundTrap, i);
        if (!fh_boxes_overlap(fh_box_grown(trap.box, 1, 1), other.box))
            continue;
        gboolean grows = !fh_box_holds(other.box, trap.box);
        trap = (FhFoundTrap){fh_box_union(trap.box, other.box), MIN(trap.node, other.node)};
        g_array_remove_index(traps, i);
        i = grows ? traps->len : 0;
    }
    g_array_append_val(traps, trap);
}

static int earliest_first(gconstpointer a, gconstpointer b)
{
    return ((const FhFoundTrap *)a)->node < ((const FhFoundTrap *)b)->node ? -1 : 1;
}

gboolean fh_traps_find(FhGround ground, const FhSearch *first, const FhReport *targets,
                       GArray *traps)
{
    guint32 count = ground.places->list.count;
    guint64 stop_at = G_MAXUINT64;
    gboolean finished = !ground.course->spent;
    /* The start, which settles all if it is trapped; then backwards, since later places tend to be
     * nearer to the end, and free the earlier ones. */
    for (guint32 i = 0; i < count && finished; i++) {
        const FhPlace *place = fh_place_at(ground.places, i ? count - i : 0);
        if (place->fate != FH_FATE_UNKNOWN || place->node == FH_NONE)
            continue;
        try_to_escape(ground, fh_search_node(first, place->node), targets, stop_at);
        finished = place->fate != FH_FATE_UNKNOWN;
        if (place->fate == FH_FATE_TRAPPED && stop_at == G_MAXUINT64 &&
            ground.course->of_class[FH_CLASS_BLOCK]->len)
            stop_at = 2 * ground.course->steps + STEPS_FOR_MORE_TRAPS;
    }
    for (guint32 i = 0; i < count && !fh_course_is_cancelled(ground.course); i++) {
        const FhPlace *place = fh_place_at(ground.places, i);
        if (place->fate == FH_FATE_TRAPPED && place->node != FH_NONE)
            add_trap(traps, (FhFoundTrap){place->box, place->node});
    }
    g_array_sort(traps, earliest_first);
    return finished;
}
