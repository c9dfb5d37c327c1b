// Goes before a solution, and ending.hpp goes after it. This half of the harness knows the
// function's types; harness.cpp has the rest. It includes nothing, and is read before the learner's
// macros, so that neither disturbs the other.
#ifndef QUARTERTURN_HARNESS
#define QUARTERTURN_HARNESS

#ifdef USUAL_HEADERS
#include <algorithm>
#include <climits>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <numeric>
#include <string>
#include <vector>
#endif

namespace quarterturn {

int number_at(int grid, int index); // the first is its size
void say(const char *text, int length = 300);
void say_number(long double value);
void say_type(const char *signature); // of a template of that type
void unbuffer_streams();
using Answerer = void (*)();
// With what answers a case of one grid, and of two. It never returns.
bool serve(Answerer one, Answerer two);

// What solver/source/probes.c puts around each loop.
struct Loop {
    Loop(int first, int last);
    ~Loop();
    int first, last;
    const Loop *outer;
};

// Of two overloads that fit, the one with the higher rank is taken.
template <int rank> struct Rank : Rank<rank - 1> {};
template <> struct Rank<0> {};
using Best = Rank<4>;

template <class Value> void spell(const Value &, Rank<0>) {
    say_type(__PRETTY_FUNCTION__);
}
template <class Value> auto spell(const Value &value, Rank<1>) -> decltype(say_number(value)) {
    say_number(value);
}
template <class List> auto spell(const List &list, Rank<2>) -> decltype(void(list.begin())) {
    int count = 0;
    say("[");
    for (auto item = list.begin(); item != list.end() && count < 32; ++item) {
        say(count++ ? ", " : "");
        spell(*item, Best());
    }
    say("]");
}
inline void spell(const char *text, Best) {
    say("\"");
    say(text ? text : "");
    say("\"");
}
template <class Text> auto spell(const Text &text, Rank<3>) -> decltype(say(text.c_str())) {
    spell(text.c_str(), Best());
}
template <class Value> struct IsBool {};
template <> struct IsBool<bool> { using Yes = void; };
template <class Value> typename IsBool<Value>::Yes spell(const Value &value, Rank<3>) {
    say(value ? "true" : "false");
}

template <class Call> auto say_result(Call call, Rank<1>) -> decltype(spell(call(), Best())) {
    const auto value = call();
    say("value ");
    spell(value, Best());
}
template <class Call> void say_result(Call call, Rank<0>) {
    call();
    say("value <void>");
}

template <class Type> struct Plain { using Is = Type; };
template <class Type> struct Plain<const Type> : Plain<Type> {};

// Becomes whatever a parameter holds, if that is rows of cells.
struct Argument {
    int grid;

    template <class Grid> Grid &read() const volatile {
        const int size = number_at(grid, 0);
        int index = 1;
        auto &rows = *new typename Plain<Grid>::Is(size);
        for (auto &row : rows)
            for (int col = 0; col < size; col++)
                row.push_back(number_at(grid, index++));
        return rows;
    }
    template <class Grid, class = typename Grid::value_type::value_type> operator Grid &() const {
        return read<Grid>();
    }
    // Being volatile, this is taken only where the other will not do.
    template <class Grid, class = typename Grid::value_type::value_type>
    operator Grid &&() const volatile {
        return static_cast<Grid &&>(read<Grid>());
    }
};

template <class Caller, int... grids>
auto answerer(Rank<1>) -> decltype(Caller::call(Argument{grids}...), Answerer()) {
    return [] { say_result([] { return Caller::call(Argument{grids}...); }, Best()); };
}
template <class Caller, int...> Answerer answerer(Rank<0>) {
    return nullptr;
}

template <class Caller> bool serve_if_it_fits() {
    const Answerer one = answerer<Caller, 0>(Best()), two = answerer<Caller, 0, 1>(Best());
    return (one || two) && serve(one, two);
}

template <class Owner> struct MethodCaller {
    template <class Made = Owner, class... Grids>
    static auto call(const Grids &...grids) -> decltype((new Made())->solution(grids...)) {
        return (new Made())->solution(grids...);
    }
};

// A namespace's solution is this, unless the learner has declared one there.
namespace stand_ins {
void solution();
} // namespace stand_ins

} // namespace quarterturn

// Goes in the namespace `home`. A function comes before a method of Solution, which "struct"
// declares if the learner has not.
// NOLINTBEGIN(bugprone-macro-parentheses): a namespace takes none
#define QUARTERTURN_SERVE_FROM(home)                                                               \
    using namespace ::quarterturn::stand_ins;                                                      \
    struct QuarterturnCaller {                                                                     \
        template <class... Quarterturns>                                                           \
        static auto call(const Quarterturns &...quarterturns)                                      \
            -> decltype(home::solution(quarterturns...)) {                                         \
            return home::solution(quarterturns...);                                                \
        }                                                                                          \
    };                                                                                             \
    static const bool quarterturn_served =                                                         \
        ::quarterturn::serve_if_it_fits<QuarterturnCaller>() ||                                    \
        ::quarterturn::serve_if_it_fits<::quarterturn::MethodCaller<struct Solution>>();
// NOLINTEND(bugprone-macro-parentheses)

#endif
