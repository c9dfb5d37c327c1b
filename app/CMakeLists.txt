# All but main is a library, so that tests can drive it.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/main.c)
add_library(app STATIC ${sources})
target_link_libraries(app PUBLIC render)

add_executable(quarterturn main.c)
target_link_libraries(quarterturn PRIVATE app)
set_target_properties(quarterturn PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(install/install.cmake)
