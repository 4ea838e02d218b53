#include "fh-check-output.h"

#include "fh-boxes.h"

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

static int shortfall(const FhTarget *target)
{
    FhVec gap = fh_box_gap(target->nearest, target->box);
    return (int)ceil(hypot(gap.x, gap.y));
}

static void add_target(json_object *list, const FhTarget *target)
{
    json_object *entry = add_entry(list);
    if (target->entity == FH_NO_ENTITY)
        add_place(entry, target->cell.x, target->cell.y);
    else if (target->id || target->kind == FH_CLASS_GOAL)
        add_number(entry, "id", target->id);
    else
        add_place(entry, target->box.x, target->box.y);
    add_word(entry, "class", fh_class_name(target->kind));
    add_word(entry, "status", fh_target_status_name(target->status));
    if (target->status == FH_TARGET_REACHED)
        add_number(entry, "ticks", target->ticks);
    if (has_approach(target)) {
        json_object *nearest = json_object_new_object();
        add_place(nearest, target->nearest.x, target->nearest.y);
        add_number(nearest, "distance", shortfall(target));
        json_object_object_add(entry, "nearest", nearest);
    }
}

void fh_checked_print_json(const FhChecked *checked)
{
    const FhReport *report = checked->report;
    json_object *root = json_object_new_object();
    add_word(root, "map", checked->path);
    add_word(root, "verdict", fh_verdict_name(checked->verdict));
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
    json_object_object_add(root, "has_ending",
                           json_object_new_boolean(fh_report_has_ending(report)));
    add_number(root, "milliseconds", (gint64)ceil(checked->seconds * 1000));
    g_print("%s\n", json_object_to_json_string_ext(root, JSON_C_TO_STRING_PLAIN |
                                                             JSON_C_TO_STRING_NOSLASHESCAPE));
    json_object_put(root);
}

static char *describe_target(const FhTarget *target)
{
    if (target->kind == FH_CLASS_GOAL)
        return g_strdup(_("the goals"));
    if (target->entity == FH_NO_ENTITY)
        return g_strdup_printf(_("the exit tile in column %d, row %d"), target->cell.x,
                               target->cell.y);
    /* Translators: a class, an object's id and its place, as in “key 12 at 320,96”. */
    return g_strdup_printf(_("%s %u at %d,%d"), fh_class_name(target->kind), target->id,
                           target->box.x, target->box.y);
}

static void print_missed(const FhTarget *target)
{
    g_autofree char *name = describe_target(target);
    const char *finding = _("undecided");
    if (target->status == FH_TARGET_NOT_FOUND)
        finding = _("no route found");
    else if (target->status == FH_TARGET_IMPOSSIBLE)
        finding =
            target->kind == FH_CLASS_GOAL ? _("cannot all be filled") : _("cannot be reached");
    g_print("  %s: %s", name, finding);
    if (has_approach(target) && shortfall(target))
        g_print(ngettext("; the body came within %d pixel, at %d,%d",
                         "; the body came within %d pixels, at %d,%d", shortfall(target)),
                shortfall(target), target->nearest.x, target->nearest.y);
    g_print("\n");
}

static void print_headline(const FhChecked *checked)
{
    const FhReport *report = checked->report;
    g_print("%s: ", checked->path);
    if (report->finish >= 0) {
        guint ticks = fh_report_target(report, (guint)report->finish)->ticks;
        g_print(ngettext("can be finished, by a route of %u tick",
                         "can be finished, by a route of %u ticks", ticks),
                ticks);
    } else if (!fh_report_has_ending(report)) {
        g_print("%s", _("has no exit and no goal; add an object of class “exit”"));
    } else {
        FhTargetStatus status = fh_report_finish_status(report);
        g_print("%s", status == FH_TARGET_IMPOSSIBLE  ? _("cannot be finished")
                      : status == FH_TARGET_NOT_FOUND ? _("no route found")
                                                      : _("undecided"));
    }
    g_print(_(" (checked in %.2f s)\n"), checked->seconds);
}

static void print_tight_jumps(const FhReport *report)
{
    for (guint i = 0; i < report->jumps->len; i++) {
        FhJump jump = g_array_index(report->jumps, FhJump, i);
        if (jump.slack == 0)
            g_print(_("  the route’s jump at %d,%d is frame-perfect\n"), jump.from.x, jump.from.y);
        else if (jump.slack <= FH_JUMP_TIGHT_SLACK)
            g_print(ngettext("  the route’s jump at %d,%d has %u tick to spare\n",
                             "  the route’s jump at %d,%d has %u ticks to spare\n", jump.slack),
                    jump.from.x, jump.from.y, jump.slack);
    }
}

void fh_checked_print(const FhChecked *checked)
{
    const FhReport *report = checked->report;
    gboolean unfinished = report->traps_undecided;
    print_headline(checked);
    for (guint i = 0; i < report->targets->len; i++) {
        const FhTarget *target = fh_report_target(report, i);
        unfinished |= target->status == FH_TARGET_UNDECIDED;
        if (target->status != FH_TARGET_REACHED)
            print_missed(target);
    }
    for (guint i = 0; i < report->traps->len; i++) {
        FhBox box = g_array_index(report->traps, FhTrap, i).box;
        g_print(_("  trap at %d,%d (%d × %d): the body can get in, and can then neither finish "
                  "nor die\n"),
                box.x, box.y, box.width, box.height);
    }
    print_tight_jumps(report);
    if (unfinished)
        g_print("  %s\n", checked->timed_out
                              ? _("the search ran out of time; give it more with --time-limit")
                              : _("the level is too large for the search to finish"));
}
