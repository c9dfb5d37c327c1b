# All but main is a library, so that tests can drive it.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/main.c)
list(FILTER sources EXCLUDE REGEX /app/web/module/[^/]*$)
add_library(app STATIC ${sources})
add_wordings(app)
find_package(PkgConfig REQUIRED)
pkg_check_modules(CMARK REQUIRED IMPORTED_TARGET libcmark)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc)
target_link_libraries(app PUBLIC render PRIVATE PkgConfig::CMARK PkgConfig::UTF8PROC)
embed_files(app LESSON_FILES lessons/built-in/*.md)
embed_files(app HARNESS_FILES check/harness/*.*)
include(web/page.cmake)

add_executable(quarterturn main.c)
target_link_libraries(quarterturn PRIVATE app)
set_target_properties(quarterturn PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(install/install.cmake)
