/* Declares the class of each row of fh-tool-table.h, for the file that defines it. */
#pragma once

#include "fh-tool.h"

#define TOOL(class, ...) extern const FhToolClass class;
#include "fh-tool-table.h"
#undef TOOL
