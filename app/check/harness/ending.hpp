// Goes after a solution, and so can use what that has included.
void quarterturn::unbuffer_streams() {
#if defined(_GLIBCXX_IOSTREAM) || defined(_LIBCPP_IOSTREAM)
    std::cout << std::unitbuf;
    std::clog << std::unitbuf;
#endif
}

// The learner's main is never called. The last of the file's globals serves instead, for ever.
using namespace quarterturn::stand_ins;
static const bool quarterturn_served =
    quarterturn::serve_function(::solution, 0) || quarterturn::serve_method<::Solution>(0);
