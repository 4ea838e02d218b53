#include "fh-proof.h"

#include <string.h>

enum {
    MOST_SQUARES = 1 << 24,

    FLOODED = 1,
    SHUT = 2,    /* by a door */
    KNOCKED = 4, /* the flood came to it while it was shut */
};

struct FhProof {
    FhCourse *course;
    FhBox squares;
    guint8 *marks;
    GArray *front;        /* FhVec */
    GHashTable *unlocked; /* a set of locks */
};

static gsize size_of(const FhProof *proof)
{
    return (gsize)proof->squares.width * (gsize)proof->squares.height;
}

static guint8 *mark_at(const FhProof *proof, int32_t x, int32_t y)
{
    return &proof->marks[(gsize)(y - proof->squares.y) * (gsize)proof->squares.width +
                         (gsize)(x - proof->squares.x)];
}

static void enter(FhProof *proof, FhBox squares)
{
    squares = fh_box_clip(squares, proof->squares);
    for (int32_t y = squares.y; y < squares.y + squares.height; y++) {
        for (int32_t x = squares.x; x < squares.x + squares.width; x++) {
            guint8 *mark = mark_at(proof, x, y);
            FhVec square = {x, y};
            if (*mark & SHUT) {
                *mark |= KNOCKED;
            } else if (!(*mark & FLOODED) && fh_course_is_open(proof->course, square)) {
                *mark |= FLOODED;
                g_array_append_val(proof->front, square);
            }
        }
    }
}

static void flood(FhProof *proof)
{
    while (proof->front->len && !fh_course_spend(proof->course, 1)) {
        FhVec at = g_array_index(proof->front, FhVec, proof->front->len - 1);
        g_array_set_size(proof->front, proof->front->len - 1);
        enter(proof, (FhBox){at.x - 1, at.y - 1, 3, 3});
    }
}

gboolean fh_proof_rules_out(const FhProof *proof, FhBox box)
{
    const FhCourse *course = proof->course;
    FhBox squares =
        fh_box_clip(fh_course_squares(course, fh_course_touching(course, box)), proof->squares);
    for (int32_t y = squares.y; y < squares.y + squares.height; y++) {
        for (int32_t x = squares.x; x < squares.x + squares.width; x++) {
            if (*mark_at(proof, x, y) & FLOODED)
                return FALSE;
        }
    }
    return TRUE;
}

static gboolean unlock(FhProof *proof, int32_t entity)
{
    return g_hash_table_add(proof->unlocked,
                            GUINT_TO_POINTER(proof->course->world->entities[entity].lock));
}

static void unlock_doors_held_in(FhProof *proof, const FhState *state)
{
    const FhCourse *course = proof->course;
    const GArray *doors = course->of_class[FH_CLASS_DOOR];
    for (guint i = 0; i < doors->len; i++) {
        if (fh_entity_pose(course->world, course->rules, state, fh_entity_at(doors, i)).active)
            unlock(proof, fh_entity_at(doors, i));
    }
}

/* With `shut`, shuts the doors that are still locked. Otherwise opens all, and lets in the flood
 * where it has knocked; a door that overlaps a locked one opens it, which proves less, not more. */
static void set_doors(FhProof *proof, gboolean shut)
{
    const FhCourse *course = proof->course;
    const GArray *doors = course->of_class[FH_CLASS_DOOR];
    for (guint i = 0; i < doors->len; i++) {
        int32_t door = fh_entity_at(doors, i);
        gpointer lock = GUINT_TO_POINTER(course->world->entities[door].lock);
        if (g_hash_table_contains(proof->unlocked, lock) == shut)
            continue;
        FhBox squares =
            fh_box_clip(fh_course_squares_shut_by(course, fh_entity_range(course->world, door)),
                        proof->squares);
        for (int32_t y = squares.y; y < squares.y + squares.height; y++) {
            for (int32_t x = squares.x; x < squares.x + squares.width; x++) {
                guint8 *mark = mark_at(proof, x, y);
                *mark = shut ? *mark | SHUT : *mark & ~SHUT;
                if (*mark & KNOCKED)
                    enter(proof, (FhBox){x, y, 1, 1});
            }
        }
    }
}

/* How far a body that comes back inside a block or platform may be put from there. */
static int32_t eject_range(const FhCourse *course)
{
    int32_t range = 0;
    for (guint32 i = 0; i < course->world->entity_count; i++) {
        const FhEntity *entity = &course->world->entities[i];
        if (entity->kind == FH_CLASS_BLOCK ||
            (fh_entity_meets_body(entity) && entity->role != FH_ROLE_HAZARD &&
             entity->role != FH_ROLE_ONE_WAY))
            range = MAX(range, MAX(entity->box.width + course->rules->body_width,
                                   entity->box.height + course->rules->body_height));
    }
    return range;
}

static void enter_body(FhProof *proof, const FhState *state, int32_t range)
{
    unlock_doors_held_in(proof, state);
    FhBox places = fh_box_grown((FhBox){state->body.x, state->body.y, 1, 1}, range, range);
    enter(proof, fh_course_squares(proof->course, places));
}

/* Takes up each key, plate and checkpoint that the flood has come to. FALSE if none is new. */
static gboolean use_what_is_reached(FhProof *proof, guint8 *used, int32_t range)
{
    FhCourse *course = proof->course;
    const FhWorld *world = course->world;
    gboolean has_blocks = course->of_class[FH_CLASS_BLOCK]->len > 0, any = FALSE;
    g_autofree FhState *state = g_memdup2(course->start, course->state_size);
    for (int32_t i = 0; i < (int32_t)world->entity_count && !fh_course_spend(course, 1); i++) {
        FhClass kind = world->entities[i].kind;
        if (used[i] ||
            (kind != FH_CLASS_KEY && kind != FH_CLASS_PLATE && kind != FH_CLASS_CHECKPOINT))
            continue;
        if (!(kind == FH_CLASS_PLATE && has_blocks) &&
            fh_proof_rules_out(proof, fh_box_grown(fh_entity_range(world, i), 0, 1)))
            continue;
        any = used[i] = TRUE;
        if (kind == FH_CLASS_CHECKPOINT) {
            FhVec at = fh_spawn_place(world, course->rules, world->entities[i].box);
            fh_place_body(world, course->rules, state, at.x, at.y);
            enter_body(proof, state, range);
        } else {
            unlock(proof, i);
        }
    }
    return any;
}

FhProof *fh_proof_new(FhCourse *course)
{
    FhBox squares = fh_course_squares(course, fh_course_touching(course, course->area));
    if ((gint64)squares.width * squares.height > MOST_SQUARES)
        return NULL;
    g_autoptr(FhProof) proof = g_new(FhProof, 1);
    *proof = (FhProof){course, squares, NULL, g_array_new(FALSE, FALSE, sizeof(FhVec)),
                       g_hash_table_new(NULL, NULL)};
    proof->marks = g_malloc0(size_of(proof));
    course->bytes += size_of(proof);

    int32_t range = eject_range(course);
    g_autofree guint8 *used = g_malloc0(course->world->entity_count + 1);
    set_doors(proof, TRUE);
    enter_body(proof, course->start, range);
    do {
        set_doors(proof, FALSE);
        flood(proof);
    } while (use_what_is_reached(proof, used, range) && !course->spent);
    return course->spent ? NULL : g_steal_pointer(&proof);
}

void fh_proof_free(FhProof *proof)
{
    proof->course->bytes -= size_of(proof);
    g_free(proof->marks);
    g_array_unref(proof->front);
    g_hash_table_unref(proof->unlocked);
    g_free(proof);
}
