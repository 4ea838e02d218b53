#include "fh-flight.h"

#include <math.h>

/* For remainders of pixels, and for the steps in which the core follows a curve. */
static const double SPARE_PIXELS = 1.5, SPARE_TICKS = 1;

static double pixels(FhFixed value)
{
    return value / (double)FH_FIXED_ONE;
}

/* What is lost against full speed while getting up to it. */
static double lag(const FhRules *rules, double speed)
{
    double missing = MAX(pixels(rules->run_speed) - speed, 0), gain = pixels(rules->acceleration);
    return gain > 0 ? MAX(missing * missing / (2 * gain) - missing, 0) : 0;
}

static void add_throw(FhFlight *flight, double height, double times)
{
    flight->rise += height * times;
    flight->apex += height * times;
    flight->ticks += sqrt(2 * height / flight->gravity) * times;
}

/* A body that can stay where it is may also take a run-up. */
static void add_run_up(FhFlight *flight, const FhCourse *course)
{
    double run_up = 3 * course->world->cell_width + 2 * lag(course->rules, 0);
    flight->left += run_up;
    flight->right += run_up;
    flight->rise += course->world->cell_height / 2.0;
    flight->apex += course->world->cell_height / 2.0;
    flight->ticks += course->rules->coyote_ticks;
}

static void add_momentum(FhFlight *flight, const FhRules *rules, const FhBody *body)
{
    double speed = pixels(body->vy) + flight->gravity / 2;
    flight->apex = speed * speed / (2 * flight->gravity);
    flight->rise = speed < 0 ? flight->apex : 0;
    flight->ticks = -speed / flight->gravity;
    if (!rules->wall_jump && !rules->dash_speed) {
        flight->left -= lag(rules, -pixels(body->vx));
        flight->right -= lag(rules, pixels(body->vx));
    }
}

FhFlight fh_flight_of(const FhCourse *course, const FhBody *body, int32_t spring)
{
    const FhRules *rules = course->rules;
    gboolean supported = fh_course_supports(course, body), renewed = supported || spring;
    double spare =
        SPARE_PIXELS + (renewed || body->coyote || body->vy < 0 ? rules->corner_nudge : 0);
    FhFlight flight = {.falls = 1,
                       .left = spare,
                       .right = spare,
                       .run = pixels(rules->run_speed),
                       .gravity = pixels(MAX(rules->gravity, 1)),
                       .terminal = pixels(MAX(rules->max_fall_speed, 1))};
    if (renewed)
        add_run_up(&flight, course);
    if (renewed || body->coyote) {
        add_throw(&flight, MAX(rules->jump_height, spring), 1);
        flight.ticks += body->coyote;
    } else {
        add_momentum(&flight, rules, body);
    }

    FhBox around = fh_box_grown(fh_course_body_at(course, body->x, body->y),
                                course->world->cell_width / 4 + 1, 0);
    int jumps = rules->air_jumps - (spring ? 0 : body->air_jumps) +
                (rules->wall_jump && fh_course_is_walled(course, around));
    add_throw(&flight, rules->jump_height, jumps);
    flight.falls += jumps;

    int dashes = (body->dash != 0) + (renewed || !(body->flags & FH_BODY_DASH_SPENT));
    if (rules->dash_speed && dashes) {
        double distance = dashes * pixels(rules->dash_speed) * rules->dash_ticks;
        flight.left += distance;
        flight.right += distance;
        flight.falls += dashes - (body->dash != 0);
    }
    flight.rise += SPARE_PIXELS;
    flight.apex += SPARE_PIXELS;
    return flight;
}

FhFlight fh_flight_best(const FhCourse *course)
{
    FhFlight flight =
        fh_flight_of(course, &(FhBody){.flags = FH_BODY_GROUNDED}, course->highest_spring);
    add_throw(&flight, course->rules->jump_height, course->rules->wall_jump);
    flight.falls += course->rules->wall_jump;
    return flight;
}

double fh_flight_range(const FhFlight *flight, double drop, gboolean rightward)
{
    if (-drop > flight->rise)
        return -1;
    /* Equal falls last the longest. */
    double fall = MAX(flight->apex + drop, 0) / flight->falls;
    double speeding_up = flight->terminal * flight->terminal / (2 * flight->gravity);
    double ticks = fall < speeding_up ? sqrt(2 * fall / flight->gravity)
                                      : (fall + speeding_up) / flight->terminal;
    ticks = flight->ticks + ticks * flight->falls + SPARE_TICKS;
    return MAX(flight->run * ticks + (rightward ? flight->right : flight->left), 0);
}
