find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

add_library(plain STATIC support/plain.c)
target_link_libraries(plain PUBLIC solver)
target_compile_options(plain PRIVATE -O2) # as a judge would build it

add_library(support STATIC support/puzzles.c)
target_link_libraries(support PUBLIC plain PkgConfig::CMOCKA)
target_compile_definitions(support PUBLIC TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")

# Each folder/name_test.c is a cmocka program, and the test folder/name.
function(add_cmocka_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.c)
  foreach(source ${sources})
    get_filename_component(program ${source} NAME_WE)
    string(REGEX REPLACE "_test$" "" name ${program})
    add_executable(${program} ${source})
    target_link_libraries(${program} PRIVATE support ${ARGN})
    add_test(NAME ${folder}/${name} COMMAND ${program})
  endforeach()
endfunction()

add_cmocka_tests(solver)
add_cmocka_tests(input)
