/* A world, its rules and a state, for tests. Needs no GLib, so that it also builds for 32 bits. */
#pragma once

#include "foothold-core.h"

enum {
    MOST_SHAPES = 128,

    /* Short names for the keys. */
    LEFT = FH_INPUT_LEFT,
    RIGHT = FH_INPUT_RIGHT,
    UP = FH_INPUT_UP,
    DOWN = FH_INPUT_DOWN,
    JUMP = FH_INPUT_JUMP,
    DASH = FH_INPUT_DASH,
};

/* Change `settings`, cells and entities freely, then call game_start() or game_start_at(). */
typedef struct {
    FhWorld world;
    FhSettings settings;
    FhRules rules;
    FhState *state;
    FhBody *body;
    size_t state_size;

    uint8_t *ids; /* a shape's id is the character that draws it */
    FhCellShape shapes[MOST_SHAPES];
    FhEntity *entities;
    void **owned;
    size_t owned_count;
} Game;

Game *game_new_empty(int columns, int rows, int cell_width, int cell_height);

/* One line for each row of cells.
 *
 *   #  solid      =  one-way    H  ladder    ^  hazard    >  exit tile   +  ladder and one-way
 *   /  \  slopes of 45 degrees  a b  two halves of a gentle rise         c d  the same, falling
 *   J  a rise of 63 degrees, in the right half    7  a ceiling that slopes down to the right
 *   _  the lower half           -  the top row of pixels      |  the middle column of pixels
 *   r  a one-way slope that rises to the right
 *
 * These stand for entities, which get the ids 1, 2, 3... in reading order:
 *
 *   @  spawn   E  exit   C  checkpoint   o  pickup   k  key   p  plate   D  door   $  block
 *   .  goal    w  walker   P  platform   S  spring
 */
Game *game_new_sized(const char *picture, int cell_width, int cell_height);

/* With cells of 16 pixels. */
Game *game_new(const char *picture);

void game_free(Game *game);

/* Zeroed memory that lasts as long as the game. */
void *game_allocate(Game *game, size_t size);

FhMask game_new_mask(Game *game);

/* Moves the cells and bounds so that the first cell is (column, row). Entities stay. */
void game_set_origin(Game *game, int column, int row);

/* Counts from the first cell. */
void game_paint(Game *game, int column, int row, char shape);

typedef enum {
    STORE_FLAT,
    STORE_DIRECTORY,
    STORE_CALLBACK,
} CellStorage;

/* Makes the world read a copy of the cells in another form. `ids` stays as the plain truth. */
void game_store_cells(Game *game, CellStorage storage, int id_size, int chunk_shift);

/* The pointer lasts until the next entity is added. */
FhEntity *game_add(Game *game, FhClass kind, FhBox box);

/* The first entity of a class. */
FhEntity *game_entity(Game *game, FhClass kind);
FhPose game_pose(Game *game, const FhEntity *entity);

/* Gives an entity a straight path. */
void game_set_path(Game *game, FhEntity *entity, int dx, int dy);

void game_start(Game *game);
void game_start_at(Game *game, int x, int y);

/* Holds the keys, and returns all the events of those ticks. */
FhEvents game_play(Game *game, int ticks, FhInput keys);

/* The ticks played up to and with the first one that has the event; 0 if none has. */
int game_play_until(Game *game, FhEvents event, int most_ticks, FhInput keys);

/* Plays, and returns the least y that the body had. */
int game_highest(Game *game, int ticks, FhInput keys);
