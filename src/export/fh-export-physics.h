/* The feel of a level in the units that engines use: pixels and seconds. */
#pragma once

#include "fh-export-job.h"

/* A jump is as high as the preview's only if its speed allows for how the engine steps. */
typedef enum {
    FH_JUMP_SMOOTH,        /* the exact arc: height = speed² / (2 × gravity) */
    FH_JUMP_MOVES_FIRST,   /* the jump's first 60th of a second is at full speed, as in Godot */
    FH_JUMP_GRAVITY_FIRST, /* gravity acts before that first move, as in Phaser and Box2D */
} FhJumpStepping;

typedef struct {
    const char *name; /* "gravity", "jump_velocity", "run_speed" and so on */
    double value;     /* speeds are positive, whichever way they point */
    gboolean whole;   /* a count, a size in pixels, or 0 or 1 */
} FhPhysicsValue;

enum {
    FH_PHYSICS_VALUE_COUNT = 17
};

typedef struct {
    const char *movement;                          /* "platformer", "topdown" or "grid" */
    double gravity;                                /* 0 unless it is a platformer */
    FhPhysicsValue values[FH_PHYSICS_VALUE_COUNT]; /* that, and all the rest */
} FhPhysics;

FhPhysics fh_export_physics(FhExport *job, FhJumpStepping stepping);
