/* A game that links the core and an exported world. It reads one byte of FH_INPUT bits for each
 * tick, and prints the trace. */
#include "foothold-core.h"

#include <stdio.h>
#include <stdlib.h>

extern const FhWorld level_world;
extern const FhSettings level_settings;

static void print_row(int tick, FhBox body, FhEvents events)
{
    const char *separator = "";
    printf("%d,%d,%d,", tick, body.x, body.y);
    for (FhEvents bit = 1; bit & FH_EVENT_TRACED; bit <<= 1) {
        if (events & bit) {
            printf("%s%s", separator, fh_event_name(bit));
            separator = "+";
        }
    }
    printf("\n");
}

int main(void)
{
    FhWorld world = level_world;
    FhRules rules;
    size_t size = fh_world_index_size(&world);
    void *index = malloc(size);
    if (fh_world_prepare(&world, index, size) ||
        fh_rules_init(&rules, &level_settings, world.cell_width, world.cell_height)) {
        free(index);
        return 1;
    }
    FhState *state = malloc(fh_state_size(&world, &rules));
    fh_start(&world, &rules, state);
    printf("tick,x,y,event\n");
    FhEvents events = 0;
    for (int tick = 0;; tick++) {
        print_row(tick, fh_body_pose(&world, &rules, state).box, events);
        int keys = getchar();
        if (keys == EOF || state->body.flags & FH_BODY_FINISHED)
            break;
        events = fh_step(&world, &rules, state, (FhInput)keys);
    }
    free(state);
    free(index);
    return 0;
}
