/* Times each call: calls LEVEL. It prints a line of "NAME NANOSECONDS" for each, the best of five rounds. */
#include <stdio.h>
#include <time.h>

#include "retake.h"

enum { ROUNDS = 5, MOST = 1 << 15 };

static long long now(void) {
    struct timespec t;
    clock_gettime(CLOCK_MONOTONIC, &t);
    return t.tv_sec * 1000000000LL + t.tv_nsec;
}

#define TIME(name, count, call)                                 \
    do {                                                        \
        long long best = 1LL << 62;                             \
        for (int round = 0; round < ROUNDS; round++) {          \
            long long start = now();                            \
            for (int i = 0; i < count; i++) failed |= call < 0; \
            long long took = (now() - start) / count;           \
            best = took < best ? took : best;                   \
        }                                                       \
        printf("%s %lld\n", name, best);                        \
    } while (0)

int main(int argc, char **argv) {
    static retake_body bodies[MOST];
    static retake_switch switches[MOST];
    static char snapshot[1 << 22];
    int failed = 0, size = 0;
    uint64_t hash;
    retake_game game, fresh[ROUNDS];
    TIME("open", 1, (game = fresh[round] = retake_open(argv[argc - 1])));
    TIME("first-save", 1, retake_snapshot(fresh[round], snapshot, sizeof snapshot));
    TIME("step", 600, retake_step(game, i / 40 % 2 ? -RETAKE_FULL_TILT : RETAKE_FULL_TILT, 0, i % 75 < 25));
    TIME("read", 100, (retake_read_bodies(game, bodies, MOST) | retake_read_switches(game, switches, MOST)));
    TIME("hash", 100, retake_read_hash(game, &hash));
    TIME("save", 100, (size = retake_snapshot(game, snapshot, sizeof snapshot)));
    TIME("restore", 100, retake_restore(game, snapshot, size));
    fputs(retake_error(), stderr);
    return failed;
}
