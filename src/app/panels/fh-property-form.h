/* Asks for a property's name and type. */
#pragma once

#include "fh-properties.h"

typedef void (*FhPropertyDefined)(GtkWidget *parent, FhFormField *field,
                                  const FhPropertyDefinition *definition);

/* With `adding`, for a new property in `field`; otherwise for that field itself. `defined` is
 * called only if the user agrees. */
void fh_ask_for_property(GtkWidget *parent, const FhProject *project, FhFormField *field,
                         gboolean adding, FhPropertyDefined defined);
