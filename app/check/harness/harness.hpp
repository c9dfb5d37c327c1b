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

int next_number();
void say(const char *text, int length = 300);
void say_number(long double value);
void say_type(const char *signature); // of a template of that type
void unbuffer_streams();
int serve(int grid_count, void (*answer)());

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
    say("value ");
}

template <class Type> struct Plain { using Is = Type; };
template <class Type> struct Plain<const Type> : Plain<Type> {};
template <class Type> struct Plain<Type &> : Plain<Type> {};
template <class Type> struct Plain<Type &&> : Plain<Type> {};

// What a parameter holds, if that is rows of cells.
template <class Parameter, class Grid = typename Plain<Parameter>::Is,
          class = typename Grid::value_type::value_type>
Grid read_grid() {
    Grid grid(next_number());
    for (auto &row : grid)
        while (row.size() < grid.size())
            row.push_back(next_number());
    return grid;
}

template <class Function> Function kept;

template <class Result, class A, class = decltype(read_grid<A>())>
int serve_function(Result (*function)(A), int) {
    kept<decltype(function)> = function;
    return serve(1, [] {
        auto a = read_grid<A>();
        say_result([&] { return kept<Result (*)(A)>(static_cast<A &&>(a)); }, Best());
    });
}

template <class Result, class A, class B, class = decltype(read_grid<A>(), read_grid<B>())>
int serve_function(Result (*function)(A, B), int) {
    kept<decltype(function)> = function;
    return serve(2, [] {
        auto a = read_grid<A>();
        auto b = read_grid<B>();
        say_result(
            [&] { return kept<Result (*)(A, B)>(static_cast<A &&>(a), static_cast<B &&>(b)); },
            Best());
    });
}

template <class Result, class Owner, class... Parameters>
auto serve_function(Result (Owner::*method)(Parameters...), int)
    -> decltype(serve_function(static_cast<Result (*)(Parameters...)>(nullptr), 0)) {
    kept<decltype(method)> = method;
    return serve_function(
        +[](Parameters... grids) {
            return (new Owner()->*kept<Result (Owner::*)(Parameters...)>)(grids...);
        },
        0);
}

// With no such function, a method of Solution is looked for.
template <class Owner> auto serve_method(int) -> decltype(serve_function(&Owner::solution, 0)) {
    return serve_function(&Owner::solution, 0);
}
template <class Owner> int serve_method(long) {
    return serve(0, nullptr);
}

struct Anything {
    template <class Type> Anything(Type) {
    }
};
inline int serve_function(Anything, long) {
    return 0;
}

// ::solution and ::Solution are these, unless the learner has declared them.
namespace stand_ins {
constexpr int solution = 0;
struct Solution {};
} // namespace stand_ins

} // namespace quarterturn

#endif
