cmake_minimum_required(VERSION 3.18)
project(quarterturn VERSION 1.0.0 LANGUAGES C
        DESCRIPTION "Watch, step and export two exhaustive searches")

option(QUARTERTURN_PROGRAM "Build the program; without it, only the solver library" ON)
option(QUARTERTURN_TESTS "Build the tests and the benchmarks" OFF)
option(QUARTERTURN_WERROR "Treat warnings as errors" OFF)
set(QUARTERTURN_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_options(-Wall -Wextra -Wconversion -Wshadow $<$<BOOL:${QUARTERTURN_WERROR}>:-Werror>)
add_compile_definitions(_XOPEN_SOURCE=700 $<$<PLATFORM_ID:Darwin>:_DARWIN_C_SOURCE>
                        QUARTERTURN_VERSION="${PROJECT_VERSION}")
if(QUARTERTURN_SANITIZE)
  add_compile_options(-fsanitize=${QUARTERTURN_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer -g)
  add_link_options(-fsanitize=${QUARTERTURN_SANITIZE})
endif()

include(GNUInstallDirs)
find_package(Threads REQUIRED)

# embed_files(TARGET NAME PATTERNS…) compiles small files in, as `const EmbeddedFile NAME[]`.
function(embed_files target name)
  file(GLOB files CONFIGURE_DEPENDS ${ARGN})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  set(entries "")
  foreach(path ${files})
    get_filename_component(file ${path} NAME)
    file(READ ${path} bytes HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    string(APPEND entries "{\"${file}\", \"${bytes}\"},\n")
  endforeach()
  file(CONFIGURE OUTPUT ${name}.c @ONLY CONTENT
       "#include \"solver/base/embedded.h\"\nconst EmbeddedFile @name@[] = {\n@entries@{0}};\n")
  target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${name}.c)
endfunction()

# add_wordings(TARGET) defines the wordings of the .def tables in this folder and below it.
function(add_wordings target)
  file(GLOB_RECURSE tables CONFIGURE_DEPENDS *.def)
  list(FILTER tables EXCLUDE REGEX /named[.]def$)
  list(TRANSFORM tables REPLACE "(.+)" "#include \"\\1\"\n")
  string(JOIN "" tables ${tables})
  file(CONFIGURE OUTPUT wordings.c @ONLY CONTENT
       "#define WORDING(name, ...) const Wording name[1] = {{{__VA_ARGS__}}};\n@tables@")
  target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/wordings.c)
endfunction()

add_subdirectory(solver)
if(QUARTERTURN_PROGRAM)
  add_subdirectory(render)
  add_subdirectory(app)
endif()
if(QUARTERTURN_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
