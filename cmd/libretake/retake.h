/* Retake's runtime: the editor's simulation, for your game. The manual's page is "Into your game".
 *
 * - A result below 0 is a RETAKE_ERROR_ code, and retake_error() says what happened.
 * - A function that fills an array returns how many items there are. It writes them only if they all fit,
 *   so ask with a capacity of 0 to learn the size.
 * - Text and paths are UTF-8. Places are in units, y is up, and a box is placed by its bottom-left corner.
 * - Any thread may call. Calls on one game wait for each other.
 * - Once loaded, the library stays loaded until the program ends.
 */
#ifndef RETAKE_H
#define RETAKE_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    RETAKE_API_VERSION = 1, /* Rises when a struct or a function changes. */
    RETAKE_TICK_RATE = 50,  /* Steps in a second. */
    RETAKE_FULL_TILT = 100, /* An axis that is pushed all the way. */
    RETAKE_NONE = -1        /* In a struct: no such index, or no such tick yet. */
};

enum {
    RETAKE_ERROR_REFUSED = -1,  /* A bad file or argument. Nothing has changed. */
    RETAKE_ERROR_HANDLE = -2,   /* The game is closed, or never was one. */
    RETAKE_ERROR_SNAPSHOT = -3, /* It is damaged, or of another level. Nothing has changed. */
    RETAKE_ERROR_INTERNAL = -4  /* A fault in Retake. The game can only be closed. */
};

/* Buttons that are held. */
enum { RETAKE_JUMP = 1, RETAKE_USE = 2 };

/* A body's flags. */
enum {
    RETAKE_ALIVE = 1,
    RETAKE_GROUNDED = 2,
    RETAKE_FACING_LEFT = 4,
    RETAKE_CLIMBING = 8,
    RETAKE_POWERED = 16,
    RETAKE_STALLED = 32
};

/* A body's events. */
enum {
    RETAKE_JUMPED = 1,
    RETAKE_LANDED = 2,
    RETAKE_LAUNCHED = 4,
    RETAKE_STOMPED = 8,
    RETAKE_APPEARED = 16,
    RETAKE_DIED = 32,
    RETAKE_WON = 64,
    RETAKE_TELEPORTED = 128
};

enum {
    RETAKE_POSE_IDLE,
    RETAKE_POSE_RUN,
    RETAKE_POSE_JUMP,
    RETAKE_POSE_FALL,
    RETAKE_POSE_LAND,
    RETAKE_POSE_PUSH,
    RETAKE_POSE_CLIMB,
    RETAKE_POSE_DEAD
};

/* One attempt at a level. It is above 0, and no number is used twice. */
typedef int32_t retake_game;

/* The text in a level and in an entity lasts until the game is closed. */
typedef struct {
    double width, height;
    const char *name, *hint;
} retake_level;

/* What never changes: an entity as it is placed, a rectangle of terrain, or a body that an emitter spawns. */
typedef struct {
    double x, y, width, height;
    const char *id, *kind;
    const char *like;                 /* The built-in kind that it plays as. */
    int32_t body_index, switch_index; /* Or RETAKE_NONE. */
    int32_t character;                /* 1 to 4 for a spawn, else 0. */
} retake_entity;

/* What moves. Draw it only while it is RETAKE_ALIVE. */
typedef struct {
    double x, y, width, height;
    double moved_x, moved_y; /* In the last step, for drawing between two ticks. */
    double speed_x, speed_y; /* Its own, in units a second. Being carried adds nothing. */
    int32_t entity_index;
    int32_t flags;
    int32_t events; /* Of the last step. */
    int32_t pose, pose_since;
} retake_body;

/* A button, lever, pickup, zone or logic. */
typedef struct {
    int32_t entity_index;
    int32_t on;
    int32_t changed; /* 1 if the last step turned it on or off. */
} retake_switch;

typedef struct {
    double x, y, radius; /* The centre. */
    int32_t number;      /* Stays with a ball, while its place in the array changes. */
} retake_ball;

typedef struct {
    int32_t tick;
    int32_t goal_tick; /* When a goal was first touched, or RETAKE_NONE. */
    int32_t character; /* The one that retake_step moves, 1 to 4. */
} retake_status;

/* The RETAKE_API_VERSION that the library was built with. */
int32_t retake_api_version(void);
/* This thread's last error. It lasts until the thread's next one. */
const char *retake_error(void);

/* The paths of a folder's levels in the order of play, each with a 0 after it. Returns their bytes in all. */
int32_t retake_list_levels(const char *folder, char *paths, int32_t capacity);
/* Starts the level in a file, with its first character. */
retake_game retake_open(const char *path);
/* The same for the bytes of a level, or of its exported JSON. Errors and replays call it by that name. */
retake_game retake_open_bytes(const char *name, const void *data, int32_t size);
int32_t retake_close(retake_game game);

/* Plays one tick. The axes go from -RETAKE_FULL_TILT to RETAKE_FULL_TILT, and more counts as that. */
int32_t retake_step(retake_game game, int32_t x, int32_t y, int32_t buttons);
/* Ends the take, and starts the level again with a new take for a character, while the others replay theirs.
 * A take in which no control was touched does not replace the character's last one, unless it wins. */
int32_t retake_switch_to(retake_game game, int32_t character);
/* Forgets all takes. */
int32_t retake_restart(retake_game game);

int32_t retake_read_status(retake_game game, retake_status *status);
int32_t retake_read_level(retake_game game, retake_level *level);
/* The hash of the state, as `retake-cli state` prints it. */
int32_t retake_read_hash(retake_game game, uint64_t *hash);
/* These three keep their length and order for the whole game. */
int32_t retake_read_entities(retake_game game, retake_entity *entities, int32_t capacity);
int32_t retake_read_bodies(retake_game game, retake_body *bodies, int32_t capacity);
int32_t retake_read_switches(retake_game game, retake_switch *switches, int32_t capacity);
/* The balls that are not gone. */
int32_t retake_read_balls(retake_game game, retake_ball *balls, int32_t capacity);
/* A custom field or a built-in property: text as it is, and all else as JSON. The count includes the closing 0. */
int32_t retake_read_field(retake_game game, int32_t entity_index, const char *name, char *text, int32_t capacity);

/* The world and all takes, as bytes that any game of the same level can restore, on any system. */
int32_t retake_snapshot(retake_game game, void *data, int32_t capacity);
int32_t retake_restore(retake_game game, const void *data, int32_t size);

/* The takes so far as a replay file, which opens in the editor. Each call simulates them once more. */
int32_t retake_replay(retake_game game, void *data, int32_t capacity);
/* The same, into a file whose name ends in .replay. */
int32_t retake_save_replay(retake_game game, const char *path);

#ifdef __cplusplus
}
#endif

#endif
