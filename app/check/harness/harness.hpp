// Goes before a solution, and QUARTERTURN_SERVE goes after it. This half of the harness knows the
// function's types; harness.cpp has the rest. It includes nothing, and is read before the learner's
// macros, so that neither disturbs the other.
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
void say_value(bool value);
void say_value(long double value);
int serve(int grid_count, void (*answer)());

template <class Value> void say_value(Value value) {
    say_value(static_cast<long double>(value));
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
        say_value(kept<Result (*)(A)>(static_cast<A &&>(a)));
    });
}

template <class Result, class A, class B, class = decltype(read_grid<A>(), read_grid<B>())>
int serve_function(Result (*function)(A, B), int) {
    kept<decltype(function)> = function;
    return serve(2, [] {
        auto a = read_grid<A>();
        auto b = read_grid<B>();
        say_value(kept<Result (*)(A, B)>(static_cast<A &&>(a), static_cast<B &&>(b)));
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

// The learner's main is never called. The last of the file's globals serves instead, for ever.
#define QUARTERTURN_SERVE                                                                          \
    using namespace quarterturn::stand_ins;                                                        \
    static const bool quarterturn_served =                                                         \
        quarterturn::serve_function(::solution, 0) || quarterturn::serve_method<::Solution>(0);
