/* Wins the first shipped level with no window, and saves the run.
 *
 *   first_echo 01-first-echo.yaml run.replay
 */
#include <stdio.h>
#include <stdlib.h>

#include "retake.h"

static int32_t check(int32_t result) {
    if (result < 0) {
        fprintf(stderr, "%s\n", retake_error());
        exit(1);
    }
    return result;
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fprintf(stderr, "usage: first_echo LEVEL REPLAY\n");
        return 2;
    }
    retake_game game = check(retake_open(argv[1]));

    for (int tick = 0; tick < 48; tick++) { /* Blue runs onto the button. */
        check(retake_step(game, RETAKE_FULL_TILT, 0, 0));
    }
    check(retake_switch_to(game, 2)); /* Blue's echo does so again, while orange runs for the orb. */
    retake_status status;
    do {
        check(retake_step(game, RETAKE_FULL_TILT, 0, 0));
        check(retake_read_status(game, &status));
    } while (status.goal_tick == RETAKE_NONE && status.tick < 10 * RETAKE_TICK_RATE);

    check(retake_save_replay(game, argv[2]));
    check(retake_close(game));
    printf("%s at tick %d\n", status.goal_tick == RETAKE_NONE ? "gave up" : "won", (int)status.tick);
    return status.goal_tick == RETAKE_NONE;
}
