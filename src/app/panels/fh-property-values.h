/* Property values between their spelling in a file and the inspector's. */
#pragma once

#include "fh-project.h"

/* A file's value as a field holds it: "1" for true, and an enum's names for its numbers. */
char *fh_value_for_field(const FhProject *project, const char *type, const char *property_type,
                         const char *value);

/* The nearest value of this type to any text, as a file spells it. NULL for a class or a list. */
char *fh_value_for_file(const FhProject *project, const char *type, const char *property_type,
                        const char *value);
