/* Plays fixed inputs through levels of every kind, and prints one hash of every tick's state. */
#include "random-game.h"

#include <stdio.h>

int main(void)
{
    uint64_t hash = 0;
    FhEvents seen = 0;
    for (uint64_t seed = 0; seed < 45; seed++) {
        Random random = {seed};
        Game *game = random_game(&random, (FhMovement)(seed % 3), true, true);
        FhInput keys = 0;
        for (int tick = 0; tick < 400 && !(game->body->flags & FH_BODY_STUCK); tick++) {
            keys = random_input(&random, keys);
            FhEvents events = game_play(game, 1, keys);
            hash = hash * 31 + fh_state_hash(game->state, game->state_size) + events;
            seen |= events;
        }
        game_free(game);
    }
    printf("hash %016llx events %x\n", (unsigned long long)hash, (unsigned)seen);
    return 0;
}
