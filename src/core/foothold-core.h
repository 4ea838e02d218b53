/*
 * Foothold's collision core: moves a body through a tile world, 60 ticks a second.
 *
 * It uses integers only, so the same inputs give the same result everywhere. It allocates nothing
 * and has no global state: the caller owns every pointer, and threads may share one world.
 *
 *   FhWorld     cells, shapes and entities. Play never writes to it.
 *   FhSettings  the feel, in designers' units. fh_rules_init() turns it into FhRules.
 *   FhState     all that changes in play: one flat buffer, for memcpy(), memcmp() and hashing.
 *
 *   fh_world_prepare(&world, memory, fh_world_index_size(&world));
 *   fh_rules_init(&rules, &settings, world.cell_width, world.cell_height);
 *   FhState *state = malloc(fh_state_size(&world, &rules));
 *   fh_start(&world, &rules, state);
 *   for (;;) events = fh_step(&world, &rules, state, keys);
 *
 * Positions are in pixels, x to the right and y downward.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#if defined(__GNUC__)
#define FH_API __attribute__((visibility("default")))
#else
#define FH_API
#endif

/* ---- Units and limits ---------------------------------------------------------------------- */

enum {
    FH_TICKS_PER_SECOND = 60,
    FH_MAX_CELL_SIZE = 4096,     /* pixels; also the largest body */
    FH_MAX_COORDINATE = 1 << 28, /* pixels either side of zero */
    FH_MAX_SPEED = 30000,        /* pixels a tick; settings that ask for more get this */
    FH_MAX_ENTITIES = 1 << 22,
    FH_MAX_PATH_POINTS = 16384,
    FH_MAX_PATH_REACH = 1 << 22, /* pixels from a path's first point, along each axis */
    FH_AUTO = -1,                /* for a size, speed or height: use the default */
    FH_NO_ENTITY = -1,
};

/* A designer's number, in millionths: 3.25 is 3250000. */
typedef int32_t FhDecimal;
#define FH_DECIMAL_ONE 1000000
/* For constants that are not negative: FH_DECIMAL(3.25). */
#define FH_DECIMAL(number) ((FhDecimal)((number) * (double)FH_DECIMAL_ONE + 0.5))

/* Pixels, in 65536ths. */
typedef int32_t FhFixed;
#define FH_FIXED_ONE 65536

typedef struct {
    int32_t x, y;
} FhVec;

/* Covers the pixels x to x + width - 1, and y to y + height - 1. */
typedef struct {
    int32_t x, y, width, height;
} FhBox;

typedef enum {
    FH_RIGHT,
    FH_DOWN,
    FH_LEFT,
    FH_UP,
} FhDirection;

FH_API bool fh_boxes_overlap(FhBox a, FhBox b);

/* ---- Masks and shapes ---------------------------------------------------------------------- */

/* One bit a pixel, in the caller's memory. Each row is (width + 31) / 32 words, and pixel x is
 * bit x % 32 of its word x / 32. The drawing functions only set bits, and clip to the mask. */
typedef struct {
    uint32_t *bits;
    int32_t width, height;
} FhMask;

/* The words that a mask of this size needs. Zero them to make it empty. */
#define FH_MASK_WORDS(width, height) ((((size_t)(width) + 31) / 32) * (size_t)(height))

/* Corners of polygons and lines are in 256ths of a pixel, within 2^29 of zero. */
#define FH_SUBPIXELS 256

/* As in a TMX file, the diagonal flip (x and y swapped) comes first. */
enum {
    FH_MASK_FLIP_HORIZONTAL = 4,
    FH_MASK_FLIP_VERTICAL = 2,
    FH_MASK_FLIP_DIAGONAL = 1,
};

/* False outside the mask. */
FH_API bool fh_mask_get(FhMask mask, int32_t x, int32_t y);

FH_API void fh_mask_fill_box(FhMask mask, FhBox box);

/* Sets each pixel whose centre is in or on the polygon, by the even-odd rule. Parts thinner than
 * a pixel stay one pixel thick. Drawing one polygon into several cells, each with the corners
 * moved by whole pixels, gives the same pixels as drawing it into one large mask. */
FH_API void fh_mask_fill_polygon(FhMask mask, const FhVec *corners, size_t count);

/* An open line, one pixel thick. */
FH_API void fh_mask_draw_polyline(FhMask mask, const FhVec *corners, size_t count);

/* Draws `source`, flipped within its own box, with its top left at (x, y) of `mask`. A diagonal
 * flip swaps its width and height. The two must not share memory. */
FH_API void fh_mask_draw_mask(FhMask mask, FhMask source, int32_t x, int32_t y, unsigned flips);

typedef enum {
    FH_ROLE_NONE,
    FH_ROLE_SOLID,
    FH_ROLE_ONE_WAY,
    FH_ROLE_LADDER,
    FH_ROLE_HAZARD,
    FH_ROLE_EXIT,
    FH_ROLE_COUNT,
} FhRole;

#define FH_ROLE_BIT(role) (1u << (role))

/* Which pixels of a cell have each role. All zeros is an empty cell; a plain wall is
 * {.full = FH_ROLE_BIT(FH_ROLE_SOLID)}.
 *
 * The top of a full one-way cell is always a ledge, so each of a stack can be stood on. In a mask,
 * a ledge is a one-way pixel with none above it: give the inside of one thick ledge as a mask. */
typedef struct {
    uint8_t full;    /* role bits that cover the whole cell */
    uint8_t partial; /* role bits that have a mask; no role is both full and partial */
    const uint32_t *masks[FH_ROLE_COUNT]; /* the bits of an FhMask of the cell's size */
} FhCellShape;

/* Makes `role` empty, full or partial, as the mask is. A partial role points at `mask.bits`. */
FH_API void fh_cell_shape_set(FhCellShape *shape, FhRole role, FhMask mask);

/* ---- The world ----------------------------------------------------------------------------- */

/* A game's own tile ids, each an index into FhWorld.shapes. Set one of `ids`, `chunks` and
 * `find_chunk`. Cells outside the area, in a NULL chunk or with an id past the shapes are empty. */
typedef struct {
    int32_t x, y, width, height; /* the area that has data, in cells; x and y may be negative */
    int32_t id_size;             /* bytes in an unsigned id: 1, 2 or 4 */
    size_t stride; /* from one row to the next: in ids for `ids`, in pointers for `chunks` */

    /* One flat array, which starts at the cell (x, y). */
    const void *ids;

    /* Square chunks of 1 << chunk_shift cells a side, each a flat array of ids. Chunk (0, 0)
     * starts at the cell (x, y), so columns and rows of chunks are never negative. */
    int32_t chunk_shift;
    const void *const *chunks; /* a directory: chunks[row * stride + column] */
    const void *(*find_chunk)(const void *user, int32_t column, int32_t row);
    const void *user;
} FhCellGrid;

typedef enum {
    FH_CLASS_SPAWN,
    FH_CLASS_EXIT,
    FH_CLASS_CHECKPOINT,
    FH_CLASS_PICKUP,
    FH_CLASS_KEY,
    FH_CLASS_PLATE,
    FH_CLASS_DOOR,
    FH_CLASS_BLOCK,
    FH_CLASS_GOAL,
    FH_CLASS_WALKER,
    FH_CLASS_PLATFORM,
    FH_CLASS_SPRING,
    FH_CLASS_CHAMBER,
    FH_CLASS_COUNT,
} FhClass;

/* "spawn", "exit" and so on; NULL for a value that is no class. */
FH_API const char *fh_class_name(FhClass kind);

#define FH_DEFAULT_ENTITY_SPEED (2 * FH_DECIMAL_ONE)
#define FH_DEFAULT_SPRING_HEIGHT (6 * FH_DECIMAL_ONE)
#define FH_MAX_ENTITY_VALUE (1000 * FH_DECIMAL_ONE) /* for speed and height */

/* Functions name an entity by its index in FhWorld.entities. */
typedef struct {
    FhClass kind;
    uint32_t id; /* orders entities on a grid, and matches them across edits; may repeat */

    /* Where it starts. A box with no size is a point: a spawn or checkpoint puts the body's feet
     * there, and anything else is one pixel. On a grid an entity covers the cells whose centres
     * it covers, or the cell of its own centre if there are none or if it can move. */
    FhBox box;

    uint32_t lock; /* keys, plates and doors with equal numbers belong together */

    /* Walkers and platforms: SOLID, ONE_WAY or HAZARD. With NONE a platform is solid, and a walker
     * is harmless and lets the body by. On a grid both always hold their cells. */
    FhRole role;
    FhDirection facing; /* the way that a walker with no path sets off */
    FhDecimal speed;    /* tiles a second; 0 stands still; FH_AUTO is step_ticks on a grid */
    FhDecimal height;   /* a spring's throw in tiles, or FH_AUTO */

    /* Walkers and platforms, with two points or more. The box moves as a point does that goes
     * along the path from path[0], so only the differences between the points matter. */
    const FhVec *path;
    uint32_t path_count;
    bool path_loops; /* goes on from the last point to the first, instead of turning back */
} FhEntity;

typedef struct FhWorldIndex FhWorldIndex;

/* Between ticks the caller may change `cells`, `shapes`, `bounds` and `infinite`, and all that
 * they point at. After a change to the cell size or the entities, prepare the world again and use
 * fh_state_carry(). */
typedef struct {
    int32_t cell_width, cell_height;
    FhCellGrid cells;
    const FhCellShape *shapes;
    uint32_t shape_count;

    /* The map, in pixels. Its sides are walls. In a platformer its top is open, and a body that
     * falls out of its bottom dies; otherwise those are walls too. */
    FhBox bounds;
    bool infinite; /* no edge is a wall; `bounds` is what is painted, and a fall still kills */

    const FhEntity *entities;
    uint32_t entity_count;

    const FhWorldIndex *index; /* set by fh_world_prepare() */
} FhWorld;

/* The bytes that fh_world_prepare() needs. They depend only on the entities. */
FH_API size_t fh_world_index_size(const FhWorld *world);

/* Checks the world and indexes its entities into `memory`, which must be aligned as malloc()
 * aligns, and must stay in place while the world is in use. Reads no cells. Returns NULL, or a
 * constant English sentence that says what is wrong. */
FH_API const char *fh_world_prepare(FhWorld *world, void *memory, size_t size);

/* The remaining functions that take a world need a prepared one. */

/* The shape of a cell; never NULL. */
FH_API const FhCellShape *fh_world_shape_at(const FhWorld *world, int32_t column, int32_t row);

/* The cell that holds a pixel. */
FH_API FhVec fh_world_cell_of(const FhWorld *world, int32_t x, int32_t y);

/* Whether any pixel of the cells in `box` has this role. Edges and entities do not count. */
FH_API bool fh_world_overlaps(const FhWorld *world, FhBox box, FhRole role);

/* One node sweep: how far, from 0 to `distance`, the box can go before it meets a solid cell.
 * Edges and entities do not count. */
FH_API int32_t fh_world_sweep(const FhWorld *world, FhBox box, FhDirection direction,
                              int32_t distance);

/* ---- Settings ------------------------------------------------------------------------------ */

typedef enum {
    FH_MOVEMENT_PLATFORMER,
    FH_MOVEMENT_TOPDOWN,
    FH_MOVEMENT_GRID,
} FhMovement;

/* fh_setting_at() gives each one's default and range. A tile is a cell's width for run_speed,
 * dash_distance and entities' speeds, and its height for the rest. */
typedef struct {
    int32_t movement;                /* an FhMovement */
    int32_t body_width, body_height; /* pixels; FH_AUTO is one tile, as it always is on a grid */
    FhDecimal run_speed;             /* tiles a second */
    FhDecimal accel_time;            /* seconds to full speed, and to a stop */
    FhDecimal jump_height;           /* tiles, with jump held */
    FhDecimal jump_time;             /* seconds to the top */
    FhDecimal max_fall_speed;        /* tiles a second */
    FhDecimal climb_speed;           /* tiles a second, on a ladder */
    int32_t coyote_ticks;            /* how late after leaving the ground a jump still works */
    int32_t jump_buffer_ticks;       /* how early before landing a press still counts */
    int32_t air_jumps;
    int32_t wall_jump;       /* 0 or 1 */
    FhDecimal dash_distance; /* tiles; 0 is no dash */
    int32_t corner_nudge;    /* pixels; FH_AUTO is a quarter of a tile */
    int32_t step_ticks;      /* for one step on a grid */
} FhSettings;

typedef enum {
    FH_SETTING_CHOICE, /* an index into `choices` */
    FH_SETTING_BOOLEAN,
    FH_SETTING_INTEGER,
    FH_SETTING_DECIMAL, /* the value, default and limits are FhDecimals */
} FhSettingType;

typedef struct {
    const char *key; /* the field's name */
    FhSettingType type;
    const char *unit;      /* in English, such as "tiles a second"; may be "" */
    const char *range;     /* in English, such as "0 to 1000" */
    int32_t default_value; /* where this is FH_AUTO, FH_AUTO is allowed as well as the range */
    int32_t minimum, maximum;
    const char *const *choices; /* ends with NULL; NULL for other types */
    unsigned movements;         /* 1 << FhMovement, for each one that it affects */
    size_t offset;              /* in FhSettings */
} FhSettingInfo;

enum {
    FH_SETTING_COUNT = 16,
};

/* The table of settings. Both return NULL when there is no such row. */
FH_API const FhSettingInfo *fh_setting_at(size_t index);
FH_API const FhSettingInfo *fh_setting_find(const char *key);

FH_API FhSettings fh_settings_default(void);
FH_API int32_t fh_settings_get(const FhSettings *settings, const FhSettingInfo *setting);

/* Returns false, and changes nothing, if the value is out of range. */
FH_API bool fh_settings_set(FhSettings *settings, const FhSettingInfo *setting, int64_t value);

/* NULL, or the first setting that is out of range, whose `key` and `range` make the message. */
FH_API const FhSettingInfo *fh_settings_check(const FhSettings *settings);

/* Settings worked out for one cell size, in pixels and ticks. Read it; do not write it. It may be
 * replaced between ticks, but a change of movement needs fh_state_carry(). */
typedef struct {
    FhMovement movement;
    int32_t body_width, body_height;
    FhFixed run_speed, acceleration;               /* an acceleration of 0 is instant */
    FhFixed diagonal_speed, diagonal_acceleration; /* along each axis, in top-down movement */
    FhFixed gravity;
    FhFixed jump_speed; /* the rise in the first tick; a smooth arc starts gravity / 2 faster */
    FhFixed max_fall_speed, climb_speed;
    FhFixed dash_speed, diagonal_dash_speed;
    int32_t jump_height; /* pixels */
    int32_t jump_ticks, dash_ticks, wall_jump_ticks;
    int32_t coyote_ticks, jump_buffer_ticks, air_jumps, corner_nudge, step_ticks;
    bool wall_jump;
} FhRules;

/* Returns what fh_settings_check() does. `rules` is usable even then: each value out of range is
 * replaced by its default. */
FH_API const FhSettingInfo *fh_rules_init(FhRules *rules, const FhSettings *settings,
                                          int32_t cell_width, int32_t cell_height);

/* ---- State --------------------------------------------------------------------------------- */

enum {
    FH_INPUT_LEFT = 1 << 0,
    FH_INPUT_RIGHT = 1 << 1,
    FH_INPUT_UP = 1 << 2,
    FH_INPUT_DOWN = 1 << 3,
    FH_INPUT_JUMP = 1 << 4,
    FH_INPUT_DASH = 1 << 5,
};
typedef uint32_t FhInput; /* the keys held during a tick */

enum {
    FH_BODY_GROUNDED = 1 << 0,
    FH_BODY_JUMPING = 1 << 1, /* rising in a jump that letting go would cut short */
    FH_BODY_CLIMBING = 1 << 2,
    FH_BODY_DROPPING = 1 << 3, /* on its way through a one-way ledge */
    FH_BODY_DASH_SPENT = 1 << 4,
    FH_BODY_JUMP_HELD = 1 << 5,
    FH_BODY_DASH_HELD = 1 << 6,
    FH_BODY_EXITED = 1 << 7,
    FH_BODY_SOLVED = 1 << 8,
    FH_BODY_STUCK = 1 << 9, /* inside a solid, with no room anywhere near */
    FH_BODY_FINISHED = FH_BODY_EXITED | FH_BODY_SOLVED, /* fh_step() then changes nothing */
};

/* 32 bytes, with no padding. Whatever is not in use is zero. */
typedef struct {
    int32_t x, y;          /* the top left pixel */
    FhFixed vx, vy;        /* pixels a tick */
    uint16_t sub_x, sub_y; /* 65536ths of a pixel already travelled the way that vx or vy points */
    uint16_t flags;        /* FH_BODY_... */
    uint16_t step;         /* on a grid: ticks into the step, or 0 at rest */
    uint16_t step_length;  /* on a grid: the ticks that this step takes, or 0 at rest */
    uint8_t facing;        /* an FhDirection */
    uint8_t coyote, jump_buffer, dash, wall_jump; /* ticks left */
    uint8_t air_jumps;                            /* used since it last stood */
} FhBody;

/* The front of a buffer of fh_state_size() bytes, aligned for int32_t. The rest holds only what
 * this world needs; read it with the functions below. Equal situations have equal bytes. */
typedef struct {
    FhBody body;
} FhState;

/* A multiple of 4. Of the rules, only the movement matters. */
FH_API size_t fh_state_size(const FhWorld *world, const FhRules *rules);

/* The same on every compiler and on 32-bit and 64-bit little-endian processors. */
FH_API uint64_t fh_state_hash(const FhState *state, size_t size);

/* Writes the whole state as it is at tick 0. The body is at the first spawn or, with none, at
 * fh_first_standing_place(). A body that would be inside a solid goes to the nearest free place. */
FH_API void fh_start(const FhWorld *world, const FhRules *rules, FhState *state);

/* The same, with the body's top left at (x, y); on a grid, in the cell of its centre. In a world
 * with no spawn, this is also where it returns after dying. */
FH_API void fh_start_at(const FhWorld *world, const FhRules *rules, FhState *state, int32_t x,
                        int32_t y);

/* Puts the body down at rest, at or near (x, y), and resumes a finished level. */
FH_API void fh_place_body(const FhWorld *world, const FhRules *rules, FhState *state, int32_t x,
                          int32_t y);

/* The top left of the first place, by columns from the left, where the body can stand unharmed.
 * Returns false if there is none. */
FH_API bool fh_first_standing_place(const FhWorld *world, const FhRules *rules, FhVec *place);

/* The body's top left for a spawn or checkpoint with this box, before any move out of a solid. */
FH_API FhVec fh_spawn_place(const FhWorld *world, const FhRules *rules, FhBox box);

/* Writes `state` for an edited world or new rules, going on from `old_state`. Entities are matched
 * by id and class; new ones, and those whose box was edited, start afresh. The old world's
 * entities and index must still exist; its cells are not read. The states must not overlap. */
FH_API void fh_state_carry(const FhWorld *world, const FhRules *rules, FhState *state,
                           const FhWorld *old_world, const FhRules *old_rules,
                           const FhState *old_state);

/* ---- Stepping ------------------------------------------------------------------------------ */

enum {
    FH_EVENT_JUMP = 1 << 0,
    FH_EVENT_LAND = 1 << 1,
    FH_EVENT_PUSH = 1 << 2, /* on a grid, as a push begins; otherwise whenever the block moves */
    FH_EVENT_PICKUP = 1 << 3,
    FH_EVENT_KEY = 1 << 4,
    FH_EVENT_CHECKPOINT = 1 << 5,
    FH_EVENT_CHAMBER = 1 << 6,
    FH_EVENT_DIE = 1 << 7, /* the body is already back at its checkpoint or spawn */
    FH_EVENT_EXIT = 1 << 8,
    FH_EVENT_SOLVED = 1 << 9,
    FH_EVENT_TRACED = (1 << 10) - 1, /* those above, which a trace lists in this order */
    FH_EVENT_STEP = 1 << 10,         /* the body began a grid step */
    FH_EVENT_SPRING = 1 << 11,
    FH_EVENT_DASH = 1 << 12,
    FH_EVENT_EJECT = 1 << 13, /* the body was inside a solid, and was moved out */
};
typedef uint32_t FhEvents;

/* "jump", "land" and so on for one event bit; otherwise NULL. */
FH_API const char *fh_event_name(FhEvents event);

/* Plays one tick, and returns what happened in it. */
FH_API FhEvents fh_step(const FhWorld *world, const FhRules *rules, FhState *state, FhInput input);

/* A node on the body's leading edge. */
typedef struct {
    FhVec at; /* its pixel before the move */
    FhDirection direction;
    int32_t wanted, allowed; /* pixels; the body moves by the least that any node allows */
} FhProbeNode;

typedef struct {
    FhBox box;             /* the line of pixels just beyond the edge that was stopped */
    FhDirection direction; /* the way that the body was going */
} FhProbeContact;

enum {
    FH_PROBE_NODES = 64,
    FH_PROBE_CELLS = 256,
    FH_PROBE_CONTACTS = 4,
    FH_PROBE_TOUCHED = 32,
};

/* How one tick went, for an overlay. Whatever does not fit in a list is left out. */
typedef struct {
    uint32_t node_count, cell_count, contact_count, touched_count;
    FhProbeNode nodes[FH_PROBE_NODES];
    FhVec cells[FH_PROBE_CELLS]; /* the columns and rows that the nodes tested */
    FhProbeContact contacts[FH_PROBE_CONTACTS];
    int32_t touched[FH_PROBE_TOUCHED]; /* the entities that caused events */
    FhBox death;                       /* with FH_EVENT_DIE: where the body died */
} FhProbe;

/* fh_step() that also fills `probe`, unless that is NULL. */
FH_API FhEvents fh_step_probed(const FhWorld *world, const FhRules *rules, FhState *state,
                               FhInput input, FhProbe *probe);

/* Totals. They are no part of the state, so that two ways to one situation compare equal. */
typedef struct {
    uint32_t ticks, moves, pushes, deaths;
} FhTally;

/* Counts one tick. Moves and pushes are those of a grid. */
FH_API void fh_tally_add(FhTally *tally, FhEvents events);

/* ---- Reading a state ----------------------------------------------------------------------- */

/* What is needed to draw the body or an entity. */
typedef struct {
    FhBox box;
    FhDirection facing;
    int32_t walk_phase; /* 0 to 3, and 0 at rest */
    bool moving;
    bool gone; /* collected, or fallen out of the world */
    /* An open door, a pressed plate, a filled goal, a block on a goal, or the current checkpoint
     * or chamber. */
    bool active;
    int32_t held_count; /* on a grid: the cells that it holds, the one that it is leaving first */
    FhVec held[2];
} FhPose;

FH_API FhPose fh_body_pose(const FhWorld *world, const FhRules *rules, const FhState *state);
FH_API FhPose fh_entity_pose(const FhWorld *world, const FhRules *rules, const FhState *state,
                             int32_t entity);

/* Lists, in no set order, the entities that overlap `box` and are not gone. Writes at most
 * `capacity`, and returns how many there are. */
FH_API size_t fh_entities_in(const FhWorld *world, const FhRules *rules, const FhState *state,
                             FhBox box, int32_t *entities, size_t capacity);

/* Each returns an entity or FH_NO_ENTITY. The chamber is the last that held the body's centre.
 * The exit is the one that the body touches; an exit that is a cell is no entity. */
FH_API int32_t fh_current_chamber(const FhWorld *world, const FhRules *rules, const FhState *state);
FH_API int32_t fh_current_checkpoint(const FhWorld *world, const FhRules *rules,
                                     const FhState *state);
FH_API int32_t fh_current_exit(const FhWorld *world, const FhRules *rules, const FhState *state);

/* Off a grid, platforms and walkers with paths are placed by one clock, which counts from 0 to its
 * period less one. The period is 1 when nothing follows it, and 0 when it is too long to wrap. */
FH_API uint64_t fh_clock_period(const FhWorld *world, const FhRules *rules);
FH_API uint64_t fh_clock(const FhWorld *world, const FhRules *rules, const FhState *state);

/* The ticks of one entity's round trip on that clock; 1 if it does not follow the clock. */
FH_API uint32_t fh_entity_period(const FhWorld *world, int32_t entity);

/* A box around every place where an entity can be, unless it is a block or a pathless walker. */
FH_API FhBox fh_entity_range(const FhWorld *world, int32_t entity);

/* For searches: where the parts of a state lie, in bytes from its start. Parts may be empty. */
typedef struct {
    size_t offset, size;
} FhStateSpan;

typedef struct {
    FhStateSpan clock;
    FhStateSpan movers;  /* blocks, and walkers that do not follow the clock */
    FhStateSpan locks;   /* which locks keys have opened and plates hold open */
    FhStateSpan respawn; /* matters only after a death */
    FhStateSpan record;  /* what was collected, and the chamber; never affects movement */
    /* If not 0, `movers` is one record of this size for each, and those of like blocks may be
     * swapped. It is 0 when there are so many that the span also holds an index of them. */
    size_t mover_size;
} FhStateLayout;

FH_API FhStateLayout fh_state_layout(const FhWorld *world, const FhRules *rules);

#ifdef __cplusplus
}
#endif
