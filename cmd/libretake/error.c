/* The last error is kept in C, since Go has no storage for a thread. */
#include <stdlib.h>

#include "retake.h"

#ifdef _WIN32
#define EXPORTED __declspec(dllexport)
#else
#define EXPORTED
#endif

/* Only a pointer: a host such as LÖVE has little of that storage left for a library that it loads late. */
static _Thread_local char *last_error;

/* Takes over a message from malloc. */
void retake_keep_error(char *message) {
    free(last_error);
    last_error = message;
}

EXPORTED const char *retake_error(void) { return last_error ? last_error : ""; }
