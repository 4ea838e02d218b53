#include "fh-findings.h"

#include "fh-boxes.h"
#include "fh-inputs.h"

#include <glib/gi18n.h>
#include <math.h>

static void clear_finding(gpointer finding)
{
    g_free(((FhFinding *)finding)->text);
}

GArray *fh_findings_new(void)
{
    GArray *findings = g_array_new(FALSE, FALSE, sizeof(FhFinding));
    g_array_set_clear_func(findings, clear_finding);
    return findings;
}

static FhVec center_cell(const FhLevel *level, FhBox box)
{
    return fh_world_cell_of(&level->world, box.x + box.width / 2, box.y + box.height / 2);
}

static char *name_target(const FhLevel *level, const FhTarget *target)
{
    FhVec cell = center_cell(level, target->box);
    switch (target->kind) {
    case FH_CLASS_GOAL:
        return g_strdup(_("The goals"));
    case FH_CLASS_EXIT:
        return g_strdup_printf(_("The exit at %d, %d"), cell.x, cell.y);
    case FH_CLASS_KEY:
        return g_strdup_printf(_("The key at %d, %d"), cell.x, cell.y);
    case FH_CLASS_CHECKPOINT:
        return g_strdup_printf(_("The checkpoint at %d, %d"), cell.x, cell.y);
    default:
        return g_strdup_printf(_("The pickup at %d, %d"), cell.x, cell.y);
    }
}

static const char *describe_status(const FhTarget *target)
{
    if (target->status == FH_TARGET_UNDECIDED)
        return _("the check ran out of time or memory.");
    if (target->status == FH_TARGET_NOT_FOUND)
        return _("no route was found.");
    return target->kind == FH_CLASS_GOAL ? _("they cannot all be filled.")
                                         : _("it cannot be reached.");
}

int fh_target_shortfall(const FhTarget *target)
{
    FhVec gap = fh_box_gap(target->nearest, target->box);
    return (int)ceil(hypot(gap.x, gap.y));
}

static void add_target(GArray *findings, const FhLevel *level, const FhTarget *target)
{
    g_autofree char *name = name_target(level, target);
    GString *text = g_string_new(NULL);
    /* Translators: "The exit at 3, 4" and "no route was found." */
    g_string_printf(text, _("%s: %s"), name, describe_status(target));
    if (target->nearest.width) {
        int pixels = fh_target_shortfall(target);
        g_string_append_c(text, ' ');
        g_string_append_printf(text,
                               ngettext("The body came within %d pixel.",
                                        "The body came within %d pixels.", (gulong)pixels),
                               pixels);
    }
    FhFinding finding = {
        target->status == FH_TARGET_UNDECIDED ? FH_FINDING_UNDECIDED : FH_FINDING_UNREACHED,
        g_string_free(text, FALSE),
        (int)target->id,
        target->box,
        target->nearest,
        target->route,
    };
    g_array_append_val(findings, finding);
}

static void add_trap(GArray *findings, const FhLevel *level, const FhTrap *trap)
{
    FhVec cell = center_cell(level, trap->box);
    FhFinding finding = {.kind = FH_FINDING_TRAP, .box = trap->box, .route = trap->route};
    finding.text = g_strdup_printf(
        _("A trap at %d, %d: from here the body can neither finish nor die."), cell.x, cell.y);
    g_array_append_val(findings, finding);
}

static void add_jump(GArray *findings, const FhLevel *level, const FhJump *jump, FhLegId route)
{
    FhVec cell = center_cell(level, jump->from);
    FhFinding finding = {.kind = FH_FINDING_TIGHT_JUMP, .box = jump->from, .route = route};
    finding.text =
        jump->slack == 0
            ? g_strdup_printf(_("The jump at %d, %d is frame-perfect."), cell.x, cell.y)
            : g_strdup_printf(ngettext("The jump at %d, %d has %u tick of slack.",
                                       "The jump at %d, %d has %u ticks of slack.", jump->slack),
                              cell.x, cell.y, jump->slack);
    g_array_append_val(findings, finding);
}

void fh_findings_add(GArray *findings, const FhLevel *level, const FhReport *report)
{
    if (!fh_report_has_ending(report)) {
        FhFinding finding = {.kind = FH_FINDING_MISTAKE, .route = FH_NO_LEG};
        finding.text = g_strdup(_("The level has no exit and no goal, so it cannot be finished."));
        g_array_append_val(findings, finding);
    }
    /* Exits and goals come first, as they matter most. */
    for (gboolean endings = TRUE; endings >= FALSE; endings--) {
        for (guint i = 0; i < report->targets->len; i++) {
            const FhTarget *target = fh_report_target(report, i);
            if (target->status != FH_TARGET_REACHED && fh_target_is_ending(target) == endings)
                add_target(findings, level, target);
        }
    }
    /* With no way to finish, everywhere is a trap, and saying so helps nobody. */
    for (guint i = 0; i < report->traps->len && report->finish >= 0; i++)
        add_trap(findings, level, &g_array_index(report->traps, FhTrap, i));
    for (guint i = 0; i < report->jumps->len && report->finish >= 0; i++) {
        const FhJump *jump = &g_array_index(report->jumps, FhJump, i);
        if (jump->slack <= FH_JUMP_TIGHT_SLACK)
            add_jump(findings, level, jump, fh_report_target(report, (guint)report->finish)->route);
    }
}

guint fh_findings_count(const GArray *findings)
{
    guint count = 0;
    for (guint i = 0; i < findings->len; i++)
        count += g_array_index(findings, FhFinding, i).kind < FH_FINDING_UNDECIDED;
    return count;
}

FhVerdict fh_findings_verdict(const GArray *findings, const FhReport *report)
{
    return fh_findings_count(findings) ? FH_VERDICT_FINDINGS : report->verdict;
}

const char *fh_finish_text(const FhReport *report)
{
    if (!fh_report_has_ending(report))
        return _("No exit");
    switch (fh_report_finish_status(report)) {
    case FH_TARGET_REACHED:
        return _("Can be finished");
    case FH_TARGET_UNDECIDED:
        return _("Undecided");
    default:
        return _("No route found");
    }
}

char *fh_route_text(const FhRoutes *routes, FhLegId route)
{
    g_autoptr(GByteArray) keys = fh_route_inputs(routes, route);
    g_autoptr(FhInputs) inputs = fh_inputs_new();
    for (guint i = 0; i < keys->len; i++)
        fh_inputs_add(inputs, keys->data[i], 1);
    return fh_inputs_text(inputs);
}
