/* The player: a position, the motion that leads to it, and the clock that moves both. */
#pragma once

#include "solver/trace/grain.h"
#include "solver/trace/where.h"

/* The longest sleep between two frames of a motion. */
#define FRAME_SECONDS 0.008

typedef enum { MOTION_NONE, MOTION_ON, MOTION_BACK } Motion;

typedef struct {
    int64_t position;
    Grain grain;   /* of the move that came here */
    double phase;  /* of the motion; 1 is at rest */
    Motion motion; /* going back, the motion is that of `undone`, run backwards */
    int64_t undone;

    bool is_playing;
    int speed;        /* 0 is the slowest */
    double waited;    /* how many seconds the clock is ahead of the position */
    double calm_from; /* what `waited` was when the picture last changed, at a high speed */
} Player;

extern const Player NEW_PLAYER;

/* These pause. Each takes effect at once, whatever motion is under way. */
void player_jump(Player *player, int64_t position);
void player_move(Player *player, int64_t position, Grain grain);
/* `direction` is 1 or −1. */
void player_nudge(Player *player, TracePair traces, int direction);

void player_toggle(Player *player, TracePair traces);
void player_change_speed(Player *player, TracePair traces, int direction);
/* In steps a second. */
double player_rate(const Player *player, TracePair traces);

/* Ends any motion at once. */
void player_rest(Player *player);
/* True if the picture changed. */
bool player_advance(Player *player, TracePair traces, double seconds);
bool player_is_moving(const Player *player);
/* The position whose step is in the picture. */
int64_t player_shown(const Player *player);
