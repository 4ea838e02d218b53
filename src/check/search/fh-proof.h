/* Proves that things cannot be reached: not even by a body that flies, with every door open that it
 * could get a key or a plate for. */
#pragma once

#include "fh-course.h"

typedef struct FhProof FhProof;

/* NULL if the budget ran out, or the level is too large to flood. */
FhProof *fh_proof_new(FhCourse *course);
void fh_proof_free(FhProof *proof);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FhProof, fh_proof_free)

gboolean fh_proof_rules_out(const FhProof *proof, FhBox box);
