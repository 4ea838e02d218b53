#include "pixel-mover.h"

#include <stdlib.h>

typedef struct {
    const Game *game;
    const FhRules *rules;
    FhBody *body;
    FhEvents events;
} Mover;

static const FhCellShape *shape_at(const Game *game, int32_t *x, int32_t *y)
{
    const FhWorld *world = &game->world;
    *x -= world->bounds.x;
    *y -= world->bounds.y;
    if (*x < 0 || *y < 0 || *x >= world->bounds.width || *y >= world->bounds.height)
        return &game->shapes[' '];
    size_t at = (size_t)(*y / world->cell_height) * (size_t)world->cells.width +
                (size_t)(*x / world->cell_width);
    *x %= world->cell_width;
    *y %= world->cell_height;
    return &game->shapes[game->ids[at]];
}

static bool has(const Game *game, int32_t x, int32_t y, FhRole role)
{
    const FhCellShape *shape = shape_at(game, &x, &y);
    if (shape->partial >> role & 1)
        return shape->masks[role][y * ((game->world.cell_width + 31) / 32) + x / 32] >> x % 32 & 1;
    return shape->full >> role & 1;
}

bool pixel_box_has(const Game *game, FhBox box, FhRole role)
{
    for (int32_t y = box.y; y < box.y + box.height; y++) {
        for (int32_t x = box.x; x < box.x + box.width; x++) {
            if (has(game, x, y, role))
                return true;
        }
    }
    return false;
}

/* The line of pixels that a box enters when it moves by one pixel. */
static FhBox next_line(FhBox box, int dx, int dy)
{
    if (dx)
        return (FhBox){dx > 0 ? box.x + box.width : box.x - 1, box.y, 1, box.height};
    return (FhBox){box.x, dy > 0 ? box.y + box.height : box.y - 1, box.width, 1};
}

int32_t pixel_sweep(const Game *game, FhBox box, FhDirection direction, int32_t distance)
{
    int dx = (direction == FH_RIGHT) - (direction == FH_LEFT);
    int dy = (direction == FH_DOWN) - (direction == FH_UP), moved = 0;
    for (; moved < distance && !pixel_box_has(game, next_line(box, dx, dy), FH_ROLE_SOLID); moved++)
        box = (FhBox){box.x + dx, box.y + dy, box.width, box.height};
    return moved;
}

/* The body, moved by an offset. */
static FhBox box_at(const Mover *m, int32_t x, int32_t y)
{
    return (FhBox){m->body->x + x, m->body->y + y, m->rules->body_width, m->rules->body_height};
}

static bool solid(const Mover *m, int32_t x, int32_t y, int dx, int dy)
{
    FhBox line = next_line(box_at(m, x, y), dx, dy), map = m->game->world.bounds;
    bool outside = line.x < map.x || line.x >= map.x + map.width ||
                   (m->rules->movement == FH_MOVEMENT_TOPDOWN &&
                    (line.y < map.y || line.y >= map.y + map.height));
    return (outside && !m->game->world.infinite) || pixel_box_has(m->game, line, FH_ROLE_SOLID);
}

static bool is_ledge(const Game *game, int32_t x, int32_t y, FhRole role)
{
    int32_t cell_x = x, cell_y = y;
    if (role == FH_ROLE_ONE_WAY && (shape_at(game, &cell_x, &cell_y)->full >> role & 1))
        return cell_y == 0;
    return has(game, x, y, role) && !has(game, x, y - 1, role);
}

static bool on_ledge(const Mover *m, int32_t x, int32_t y)
{
    FhBox ground = next_line(box_at(m, x, y), 0, 1);
    for (int32_t i = 0; i < ground.width; i++) {
        if (is_ledge(m->game, ground.x + i, ground.y, FH_ROLE_ONE_WAY) ||
            is_ledge(m->game, ground.x + i, ground.y, FH_ROLE_LADDER))
            return true;
    }
    return false;
}

static bool supported(const Mover *m, int32_t x, int32_t y)
{
    return solid(m, x, y, 0, 1) || on_ledge(m, x, y);
}

static bool is_over(const Mover *m)
{
    return m->events & (FH_EVENT_DIE | FH_EVENT_EXIT);
}

static void touch(Mover *m, FhBox box)
{
    if (pixel_box_has(m->game, box, FH_ROLE_HAZARD))
        m->events |= FH_EVENT_DIE;
    else if (pixel_box_has(m->game, box, FH_ROLE_EXIT))
        m->events |= FH_EVENT_EXIT;
}

/* By one pixel along one axis or both. */
static void move(Mover *m, int dx, int dy)
{
    if (is_over(m))
        return;
    FhBox entered = dx && dy ? box_at(m, dx, dy) : next_line(box_at(m, 0, 0), dx, dy);
    m->body->x += dx;
    m->body->y += dy;
    touch(m, entered);
}

static int sign(int64_t value)
{
    return (value > 0) - (value < 0);
}

static void set_speed(FhFixed *speed, uint16_t *sub, int64_t value)
{
    *sub = sign(value) == sign(*speed) ? *sub : 0;
    *speed = (FhFixed)value;
}

static int32_t pixels(FhFixed speed, uint16_t *sub)
{
    int64_t total = llabs(speed) + *sub;
    *sub = (uint16_t)(total % FH_FIXED_ONE);
    return (int32_t)(total / FH_FIXED_ONE);
}

static int64_t approach(int64_t speed, int64_t target, int64_t step)
{
    return !step || llabs(target - speed) <= step ? target : speed + sign(target - speed) * step;
}

static bool pressed(Mover *m, bool held, unsigned flag)
{
    bool fresh = held && !(m->body->flags & flag);
    m->body->flags = (uint16_t)(held ? m->body->flags | flag : m->body->flags & ~flag);
    return fresh;
}

static bool begin_dash(Mover *m, FhInput input)
{
    FhBody *b = m->body;
    if (!pressed(m, (input & DASH) && m->rules->dash_speed, FH_BODY_DASH_HELD) || b->dash ||
        (b->flags & FH_BODY_DASH_SPENT))
        return false;
    b->dash = (uint8_t)m->rules->dash_ticks;
    b->sub_x = b->sub_y = 0;
    m->events |= FH_EVENT_DASH;
    return true;
}

/* The least move along (sx, sy), up to `limit`, that opens the way along (dx, dy); or 0. */
static int32_t way_round(const Mover *m, int dx, int dy, int sx, int sy, int32_t limit)
{
    for (int32_t i = 1; i <= limit && !solid(m, (i - 1) * sx, (i - 1) * sy, sx, sy); i++) {
        if (!solid(m, i * sx, i * sy, dx, dy))
            return i;
    }
    return 0;
}

static int32_t nudge(const Mover *m, int dx, int dy, int lean)
{
    int32_t plus = lean < 0 ? 0 : way_round(m, dx, dy, !dx, !dy, m->rules->corner_nudge);
    int32_t minus = lean > 0 ? 0 : way_round(m, dx, dy, -!dx, -!dy, m->rules->corner_nudge);
    return plus && (!minus || plus <= minus) ? plus : -minus;
}

/* ---- Platformer ---- */

/* How the ground takes the body up or down as it steps from the ground to `dx`. */
static int ground_step(const Mover *m, int dx)
{
    int32_t toe = m->body->x + (dx > 0 ? m->rules->body_width : -1);
    int32_t feet = m->body->y + m->rules->body_height - 1;
    bool headroom = !solid(m, dx, 0, 0, -1);
    if (headroom && is_ledge(m->game, toe, feet, FH_ROLE_ONE_WAY) &&
        !has(m->game, toe - dx, feet, FH_ROLE_ONE_WAY) &&
        !has(m->game, toe - dx, feet - 1, FH_ROLE_ONE_WAY))
        return -1;
    if (supported(m, dx, 0))
        return 0;
    if (supported(m, dx, 1))
        return 1;
    return headroom && supported(m, dx, -1) ? -1 : 0;
}

static void run(Mover *m)
{
    FhBody *b = m->body;
    int dx = sign(b->vx);
    int32_t left = pixels(b->vx, &b->sub_x);
    FhBox head = next_line(box_at(m, 0, 0), dx, 0), map = m->game->world.bounds;
    if (dx && !left && head.height > 1 &&
        (has(m->game, head.x, head.y, FH_ROLE_SOLID) ||
         (!m->game->world.infinite && (head.x < map.x || head.x >= map.x + map.width))))
        set_speed(&b->vx, &b->sub_x, 0);

    for (; left > 0 && !is_over(m); left--) {
        if (!solid(m, 0, 0, dx, 0)) {
            move(m, dx,
                 (b->flags & FH_BODY_GROUNDED) && supported(m, 0, 0) ? ground_step(m, dx) : 0);
        } else if (supported(m, 0, 0) && !solid(m, 0, 0, 0, -1) && !solid(m, 0, -1, dx, 0)) {
            move(m, dx, -1);
        } else {
            set_speed(&b->vx, &b->sub_x, 0);
            return;
        }
    }
}

static void rise(Mover *m, int32_t left, int lean)
{
    for (bool nudged = false; left > 0 && !is_over(m); left--) {
        if (solid(m, 0, 0, 0, -1)) {
            int32_t shift = nudged ? 0 : nudge(m, 0, -1, lean);
            if (!shift || pixel_sweep(m->game, box_at(m, shift, 0), FH_UP, 4) < 4) {
                set_speed(&m->body->vy, &m->body->sub_y, 0);
                m->body->flags &= (uint16_t)~FH_BODY_JUMPING;
                return;
            }
            for (int32_t i = 0; i < abs(shift); i++)
                move(m, sign(shift), 0);
            nudged = true;
        }
        move(m, 0, -1);
    }
}

/* Follows the surface from (x, y) along `dx`, up (dy = -1) or down (dy = 1), to a taller stair. */
static bool steep(const Game *game, int32_t x, int32_t y, int dx, int dy)
{
    for (int i = 0; i < 8; i++, y += dy) {
        int height = 0;
        x += dx;
        while (height < 3 && (dy < 0 ? has(game, x, y - 1 - height, FH_ROLE_SOLID)
                                     : !has(game, x, y + height, FH_ROLE_SOLID)))
            height++;
        if (height != 1)
            return height == 2 || (height == 3 && i == 0);
    }
    return false;
}

static int slide_side(const Mover *m)
{
    for (int dx = -1; dx <= 1; dx += 2) {
        int32_t x = m->body->x + (dx < 0 ? m->rules->body_width - 1 : 0);
        int32_t y = m->body->y + m->rules->body_height;
        if (has(m->game, x, y, FH_ROLE_SOLID) && steep(m->game, x, y, -dx, -1) &&
            steep(m->game, x, y, dx, 1) && !solid(m, 0, 0, dx, 0) && !supported(m, dx, 0))
            return dx;
    }
    return 0;
}

static bool fall(Mover *m, int32_t left)
{
    FhBody *b = m->body;
    if ((b->flags & FH_BODY_GROUNDED) && supported(m, 0, 0))
        return true;
    for (; !is_over(m); left--) {
        if (!on_ledge(m, 0, 0) || solid(m, 0, 0, 0, 1))
            b->flags &= (uint16_t)~FH_BODY_DROPPING;
        if (!(b->flags & FH_BODY_DROPPING) && supported(m, 0, 0)) {
            int dx = slide_side(m);
            if (!dx)
                return true;
            if (left)
                move(m, dx, 0);
        }
        if (!left)
            break;
        move(m, 0, 1);
    }
    return false;
}

static bool jump(Mover *m, bool down)
{
    FhBody *b = m->body;
    bool grounded = b->flags & FH_BODY_GROUNDED;
    int front = b->facing == FH_LEFT ? -1 : 1;
    if (down && grounded && on_ledge(m, 0, 0)) {
        if (!solid(m, 0, 0, 0, 1)) {
            move(m, 0, 1);
            b->flags ^= FH_BODY_GROUNDED | FH_BODY_DROPPING;
        }
        return true;
    }
    if (!m->rules->jump_speed)
        return false;
    if (!grounded && !b->coyote) {
        int wall = solid(m, 0, 0, front, 0) ? front : solid(m, 0, 0, -front, 0) ? -front : 0;
        if (wall && m->rules->wall_jump) {
            b->facing = wall > 0 ? FH_LEFT : FH_RIGHT;
            b->wall_jump = (uint8_t)m->rules->wall_jump_ticks;
            set_speed(&b->vx, &b->sub_x, -wall * m->rules->run_speed);
        } else if (b->air_jumps < m->rules->air_jumps) {
            b->air_jumps++;
        } else {
            return false;
        }
    }
    b->flags = (b->flags & ~(FH_BODY_GROUNDED | FH_BODY_DROPPING)) | FH_BODY_JUMPING;
    b->vy = -m->rules->jump_speed;
    b->sub_y = b->coyote = 0;
    m->events |= FH_EVENT_JUMP;
    return true;
}

static void accelerate(Mover *m, FhInput input, int lean)
{
    FhBody *b = m->body;
    const FhRules *rules = m->rules;
    if (b->wall_jump)
        b->wall_jump--;
    else
        set_speed(&b->vx, &b->sub_x, approach(b->vx, lean * rules->run_speed, rules->acceleration));

    int64_t vy = (int64_t)b->vy + rules->gravity;
    if ((b->flags & FH_BODY_JUMPING) && vy < 0 && !(input & JUMP))
        vy /= 2;
    if (vy >= 0 || !(input & JUMP))
        b->flags &= (uint16_t)~FH_BODY_JUMPING;
    set_speed(&b->vy, &b->sub_y, vy < rules->max_fall_speed ? vy : rules->max_fall_speed);
}

static void platformer(Mover *m, FhInput input, int lean, int down)
{
    FhBody *b = m->body;
    bool dashed = begin_dash(m, input);
    if (lean && (dashed || (!b->dash && !b->wall_jump)))
        b->facing = lean < 0 ? FH_LEFT : FH_RIGHT;
    if (dashed) {
        b->vx = b->facing == FH_LEFT ? -m->rules->dash_speed : m->rules->dash_speed;
        b->vy = b->wall_jump = 0;
        b->flags = (b->flags & ~FH_BODY_JUMPING) | FH_BODY_DASH_SPENT;
    }
    if (!b->dash)
        accelerate(m, input, lean);

    bool fresh = pressed(m, input & JUMP, FH_BODY_JUMP_HELD);
    if ((fresh || b->jump_buffer) && !b->dash && jump(m, down > 0))
        b->jump_buffer = 0;
    else
        b->jump_buffer =
            (uint8_t)(fresh ? m->rules->jump_buffer_ticks : b->jump_buffer - !!b->jump_buffer);

    run(m);
    bool grounded = false;
    if (b->vy < 0)
        rise(m, pixels(b->vy, &b->sub_y), lean);
    else
        grounded = fall(m, pixels(b->vy, &b->sub_y));
    if (is_over(m))
        return;

    if (b->dash && (!b->vx || !--b->dash)) {
        b->dash = 0;
        set_speed(&b->vx, &b->sub_x, lean == sign(b->vx) ? lean * m->rules->run_speed : 0);
    }
    if (grounded) {
        m->events |= b->flags & FH_BODY_GROUNDED ? 0 : FH_EVENT_LAND;
        b->vy = b->sub_y = b->air_jumps = b->coyote = b->wall_jump = 0;
        b->flags &= FH_BODY_JUMP_HELD | FH_BODY_DASH_HELD;
        b->flags |= FH_BODY_GROUNDED | (b->dash ? FH_BODY_DASH_SPENT : 0);
    } else {
        b->coyote = (uint8_t)(b->flags & FH_BODY_GROUNDED ? m->rules->coyote_ticks
                                                          : b->coyote - !!b->coyote);
        b->flags &= (uint16_t)~FH_BODY_GROUNDED;
    }
    if (b->y >= m->game->world.bounds.y + m->game->world.bounds.height)
        m->events |= FH_EVENT_DIE;
}

/* ---- Top-down ---- */

/* Returns whether it was stopped. */
static bool stride(Mover *m, int dx, int dy, int32_t left, bool may_ease)
{
    while (left > 0 && !is_over(m)) {
        if (!solid(m, 0, 0, dx, dy)) {
            move(m, dx, dy);
            left--;
            continue;
        }
        int32_t shift = may_ease ? nudge(m, dx, dy, 0) : 0;
        if (!shift)
            return true;
        for (int32_t i = 0; i < abs(shift) && left > 0; i++, left--)
            move(m, dx ? 0 : sign(shift), dx ? sign(shift) : 0);
    }
    return false;
}

/* A slide along (sx, sy) ends at an opening toward (dx, dy) that it would skip. */
static int32_t cut_short(const Mover *m, int sx, int sy, int32_t wanted, int dx, int dy)
{
    int32_t end = 0, opening = way_round(m, dx, dy, sx, sy, wanted - 1);
    while (end < wanted && !solid(m, end * sx, end * sy, sx, sy))
        end++;
    return opening && solid(m, 0, 0, dx, dy) && solid(m, end * sx, end * sy, dx, dy) ? opening
                                                                                     : wanted;
}

static void head_for(Mover *m, int x, int y, FhFixed straight, FhFixed diagonal, FhFixed step)
{
    FhBody *b = m->body;
    FhFixed speed = x && y ? diagonal : straight;
    set_speed(&b->vx, &b->sub_x, approach(b->vx, x * speed, step));
    set_speed(&b->vy, &b->sub_y, approach(b->vy, y * speed, step));
}

static void topdown(Mover *m, FhInput input, int x, int y)
{
    static const int along_x[] = {1, 0, -1, 0}, along_y[] = {0, 1, 0, -1};
    FhBody *b = m->body;
    const FhRules *r = m->rules;
    if (!b->dash && (x || y) && along_x[b->facing] * x + along_y[b->facing] * y <= 0)
        b->facing = y > 0 ? FH_DOWN : y < 0 ? FH_UP : x > 0 ? FH_RIGHT : FH_LEFT;
    if (begin_dash(m, input))
        head_for(m, x || y ? x : along_x[b->facing], x || y ? y : along_y[b->facing], r->dash_speed,
                 r->diagonal_dash_speed, 0);
    else if (!b->dash)
        head_for(m, x, y, r->run_speed, r->diagonal_speed,
                 (x || b->vx) && (y || b->vy) ? r->diagonal_acceleration : r->acceleration);

    int dx = sign(b->vx), dy = sign(b->vy);
    int32_t across = pixels(b->vx, &b->sub_x), down = pixels(b->vy, &b->sub_y);
    if (dx && dy && r->corner_nudge)
        across = cut_short(m, dx, 0, across, 0, dy);
    bool stopped_x = stride(m, dx, 0, across, !dy);
    if (dx && dy && r->corner_nudge && stopped_x)
        down = cut_short(m, 0, dy, down, dx, 0);
    if (stride(m, 0, dy, down, !dx) && y != dy)
        set_speed(&b->vy, &b->sub_y, 0);
    if (stopped_x && x != dx)
        set_speed(&b->vx, &b->sub_x, 0);
    if (b->dash && !--b->dash)
        head_for(m, x, y, r->run_speed, r->diagonal_speed, 0);
}

FhEvents pixel_step(const Game *game, FhBody *body, FhInput input)
{
    Mover m = {game, &game->rules, body, 0};
    int x = !!(input & RIGHT) - !!(input & LEFT), y = !!(input & DOWN) - !!(input & UP);
    if (game->rules.movement == FH_MOVEMENT_PLATFORMER)
        platformer(&m, input, x, y);
    else
        topdown(&m, input, x, y);
    return m.events;
}
