#include "app/viewer/model/player.h"

#include <math.h>

enum { FRAMES_IN_A_MOTION = 12, DOUBLING_SPEEDS = 7, FASTEST_IN_MOTION = 8 };
static const double SLOWEST_RATE = 0.25, FASTEST_SECONDS = 10;
/* Faster than FASTEST_IN_MOTION, the picture changes this seldom: under three times a second, which
 * is the limit for people whom flashing harms. */
static const double CALM_SECONDS = 0.4;

const Player NEW_PLAYER = {.phase = 1, .speed = 3};

void player_jump(Player *player, int64_t position) {
    *player = (Player){.position = position, .phase = 1, .speed = player->speed};
}

void player_move(Player *player, int64_t position, Grain grain) {
    const int64_t from = player->position;
    player_jump(player, position);
    player->grain = grain;
    if (position > from) {
        player->motion = MOTION_ON;
        player->phase = 0;
    } else if (position == from - 1 && grain == GRAIN_STEP) {
        player->motion = MOTION_BACK;
        player->undone = from;
    }
}

void player_nudge(Player *player, TracePair traces, int direction) {
    const bool is_at_rest = player->motion == MOTION_BACK || player->phase >= 1;
    int frame = is_at_rest ? FRAMES_IN_A_MOTION : (int)lround(player->phase * FRAMES_IN_A_MOTION);
    int64_t position = player->position;
    Grain grain = player->grain;
    frame += direction;
    if (frame > FRAMES_IN_A_MOTION && position < traces_steps(traces)) {
        position++;
        grain = GRAIN_STEP;
        frame = 1;
    } else if (frame < 1 || position == 0) {
        position = max_int64(0, position - 1);
        grain = GRAIN_STEP;
        frame = FRAMES_IN_A_MOTION;
    }
    player_jump(player, position);
    player->grain = grain;
    player->phase = fmin(1, (double)frame / FRAMES_IN_A_MOTION);
}

static bool is_at_end(const Player *player, TracePair traces) {
    return player->position >= traces_steps(traces) && traces_is_final(traces);
}

void player_toggle(Player *player, TracePair traces) {
    if (player->is_playing) {
        player->is_playing = false;
        return;
    }
    if (is_at_end(player, traces))
        player_jump(player, 0);
    player->is_playing = true;
    player->waited = fmax(0, 1 / player_rate(player, traces) - 0.1); /* it starts promptly */
}

static double fastest_rate(TracePair traces) {
    return fmax(FASTEST_IN_MOTION, (double)traces_steps(traces) / FASTEST_SECONDS);
}

static double rate_of(int speed) {
    return SLOWEST_RATE * exp2(speed + max_int(0, speed - DOUBLING_SPEEDS));
}

double player_rate(const Player *player, TracePair traces) {
    return fmin(rate_of(player->speed), fastest_rate(traces));
}

void player_change_speed(Player *player, TracePair traces, int direction) {
    int top = 0;
    while (rate_of(top) < fastest_rate(traces))
        top++;
    player->speed = clamp_int(min_int(player->speed, top) + direction, 0, top);
    player->waited = fmin(player->waited, 1 / player_rate(player, traces));
    player->calm_from = 0;
}

static void play_in_motion(Player *player, TracePair traces, double rate) {
    const int64_t due = (int64_t)(player->waited * rate);
    const double spare = player->waited - (double)due / rate;
    const int64_t position = min_int64(player->position + due, traces_steps(traces));
    if (position > player->position) {
        player_move(player, position, GRAIN_STEP);
        player->is_playing = true;
    }
    player->waited = spare;
}

/* Shows the latest verdict that the clock has passed, or else the latest row. */
static void play_calmly(Player *player, TracePair traces, double rate) {
    const double owed = player->waited;
    const int64_t reach = player->position + (int64_t)(owed * rate);
    int64_t position = min_int64(reach, traces_steps(traces));
    Grain grain = position < trace_extent(traces.trace).steps ? GRAIN_ATTEMPT : GRAIN_STEP;
    for (; grain > GRAIN_STEP; grain--) {
        const int64_t kept = grain_previous(traces.trace, grain, position + 1);
        if (kept > player->position) {
            position = kept;
            break;
        }
    }
    const double spare = owed - (double)(position - player->position) / rate;
    player_jump(player, position);
    player->grain = grain;
    player->is_playing = true;
    player->waited = player->calm_from = reach < traces_steps(traces) ? spare : 0;
}

void player_rest(Player *player) {
    player->motion = MOTION_NONE;
    player->phase = 1;
}

static void run_motion(Player *player, double rate, double seconds) {
    double duration = player->grain == GRAIN_STEP ? 0.32 : 0.55;
    if (player->is_playing)
        duration = fmin(1.2, 0.7 / rate);
    player->phase += (player->motion == MOTION_ON ? seconds : -1.5 * seconds) / duration;
    if (player->motion == MOTION_ON ? player->phase >= 1 : player->phase <= 0)
        player_rest(player);
}

bool player_advance(Player *player, TracePair traces, double seconds) {
    const double rate = player_rate(player, traces);
    const Player before = *player;
    if (player->motion != MOTION_NONE)
        run_motion(player, rate, seconds);
    if (player->is_playing) {
        player->waited += seconds;
        if (rate <= FASTEST_IN_MOTION)
            play_in_motion(player, traces, rate);
        else if (player->waited >= player->calm_from + CALM_SECONDS)
            play_calmly(player, traces, rate);
        player->is_playing = !is_at_end(player, traces);
    }
    return before.motion != MOTION_NONE || player->position != before.position ||
           player->is_playing != before.is_playing;
}

bool player_is_moving(const Player *player) {
    return player->is_playing || player->motion != MOTION_NONE;
}

int64_t player_shown(const Player *player) {
    return player->motion == MOTION_BACK ? player->undone : player->position;
}
