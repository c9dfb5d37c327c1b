# Builds the page's template into the library `app`, if it is wanted and the toolchain is here.
if(POLICY CMP0116)
  cmake_policy(SET CMP0113 NEW)
  cmake_policy(SET CMP0116 NEW)
endif()
set(web ${CMAKE_CURRENT_LIST_DIR})
set(made ${CMAKE_CURRENT_BINARY_DIR}/page)
set(root ${PROJECT_SOURCE_DIR})
# -mbulk-memory crashes clang 14.
set(wasm_flags --target=wasm32-wasi -std=c11 -msimd128 -mnontrapping-fptoint)

# A font's cutting takes Python with fontTools, which may not be the first on the path.
function(find_page_toolchain)
  find_program(clang NAMES clang NO_CACHE)
  file(WRITE ${made}/probe.c "#include <stdio.h>\nint main(void) { return puts(\"\"); }\n")
  execute_process(COMMAND ${clang} ${wasm_flags} probe.c -o probe.wasm WORKING_DIRECTORY ${made}
                  RESULT_VARIABLE clang_fails OUTPUT_QUIET ERROR_QUIET)
  foreach(python /usr/bin/python3 python3)
    execute_process(COMMAND ${python} -c "import brotli, fontTools"
                    RESULT_VARIABLE python_fails OUTPUT_QUIET ERROR_QUIET)
    if(NOT clang_fails AND NOT python_fails)
      set(PAGE_CLANG ${clang} CACHE FILEPATH "The clang that compiles the page's WebAssembly" FORCE)
      set(PAGE_PYTHON ${python} CACHE STRING "The Python that cuts the page's fonts" FORCE)
      return()
    endif()
  endforeach()
endfunction()

# The same sources as the desktop's, with the same warnings. What is not hot is built to be small.
function(add_page_module sources)
  get_directory_property(options COMPILE_OPTIONS)
  get_directory_property(definitions COMPILE_DEFINITIONS)
  list(FILTER options INCLUDE REGEX "-W")
  list(FILTER definitions EXCLUDE REGEX "DARWIN")
  list(TRANSFORM definitions PREPEND -D)
  foreach(source ${sources})
    file(RELATIVE_PATH name ${root} ${source})
    string(MAKE_C_IDENTIFIER ${name} object)
    set(object ${made}/${object}.o)
    set(level -Oz)
    if(name MATCHES "^solver/((clocks|lock)/|base/json|run/(run|steps))")
      set(level -Os)
    elseif(name MATCHES "^render/picture/|/(map|face|offers|painter|phrase|utf8|quicker|typeface)[.]c$")
      # A Shape that is not inlined is copied by a call, and 64-bit products are slower in lanes.
      set(level -O3 -mllvm -inline-threshold=500 -fno-slp-vectorize -fno-vectorize)
    endif()
    add_custom_command(OUTPUT ${object} DEPENDS ${source} DEPFILE ${object}.d
      COMMAND ${CMAKE_C_COMPILER_LAUNCHER} ${PAGE_CLANG} ${wasm_flags} ${level} ${options}
              ${definitions} -I${root} -fmacro-prefix-map=${root}/= -MD -MF ${object}.d -c ${source} -o ${object}
      COMMENT "Building ${name} for the page" COMMAND_EXPAND_LISTS VERBATIM)
    list(APPEND objects ${object})
  endforeach()
  # Drawing takes more than the usual 64 KB of stack. With no -O, clang leaves wasm-opt alone.
  add_custom_command(OUTPUT ${made}/module.wasm DEPENDS ${objects}
    COMMAND ${PAGE_CLANG} --target=wasm32-wasi -mexec-model=reactor ${objects} -o ${made}/module.wasm
            -Wl,--strip-all,--compress-relocations,--stack-first,-z,stack-size=1048576
    COMMENT "Linking the page's module" VERBATIM)
endfunction()

function(add_page_font name file texts)
  add_custom_command(OUTPUT ${made}/${name}.woff2
    DEPENDS ${web}/subset_font.py ${root}/fonts/${file} ${texts}
    COMMAND ${PAGE_PYTHON} ${web}/subset_font.py ${root}/fonts/${file} ${made}/${name}.woff2 ${texts}
    COMMENT "Cutting ${file} down for the page" VERBATIM)
endfunction()

function(add_page)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${root}/solver/*.c ${root}/render/picture/*.c
       ${root}/render/scene/*.c ${root}/render/lesson/*.c ${root}/app/viewer/*.c ${web}/module/*.c)
  list(REMOVE_ITEM sources ${root}/solver/input/convert.c ${root}/solver/quarterturn.c)
  list(APPEND sources ${root}/render/errors.c ${root}/render/export/request.c ${web}/link.c)
  set(generated solver/wordings.c render/wordings.c app/wordings.c render/LISTING_FILES.c)
  list(TRANSFORM generated PREPEND ${PROJECT_BINARY_DIR}/)
  add_page_module("${sources};${generated}")

  file(GLOB listings CONFIGURE_DEPENDS ${root}/render/scene/*/code/* ${root}/render/scene/code/*)
  file(GLOB_RECURSE tables CONFIGURE_DEPENDS ${root}/solver/*.def ${root}/render/*.def
       ${root}/app/*.def ${root}/app/lessons/built-in/*.md)
  add_page_font(regular Pretendard-Regular.otf "${sources};${listings};${tables}")
  add_page_font(bold Pretendard-Bold.otf "${sources};${listings};${tables}")
  add_page_font(code D2Coding-Ver1.3.2-20180524-all.ttc "${sources};${listings};${tables}")

  set(parts ${made}/module.wasm ${made}/regular.woff2 ${made}/bold.woff2 ${made}/code.woff2)
  file(GLOB texts CONFIGURE_DEPENDS ${web}/page/* ${web}/sandbox/*.* ${web}/pyodide.json
       ${root}/app/check/harness/*.py ${root}/app/check/harness/rules.cjs ${root}/fonts/*.txt
       ${root}/app/install/*.svg)
  add_custom_command(OUTPUT ${made}/template.c DEPENDS ${web}/assemble.py ${parts} ${texts}
    COMMAND ${PAGE_PYTHON} ${web}/assemble.py ${made}/template.c ${parts}
    COMMENT "Assembling the page" VERBATIM)
  # Make reads a library's DEPFILEs only after its generated sources are made, which is too late.
  add_custom_target(page DEPENDS ${made}/template.c)
  add_dependencies(app page)
  target_sources(app PRIVATE ${made}/template.c)

  pkg_check_modules(SUBSETTER IMPORTED_TARGET harfbuzz-subset>=3)
  if(SUBSETTER_FOUND)
    target_link_libraries(app PRIVATE PkgConfig::SUBSETTER)
    set_source_files_properties(${web}/fonts.c PROPERTIES COMPILE_DEFINITIONS CAN_CUT_FONTS)
  endif()
endfunction()

if(CMAKE_BUILD_TYPE MATCHES "Rel|None" AND NOT QUARTERTURN_SANITIZE)
  set(usual ON)
else()
  set(usual OFF)
endif()
set(QUARTERTURN_PAGE ${usual} CACHE STRING
    "Build the web page if its toolchain is here: ON, OFF, or LATER, when app/run is asked for one")
if(QUARTERTURN_PAGE STREQUAL LATER AND QUARTERTURN_TESTS)
  set_property(CACHE QUARTERTURN_PAGE PROPERTY VALUE ON)
endif()

set(lack "")
if(QUARTERTURN_PAGE STREQUAL LATER)
  set(lack "app/run adds it when a page is first exported")
  # To ask for a package is to ask for a page.
  set(CPACK_INSTALL_COMMANDS "'${root}/app/run' export -o '${made}/start.html'")
elseif(NOT QUARTERTURN_PAGE)
  set(lack "QUARTERTURN_PAGE is OFF")
elseif(CMAKE_VERSION VERSION_LESS 3.21)
  set(lack "it needs CMake 3.21")
elseif(NOT PAGE_CLANG)
  find_page_toolchain()
  if(NOT PAGE_CLANG)
    set(lack "it needs clang, lld, wasi-libc, libclang-rt-dev-wasm32, python3-fonttools and python3-brotli")
  endif()
endif()

if(lack)
  message(STATUS "Building without the web page: ${lack}")
  file(CONFIGURE OUTPUT ${made}/no_template.c CONTENT "const char page_template[] = \"\", page_characters[] = \"\";\n")
  target_sources(app PRIVATE ${made}/no_template.c)
else()
  add_page()
endif()

# Never linked: it gives the module's own files their lines in compile_commands.json.
file(GLOB sources CONFIGURE_DEPENDS ${web}/module/*.c)
add_library(page_for_analysis OBJECT EXCLUDE_FROM_ALL ${sources})
target_include_directories(page_for_analysis PRIVATE ${root})
