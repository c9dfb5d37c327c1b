// Goes after a solution, and so can use what that has included.
void quarterturn::unbuffer_streams() {
#if defined(_GLIBCXX_IOSTREAM) || defined(_LIBCPP_IOSTREAM)
    std::cout << std::unitbuf;
    std::clog << std::unitbuf;
#endif
}

// The learner's main is never called. The last of the file's globals serves instead, for ever.
QUARTERTURN_SERVE_FROM()
#include "namespace.hpp"
static const bool quarterturn_found_none = quarterturn::serve(nullptr, nullptr);
