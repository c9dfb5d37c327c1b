file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)

add_library(solver STATIC ${sources})
target_include_directories(solver PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(solver PUBLIC Threads::Threads)
set_target_properties(solver PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
