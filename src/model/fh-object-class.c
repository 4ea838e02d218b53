#include "fh-object-class.h"

#include <glib/gi18n.h>

const FhObjectClass fh_object_classes[] = {
    {"spawn", N_("Spawn"), N_("Where the character starts"), 1, 1, .noun = N_("spawn")},
    {"exit", N_("Exit"), N_("Touching it ends the level"), 1, 1,
     .properties = {{"map", "file", ""}}, .traits = FH_TRAIT_LEADS_ON, .noun = N_("exit"),
     .color = 0x2ec27e},
    {"checkpoint", N_("Checkpoint"), N_("Where the character returns after dying"), 1, 1,
     .noun = N_("checkpoint"), .color = 0x62a0ea},
    {"pickup", N_("Pickup"), N_("Collected by touch"), 1, 1, .noun = N_("pickup"),
     .color = 0xf6d32d},
    {"key", N_("Key"), N_("Opens the doors with the same lock for good"), 1, 1,
     .properties = {{"lock", NULL, "key"}}, .traits = FH_TRAIT_LOCKED, .noun = N_("key"),
     .color = 0xe5a50a},
    {"plate", N_("Plate"), N_("Holds the doors with the same lock open"), 1, 1,
     .properties = {{"lock", NULL, "key"}}, .traits = FH_TRAIT_LOCKED, .noun = N_("plate"),
     .color = 0xc061cb},
    {"door", N_("Door"), N_("Solid until a key or plate opens it"), 1, 1,
     .properties = {{"lock", NULL, "key"}}, .traits = FH_TRAIT_LOCKED, .noun = N_("door"),
     .color = 0x986a44},
    {"block", N_("Block"), N_("Can be pushed"), 1, 1, .traits = FH_TRAIT_MOVES, .noun = N_("block"),
     .color = 0xcdab8f},
    {"goal", N_("Goal"), N_("The level is solved when every goal holds a block"), 1, 1,
     .noun = N_("goal"), .color = 0x57e389},
    {"walker", N_("Walker"), N_("Patrols, and kills by touch"), 1, 1,
     .properties = {{"collision", NULL, "hazard"}, {"speed", "float", "2"}},
     .traits = FH_TRAIT_PATROLS | FH_TRAIT_MOVES, .noun = N_("walker"), .color = 0xe01b24},
    {"platform", N_("Moving platform"), N_("Moves along a path, and carries what stands on it"), 3,
     0.5, .properties = {{"speed", "float", "3"}},
     .traits = FH_TRAIT_PATROLS | FH_TRAIT_MOVES | FH_TRAIT_STARTS_WITH_PATH,
     .noun = N_("platform"), .color = 0x9a9996},
    {"spring", N_("Spring"), N_("Throws the character upward"), 1, 1,
     .properties = {{"height", "float", "6"}}, .traits = FH_TRAIT_THROWS, .noun = N_("spring"),
     .color = 0xff7800},
    {"chamber", N_("Chamber"), N_("A room that the camera stays inside"), 20, 12,
     .noun = N_("chamber")},
    /* Classes that the core does not play go here. */
    {0},
};

const FhObjectClass *fh_object_class_named(const char *name)
{
    for (const FhObjectClass *kind = fh_object_classes; kind->name; kind++)
        if (g_str_equal(kind->name, name))
            return kind;
    return NULL;
}
