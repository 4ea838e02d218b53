/* The tileset editor's page for the marked tiles' roles and collision shapes. */
#pragma once

#include "fh-job-page.h"

G_DECLARE_FINAL_TYPE(FhCollisionPage, fh_collision_page, FH, COLLISION_PAGE, FhJobPage)
