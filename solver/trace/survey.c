#include "solver/trace/survey.h"

#include <stdlib.h>

bool survey_reserve(Survey *survey, int64_t capacity) {
    survey->solutions = malloc((size_t)max_int64(capacity, 1) * sizeof *survey->solutions);
    return survey->solutions != NULL;
}

void survey_add(Survey *survey, Solution solution) {
    solution.best = survey->listed;
    if (survey->listed > 0) {
        const int earlier = survey->solutions[survey->listed - 1].best;
        if (survey->solutions[earlier].total <= solution.total)
            solution.best = earlier;
    }
    survey->solutions[survey->listed++] = solution;
}

void survey_free(Survey *survey) {
    free(survey->solutions);
    free(survey->fewest_wrong);
    *survey = (Survey){0};
}

int survey_found_by(const Survey *survey, int64_t position) {
    int low = 0;
    int high = survey->listed;
    while (low < high) {
        const int middle = (low + high) / 2;
        if (survey->solutions[middle].step <= position)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const Solution *survey_best_by(const Survey *survey, int64_t position) {
    const int found = survey_found_by(survey, position);
    return found ? &survey->solutions[survey->solutions[found - 1].best] : NULL;
}
