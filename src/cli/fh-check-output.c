#include "fh-check-output.h"

#include <glib/gi18n.h>
#include <json.h>
#include <math.h>

static void add_number(json_object *owner, const char *key, gint64 number)
{
    json_object_object_add(owner, key, json_object_new_int64(number));
}

static void add_word(json_object *owner, const char *key, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    json_object_object_add(owner, key, json_object_new_string(valid));
}

static json_object *add_list(json_object *owner, const char *key)
{
    json_object *list = json_object_new_array();
    json_object_object_add(owner, key, list);
    return list;
}

static json_object *add_entry(json_object *list)
{
    json_object *entry = json_object_new_object();
    json_object_array_add(list, entry);
    return entry;
}

static void add_place(json_object *owner, int32_t x, int32_t y)
{
    add_number(owner, "x", x);
    add_number(owner, "y", y);
}

static gboolean has_approach(const FhTarget *target)
{
    return target->status != FH_TARGET_REACHED && target->nearest.width;
}

static void add_target(json_object *list, const FhTarget *target)
{
    json_object *entry = add_entry(list);
    if (target->entity != FH_NO_ENTITY && (target->id || target->kind == FH_CLASS_GOAL))
        add_number(entry, "id", target->id);
    else
        add_place(entry, target->box.x, target->box.y);
    if (target->entity == FH_NO_ENTITY) {
        add_number(entry, "column", target->cell.x);
        add_number(entry, "row", target->cell.y);
    }
    add_word(entry, "class", fh_class_name(target->kind));
    add_word(entry, "status", fh_target_status_name(target->status));
    if (target->status == FH_TARGET_REACHED)
        add_number(entry, "ticks", target->ticks);
    if (has_approach(target)) {
        json_object *nearest = json_object_new_object();
        add_place(nearest, target->nearest.x, target->nearest.y);
        add_number(nearest, "distance", fh_target_shortfall(target));
        json_object_object_add(entry, "nearest", nearest);
    }
}

static void add_mistakes(json_object *list, const GArray *findings)
{
    for (guint i = 0; i < findings->len; i++) {
        const FhFinding *finding = &g_array_index(findings, FhFinding, i);
        if (finding->kind != FH_FINDING_MISTAKE)
            continue;
        json_object *entry = add_entry(list);
        if (finding->object_id)
            add_number(entry, "id", finding->object_id);
        add_word(entry, "text", finding->text);
    }
}

void fh_checked_print_json(const FhChecked *checked)
{
    const FhReport *report = checked->report;
    json_object *root = json_object_new_object();
    add_word(root, "map", checked->path);
    add_word(root, "verdict", fh_verdict_name(fh_findings_verdict(checked->findings, report)));
    json_object *list = add_list(root, "targets");
    for (guint i = 0; i < report->targets->len; i++)
        add_target(list, fh_report_target(report, i));

    list = add_list(root, "traps");
    for (guint i = 0; i < report->traps->len; i++) {
        FhBox box = g_array_index(report->traps, FhTrap, i).box;
        json_object *entry = add_entry(list);
        add_place(entry, box.x, box.y);
        add_number(entry, "width", box.width);
        add_number(entry, "height", box.height);
    }
    list = add_list(root, "jumps");
    for (guint i = 0; i < report->jumps->len; i++) {
        FhJump jump = g_array_index(report->jumps, FhJump, i);
        json_object *entry = add_entry(list);
        add_number(entry, "tick", jump.tick);
        add_place(entry, jump.from.x, jump.from.y);
        add_number(entry, "slack", jump.slack);
    }
    add_mistakes(add_list(root, "mistakes"), checked->findings);
    add_number(root, "milliseconds", (gint64)ceil(checked->seconds * 1000));
    g_print("%s\n", json_object_to_json_string_ext(root, JSON_C_TO_STRING_PLAIN |
                                                             JSON_C_TO_STRING_NOSLASHESCAPE));
    json_object_put(root);
}

void fh_checked_print(const FhChecked *checked)
{
    const FhReport *report = checked->report;
    g_print("%s: ", checked->path);
    if (report->finish >= 0) {
        guint ticks = fh_report_target(report, (guint)report->finish)->ticks;
        g_print(ngettext("Can be finished, by a route of %u tick (checked in %.2f s)\n",
                         "Can be finished, by a route of %u ticks (checked in %.2f s)\n", ticks),
                ticks, checked->seconds);
    } else {
        /* Translators: a verdict, such as "No route found". */
        g_print(_("%s (checked in %.2f s)\n"), fh_finish_text(report), checked->seconds);
    }

    gboolean unfinished = report->traps_undecided;
    for (guint i = 0; i < checked->findings->len; i++) {
        const FhFinding *finding = &g_array_index(checked->findings, FhFinding, i);
        unfinished |= finding->kind == FH_FINDING_UNDECIDED;
        g_print("  %s\n", finding->text);
    }
    if (report->traps_undecided)
        g_print("  %s\n", _("The search for traps did not finish."));
    if (unfinished && checked->timed_out)
        g_print("  %s\n", _("Give the check more time with --time-limit."));
}
