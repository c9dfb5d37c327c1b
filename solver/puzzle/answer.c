#include "solver/puzzle/answer.h"

Phrase answer_text(Answer answer) {
    return answer.kind == ANSWER_NO_SOLUTION ? (Phrase){"no solution"} : answer_json(answer);
}

Phrase answer_json(Answer answer) {
    if (answer.kind == ANSWER_NUMBER)
        return phrase_number(answer.value, NUMBERS_PLAIN);
    if (answer.kind == ANSWER_BOOL)
        return phrase_printf("%s", answer.value ? "true" : "false");
    return (Phrase){"null"};
}
