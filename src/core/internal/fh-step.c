/* The order of events in one tick. */
#include "fh-controls.h"
#include "fh-placing.h"
#include "fh-puzzle.h"
#include "fh-touch.h"
#include "fh-traffic.h"

/* The cells may have changed since the last tick, and entities have moved. */
static void look_around(FhScene *scene)
{
    FhBody *body = scene->body;
    FhActor actor = fh_actor(scene, FH_THE_BODY);
    bool stuck = !fh_actor_look_around(&actor);
    if (stuck && fh_eject(&actor)) {
        scene->events |= FH_EVENT_EJECT;
        stuck = false;
    }
    fh_body_set_flags(body, FH_BODY_STUCK, stuck);
    if (fh_touch_is_possible(scene, actor.box))
        fh_touch(scene);
}

static void move_freely(FhScene *scene, FhInput input)
{
    if (scene->plan->clock)
        fh_platforms_step(scene);
    if (scene->plan->mover_count)
        fh_patrols_step(scene);
    if (!fh_scene_is_decided(scene))
        look_around(scene);
    if (fh_scene_is_decided(scene) || (scene->body->flags & FH_BODY_STUCK))
        return;

    if (scene->platformer)
        fh_platformer_step(scene, input);
    else
        fh_topdown_step(scene, input);
    if (!fh_scene_is_decided(scene) &&
        fh_scene_has_fallen_out(scene, fh_scene_box(scene, FH_THE_BODY)))
        scene->events |= FH_EVENT_DIE;
}

static void finish(FhScene *scene)
{
    if (scene->events & FH_EVENT_DIE) {
        if (scene->probe)
            scene->probe->death = fh_scene_box(scene, FH_THE_BODY);
        FhVec place = fh_placing_respawn(scene);
        fh_placing_put_body(scene, place.x, place.y);
        scene->events &= ~(FhEvents)FH_EVENT_EXIT;
    }
    const FhPlan *plan = scene->plan;
    if (plan->pressed)
        fh_plates_update(scene);
    if (plan->chamber && fh_chamber_update(scene))
        fh_scene_report(scene, FH_EVENT_CHAMBER, fh_scene_named(scene, plan->chamber));
    if (plan->mover_count && fh_goals_are_filled(scene)) {
        scene->body->flags |= FH_BODY_SOLVED;
        scene->events |= FH_EVENT_SOLVED;
    }
}

FhEvents fh_step_probed(const FhWorld *world, const FhRules *rules, FhState *state, FhInput input,
                        FhProbe *probe)
{
    if (probe) {
        probe->node_count = probe->cell_count = probe->contact_count = probe->touched_count = 0;
        probe->death = (FhBox){0};
    }
    if (state->body.flags & FH_BODY_FINISHED)
        return 0;

    FhScene scene;
    fh_scene_init(&scene, world, rules, state);
    scene.probe = probe;
    if (scene.grid) {
        if (!state->body.step_length)
            look_around(&scene);
        fh_grid_step(&scene, input);
    } else {
        move_freely(&scene, input);
    }
    finish(&scene);
    return scene.events;
}

FhEvents fh_step(const FhWorld *world, const FhRules *rules, FhState *state, FhInput input)
{
    return fh_step_probed(world, rules, state, input, NULL);
}

void fh_tally_add(FhTally *tally, FhEvents events)
{
    bool stepped = events & FH_EVENT_STEP;
    tally->ticks++;
    tally->moves += stepped;
    tally->pushes += stepped && (events & FH_EVENT_PUSH);
    tally->deaths += (events & FH_EVENT_DIE) != 0;
}

const char *fh_event_name(FhEvents event)
{
    static const char *const names[] = {
        "jump", "land", "push",   "pickup", "key",    "checkpoint", "chamber",
        "die",  "exit", "solved", "step",   "spring", "dash",       "eject",
    };
    for (size_t bit = 0; bit < sizeof names / sizeof *names; bit++) {
        if (event == (FhEvents)1 << bit)
            return names[bit];
    }
    return NULL;
}
