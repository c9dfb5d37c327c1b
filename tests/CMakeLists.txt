find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

add_library(plain STATIC support/plain.c)
target_link_libraries(plain PUBLIC solver)

string(COMPARE NOTEQUAL "${QUARTERTURN_SANITIZE}" "" is_sanitized)
add_library(support STATIC support/puzzles.c)
target_link_libraries(support PUBLIC plain PkgConfig::CMOCKA)
target_compile_definitions(support PUBLIC TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}"
                           IS_SANITIZED=${is_sanitized})

# These cmocka tests use threads. `ctest -L threads` runs them under ThreadSanitizer.
set(THREADED_TESTS solver/map solver/public solver/resume render/films window/keeping check/pasted)
add_custom_target(threaded_tests)

# Each folder/name_test.c is a cmocka program, and the test folder/name.
function(add_cmocka_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.c)
  foreach(source ${sources})
    get_filename_component(program ${source} NAME_WE)
    string(REGEX REPLACE "_test$" "" name ${program})
    add_executable(${program} ${source})
    target_link_libraries(${program} PRIVATE support ${ARGN})
    add_test(NAME ${folder}/${name} COMMAND ${program})
    if(${folder}/${name} IN_LIST THREADED_TESTS)
      set_tests_properties(${folder}/${name} PROPERTIES LABELS threads)
      add_dependencies(threaded_tests ${program})
    endif()
  endforeach()
endfunction()

add_cmocka_tests(solver)
add_cmocka_tests(input)
if(NOT QUARTERTURN_PROGRAM)
  return()
endif()

add_library(drivers STATIC support/legibility.c support/user.c)
target_link_libraries(drivers PUBLIC support app)
add_cmocka_tests(render drivers ${CMAKE_DL_LIBS})
add_cmocka_tests(check drivers)
add_cmocka_tests(lessons drivers)
add_cmocka_tests(window drivers)

add_executable(unpack_report page/unpack_report.c)
target_link_libraries(unpack_report PRIVATE solver)

# Every .def file is a table of wordings, so a new one is tested the day it is added.
file(GLOB_RECURSE tables CONFIGURE_DEPENDS ../solver/*.def ../render/*.def ../app/*.def)
list(TRANSFORM tables REPLACE "(.+)" "#include \"\\1\"\n")
string(JOIN "" tables ${tables})
file(CONFIGURE OUTPUT every_wording.def CONTENT "${tables}" @ONLY)
target_include_directories(words_test PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

# Each scripts/name.sh runs the real program, and is the test scripts/name.
file(GLOB scripts CONFIGURE_DEPENDS scripts/*.sh)
foreach(script ${scripts})
  get_filename_component(name ${script} NAME_WE)
  if(NOT (QUARTERTURN_SANITIZE AND name MATCHES "^(docs|install|page-solution|page-verdicts|page-in-browser)$"))
    add_test(NAME scripts/${name} COMMAND bash ${script} $<TARGET_FILE:quarterturn>)
    # The long ones start first, so that no core waits for one at the end.
    set_tests_properties(scripts/${name} PROPERTIES COST 100)
  endif()
endforeach()

# Cairo leaks a little for each PDF.
get_property(every_test DIRECTORY PROPERTY TESTS)
set_tests_properties(${every_test} PROPERTIES
  ENVIRONMENT LSAN_OPTIONS=print_suppressions=0:suppressions=${CMAKE_CURRENT_SOURCE_DIR}/support/cairo.supp)

# With libFuzzer a target searches. Without it, it replays what was found, as a test.
foreach(target reader lesson link options run)
  add_executable(${target}_fuzz fuzz/${target}_fuzz.c)
  target_link_libraries(${target}_fuzz PRIVATE app)
  if(QUARTERTURN_SANITIZE MATCHES fuzzer)
    target_link_options(${target}_fuzz PRIVATE -fsanitize=fuzzer)
  else()
    target_sources(${target}_fuzz PRIVATE fuzz/replay.c)
    file(GLOB corpus CONFIGURE_DEPENDS fuzz/corpus/${target}/*)
    add_test(NAME fuzz/${target} COMMAND ${target}_fuzz ${corpus})
  endif()
endforeach()

file(GLOB sources CONFIGURE_DEPENDS bench/*.c)
add_executable(bench ${sources})
target_link_libraries(bench PRIVATE plain app)
target_compile_definitions(bench PRIVATE TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
add_dependencies(bench unpack_report)
