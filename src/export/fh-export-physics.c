#include "fh-export-physics.h"

#include <math.h>

/* To a thousandth, which is finer than the core's own steps. */
static double tidy(double value)
{
    return round(value * 1000) / 1000;
}

static double speed(double fixed)
{
    return tidy(fixed * FH_TICKS_PER_SECOND / FH_FIXED_ONE);
}

static double seconds(int ticks)
{
    return tidy((double)ticks / FH_TICKS_PER_SECOND);
}

FhPhysics fh_export_physics(FhExport *job, FhJumpStepping stepping)
{
    static const double share_of_gravity[] = {
        [FH_JUMP_SMOOTH] = 0.5, [FH_JUMP_MOVES_FIRST] = 0, [FH_JUMP_GRAVITY_FIRST] = 1};
    FhRules rules;
    fh_rules_init(&rules, &fh_export_setup(job)->settings, job->map->tile_width,
                  job->map->tile_height);
    gboolean falls = rules.movement == FH_MOVEMENT_PLATFORMER;
    double gravity = falls ? speed((double)rules.gravity * FH_TICKS_PER_SECOND) : 0;
    double jump = falls && rules.jump_speed
                      ? speed(rules.jump_speed + rules.gravity * share_of_gravity[stepping])
                      : 0;
    return (FhPhysics){
        fh_setting_find("movement")->choices[rules.movement],
        gravity,
        {
            {"gravity", gravity, FALSE},
            {"jump_velocity", jump, FALSE},
            {"jump_height", falls ? rules.jump_height : 0, TRUE},
            {"run_speed", speed(rules.run_speed), FALSE},
            {"acceleration", speed((double)rules.acceleration * FH_TICKS_PER_SECOND), FALSE},
            {"max_fall_speed", speed(rules.max_fall_speed), FALSE},
            {"climb_speed", speed(rules.climb_speed), FALSE},
            {"dash_speed", speed(rules.dash_speed), FALSE},
            {"dash_time", seconds(rules.dash_ticks), FALSE},
            {"coyote_time", seconds(rules.coyote_ticks), FALSE},
            {"jump_buffer_time", seconds(rules.jump_buffer_ticks), FALSE},
            {"step_time", seconds(rules.step_ticks), FALSE},
            {"air_jumps", rules.air_jumps, TRUE},
            {"wall_jump", rules.wall_jump, TRUE},
            {"corner_nudge", rules.corner_nudge, TRUE},
            {"body_width", rules.body_width, TRUE},
            {"body_height", rules.body_height, TRUE},
        }};
}
