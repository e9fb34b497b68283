/* Makes the mistakes that a C programmer can, and uses the library from several threads: misuse LEVEL */
#include <assert.h>
#include <pthread.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>

#include "retake.h"

static const char *level;
static retake_game common;

static void *play(void *mistake) {
    for (int i = 0; i < 50; i++) {
        retake_game own = retake_open(level);
        assert(retake_open(mistake) == RETAKE_ERROR_REFUSED);
        for (int tick = 0; tick < 20; tick++) {
            assert(retake_step(own, 100, 0, 0) == 0 && retake_step(common, 100, 0, 0) == 0);
        }
        assert(strstr(retake_error(), mistake));
        assert(retake_close(own) == 0);
    }
    return NULL;
}

int main(int argc, char **argv) {
    level = argv[argc - 1];
    assert(retake_api_version() == RETAKE_API_VERSION && !*retake_error());
    assert(retake_open(NULL) == RETAKE_ERROR_REFUSED);
    assert(retake_open_bytes(NULL, NULL, 9) == RETAKE_ERROR_REFUSED);
    assert(retake_open_bytes("a.yaml", "x", -1) == RETAKE_ERROR_REFUSED);

    retake_game stale = retake_open(level);
    assert(retake_step(stale, 0, 0, 0) == 0 && retake_close(stale) == 0);
    retake_game game = retake_open(level), bad[] = {stale, 0, -1, game + 1};
    for (int i = 0; i < 4; i++) {
        assert(retake_step(bad[i], 0, 0, 0) == RETAKE_ERROR_HANDLE && retake_close(bad[i]) == RETAKE_ERROR_HANDLE);
    }

    assert(retake_read_status(game, NULL) == RETAKE_ERROR_REFUSED);
    assert(retake_read_bodies(game, NULL, 5) == RETAKE_ERROR_REFUSED);
    assert(retake_read_field(game, -1, "at", NULL, 0) == RETAKE_ERROR_REFUSED);
    assert(retake_read_field(game, 99, "at", NULL, 0) == RETAKE_ERROR_REFUSED);
    assert(retake_restore(game, NULL, 0) == RETAKE_ERROR_SNAPSHOT);
    assert(retake_restore(game, level, strlen(level)) == RETAKE_ERROR_SNAPSHOT);
    retake_body bodies[4] = {{.x = -7}, {.x = -7}, {.x = -7}, {.x = -7}};
    assert(retake_read_bodies(game, bodies, 2) == 3 && bodies[0].x == -7);
    assert(retake_read_bodies(game, bodies, 4) == 3 && bodies[0].x != -7 && bodies[3].x == -7);

    uint64_t full, beyond;
    assert(retake_step(game, 100, 0, 0) == 0 && retake_read_hash(game, &full) == 0 && retake_restart(game) == 0);
    assert(retake_step(game, 256, 0, 0) == 0 && retake_read_hash(game, &beyond) == 0 && full == beyond);

    common = retake_open(level);
    pthread_t threads[2];
    pthread_create(&threads[0], NULL, play, "first-mistake");
    pthread_create(&threads[1], NULL, play, "second-mistake");
    pthread_join(threads[0], NULL);
    pthread_join(threads[1], NULL);
    retake_status status;
    assert(retake_read_status(common, &status) == 0 && status.tick == 2 * 50 * 20);
    puts("all refused");
}
