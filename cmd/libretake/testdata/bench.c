/* Times steps: bench LEVEL. Its input is the number of takes; for each its character, its ticks, and "X Y BUTTONS"
 * for each tick. Then, for every further number, it plays the last take again and prints the nanoseconds. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "retake.h"

static long long now(void) {
    struct timespec t;
    clock_gettime(CLOCK_MONOTONIC, &t);
    return t.tv_sec * 1000000000LL + t.tv_nsec;
}

int main(int argc, char **argv) {
    static int inputs[1 << 16][3];
    retake_game game = retake_open(argv[argc - 1]);
    int takes, character = 0, ticks = 0, failed = scanf("%d", &takes) != 1;
    while (!failed && takes--) {
        failed |= scanf("%d %d", &character, &ticks) != 2 || ticks > 1 << 16 || retake_switch_to(game, character);
        for (int t = 0; !failed && t < ticks; t++) {
            int *in = inputs[t];
            failed |= scanf("%d %d %d", in, in + 1, in + 2) != 3 || retake_step(game, in[0], in[1], in[2]);
        }
    }
    for (int again; !failed && scanf("%d", &again) == 1;) {
        failed |= retake_switch_to(game, character);
        long long start = now();
        for (int t = 0; t < ticks; t++) {
            failed |= retake_step(game, inputs[t][0], inputs[t][1], inputs[t][2]);
        }
        printf("%lld\n", now() - start);
        fflush(stdout);
    }
    fputs(retake_error(), stderr);
    return failed;
}
