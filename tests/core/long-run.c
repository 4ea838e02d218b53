/* The property tests' trials, for 100 million ticks or for the number given. */
#include "trials.h"

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    uint64_t goal = argc > 1 ? strtoull(argv[1], NULL, 10) : 100000000, seed = 1000000;
    TrialCounts compared = {0}, checked = {0};
    int failures = 0;

    for (; compared.ticks + checked.ticks < goal && failures < 10; seed++) {
        const char *fault =
            seed % 2 ? trial_against_pixel_mover(seed, (FhMovement)(seed % 3 == 0), 2000, &compared)
                     : trial_of_invariants(seed, (FhMovement)(seed / 2 % 3), 1000, &checked);
        if (fault) {
            printf("%s\n", fault);
            failures++;
        }
    }
    printf("%llu ticks against the pixel mover, %llu ticks of invariants, %llu levels, %d failed\n",
           (unsigned long long)compared.ticks, (unsigned long long)checked.ticks,
           (unsigned long long)seed - 1000000, failures);
    return failures != 0;
}
