/* A Survey holds what only the whole search knows. It is made once and never changes. */
#pragma once

#include "solver/base/basics.h"

/* An attempt that opens or solves. */
typedef struct {
    int64_t attempt;
    int64_t step; /* its verdict */
    int64_t rank; /* among all solutions, listed or not, from 0 */
    int total;    /* its turns; 0 for a lock */
    int best;     /* the index of the best listed solution up to and including this one */
} Solution;

typedef struct {
    int64_t solution_count;
    int listed; /* the solutions that the trace shows */
    Solution *solutions;

    /* For a chase: the attempts in runs of `bin_size`, and the fewest clocks that each run leaves
     * wrong. */
    int bin_count;
    int64_t bin_size;
    uint8_t *fewest_wrong;
} Survey;

/* Makes room for `capacity` solutions. */
bool survey_reserve(Survey *survey, int64_t capacity);
/* Solutions are added in order. `best` is filled in here. */
void survey_add(Survey *survey, Solution solution);
void survey_free(Survey *survey);

/* How many listed solutions have had their verdict by `position`. */
int survey_found_by(const Survey *survey, int64_t position);
/* The best of those, or NULL. */
const Solution *survey_best_by(const Survey *survey, int64_t position);

static inline const Solution *survey_answer(const Survey *survey) {
    return survey_best_by(survey, INT64_MAX);
}
