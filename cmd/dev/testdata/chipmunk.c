// Plays a scene in Chipmunk, as a yardstick. `go run ./cmd/dev bench` builds and runs it.
//
// It reads one thing a line from standard input, in units and seconds:
//   gravity G
//   static|crate|character X Y WIDTH HEIGHT
//   mover X Y WIDTH HEIGHT DX SPEED
//   ball X Y RADIUS BOUNCE FIRST_BLAST_TICK BLAST_EVERY_TICKS BLAST_RADIUS BLAST_SPEED
//   run TICKS RUN_SPEED JUMP_SPEED
// Each `run` steps on, and prints its nanoseconds a tick, then the balls' mean and worst overlap.
#include <chipmunk/chipmunk.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { TICK_RATE = 50, MOST_ACTORS = 64, MOST_BALLS = 250000 };

typedef struct { cpBody *body; double left, right, speed; } Mover;
typedef struct { cpBody *body; int way; } Character;
typedef struct { cpBody *body; int next, every; double radius, reach, speed; } Ball;

static cpSpace *space;
static Mover movers[MOST_ACTORS];
static Character characters[MOST_ACTORS];
static Ball balls[MOST_BALLS];
static int moverCount, characterCount, ballCount, tick;

static cpBody *addBox(cpBody *body, const double *n, double friction) {
  cpBodySetPosition(body, cpv(n[0] + n[2] / 2, n[1] + n[3] / 2));
  cpSpaceAddBody(space, body);
  cpShape *shape = cpSpaceAddShape(space, cpBoxShapeNew(body, n[2], n[3], 0));
  cpShapeSetFriction(shape, friction);
  cpShapeSetElasticity(shape, cpBodyGetType(body) == CP_BODY_TYPE_STATIC);
  return body;
}

static void addBall(const double *n) {
  cpBody *body = cpSpaceAddBody(space, cpBodyNew(1, INFINITY));
  cpBodySetPosition(body, cpv(n[0], n[1]));
  // Chipmunk multiplies the two shapes' values.
  cpShapeSetElasticity(cpSpaceAddShape(space, cpCircleShapeNew(body, n[2], cpvzero)), sqrt(n[3]));
  balls[ballCount++] = (Ball){body, (int)n[4], (int)n[5], n[2], n[6], n[7]};
}

static void throwBody(cpShape *shape, void *source) {
  const Ball *ball = source;
  cpBody *body = cpShapeGetBody(shape);
  cpVect away = cpvsub(cpBodyGetPosition(body), cpBodyGetPosition(ball->body));
  double distance = cpvlength(away);
  if (cpBodyGetType(body) == CP_BODY_TYPE_DYNAMIC && distance > 0 && distance < ball->reach) {
    cpVect kick = cpvmult(away, ball->speed * (1 - distance / ball->reach) / distance);
    cpBodySetVelocity(body, cpvadd(cpBodyGetVelocity(body), kick));
  }
}

static void noteGround(cpBody *body, cpArbiter *contact, void *grounded) {
  *(int *)grounded |= cpArbiterGetNormal(contact).y < -0.5;
}

static void step(double runSpeed, double jumpSpeed) {
  for (Mover *m = movers; m < movers + moverCount; m++) {
    double x = cpBodyGetPosition(m->body).x;
    if (x <= m->left || x >= m->right) cpBodySetVelocity(m->body, cpv(x <= m->left ? m->speed : -m->speed, 0));
  }
  for (Character *c = characters; c < characters + characterCount; c++) {
    int grounded = 0;
    if (tick % 40 == 0) c->way = rand() % 3 - 1;
    if (tick % 75 == 0) cpBodyEachArbiter(c->body, noteGround, &grounded);
    cpBodySetVelocity(c->body, cpv(c->way * runSpeed, grounded ? jumpSpeed : cpBodyGetVelocity(c->body).y));
  }
  for (Ball *b = balls; b < balls + ballCount; b++) {
    if (b->next != tick) continue;
    b->next += b->every;
    cpSpaceBBQuery(space, cpBBNewForCircle(cpBodyGetPosition(b->body), b->reach), CP_SHAPE_FILTER_ALL, throwBody, b);
  }
  cpSpaceStep(space, 1.0 / TICK_RATE);
  tick++;
}

typedef struct { const Ball *ball; double sum, worst; long pairs; } Overlap;

static void noteOverlap(cpShape *shape, void *data) {
  Overlap *o = data;
  cpBody *other = cpShapeGetBody(shape);
  if (other == o->ball->body || cpBodyGetUserData(other) == NULL) return;
  double span = o->ball->radius + ((Ball *)cpBodyGetUserData(other))->radius;
  double share = 1 - cpvdist(cpBodyGetPosition(other), cpBodyGetPosition(o->ball->body)) / span;
  if (share > 0) o->sum += share, o->worst = fmax(o->worst, share), o->pairs++;
}

static void run(const double *n) {
  struct timespec start, end;
  clock_gettime(CLOCK_MONOTONIC, &start);
  for (int i = 0; i < n[0]; i++) step(n[1], n[2]);
  clock_gettime(CLOCK_MONOTONIC, &end);
  Overlap o = {0};
  for (int i = 0; i < ballCount; i++) cpBodySetUserData(balls[i].body, &balls[i]);
  for (o.ball = balls; o.ball < balls + ballCount; o.ball++) {
    cpSpaceBBQuery(space, cpBBNewForCircle(cpBodyGetPosition(o.ball->body), o.ball->radius), CP_SHAPE_FILTER_ALL, noteOverlap, &o);
  }
  double nanoseconds = (end.tv_sec - start.tv_sec) * 1e9 + (end.tv_nsec - start.tv_nsec);
  printf("%f %f %f\n", nanoseconds / n[0], o.pairs ? o.sum / o.pairs : 0, o.worst);
}

int main(void) {
  space = cpSpaceNew();
  char line[256];
  while (fgets(line, sizeof line, stdin)) {
    double n[8];
    if (sscanf(line, "gravity %lf", n) == 1) {
      cpSpaceSetGravity(space, cpv(0, -n[0]));
    } else if (sscanf(line, "static %lf %lf %lf %lf", n, n + 1, n + 2, n + 3) == 4) {
      addBox(cpBodyNewStatic(), n, 0.6);
    } else if (sscanf(line, "crate %lf %lf %lf %lf", n, n + 1, n + 2, n + 3) == 4) {
      addBox(cpBodyNew(1, INFINITY), n, 0.6);
    } else if (sscanf(line, "character %lf %lf %lf %lf", n, n + 1, n + 2, n + 3) == 4 && characterCount < MOST_ACTORS) {
      characters[characterCount++].body = addBox(cpBodyNew(1, INFINITY), n, 0);
    } else if (sscanf(line, "mover %lf %lf %lf %lf %lf %lf", n, n + 1, n + 2, n + 3, n + 4, n + 5) == 6 && moverCount < MOST_ACTORS) {
      movers[moverCount++] = (Mover){addBox(cpBodyNewKinematic(), n, 0.6), n[0] + n[2] / 2, n[0] + n[2] / 2 + n[4], n[5]};
    } else if (sscanf(line, "ball %lf %lf %lf %lf %lf %lf %lf %lf", n, n + 1, n + 2, n + 3, n + 4, n + 5, n + 6, n + 7) == 8 && ballCount < MOST_BALLS) {
      addBall(n);
    } else if (sscanf(line, "run %lf %lf %lf", n, n + 1, n + 2) == 3) {
      run(n);
    } else {
      fprintf(stderr, "chipmunk: cannot use this line: %s", line);
      return 2;
    }
  }
  return 0;
}
