#include "checking.h"

static void replay(const Game *game, const FhReport *report, const FhTarget *target)
{
    g_autoptr(GByteArray) inputs = fh_route_inputs(report->routes, target->route);
    g_assert_cmpuint(inputs->len, ==, target->ticks);
    FhEvents events;
    g_autofree FhState *state = fh_route_replay(&game->world, &game->rules, inputs, &events);
    if (target->status != FH_TARGET_REACHED) {
        if (target->nearest.width) {
            g_assert_cmpint(state->body.x, ==, target->nearest.x);
            g_assert_cmpint(state->body.y, ==, target->nearest.y);
        }
    } else if (fh_target_is_ending(target)) {
        g_assert_true(state->body.flags & FH_BODY_FINISHED);
    } else if (target->kind == FH_CLASS_CHECKPOINT) {
        g_assert_true(events & FH_EVENT_CHECKPOINT);
    } else {
        g_assert_true(fh_entity_pose(&game->world, &game->rules, state, target->entity).gone);
    }
}

FhReport *check_game(Game *game)
{
    game_start(game);
    FhBudget budget = {G_MAXINT64, FH_CHECK_DEFAULT_BYTES, NULL};
    FhReport *report = fh_check(&game->world, &game->rules, &budget, NULL, NULL);
    g_assert_true(!report->traps_undecided || report->traps->len);
    for (guint i = 0; i < report->targets->len; i++) {
        g_assert_cmpint(fh_report_target(report, i)->status, !=, FH_TARGET_UNDECIDED);
        replay(game, report, fh_report_target(report, i));
    }
    return report;
}

const FhTarget *target_of(const FhReport *report, FhClass kind)
{
    for (guint i = 0; i < report->targets->len; i++) {
        if (fh_report_target(report, i)->kind == kind)
            return fh_report_target(report, i);
    }
    g_assert_not_reached();
}

FhTargetStatus exit_status(Game *game)
{
    g_autoptr(FhReport) report = check_game(game);
    return target_of(report, FH_CLASS_EXIT)->status;
}
