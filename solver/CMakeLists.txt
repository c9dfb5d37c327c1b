# iconv is part of the C library on Linux, and a library of its own on macOS.
find_package(Iconv REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)

add_library(solver_objects OBJECT ${sources})
add_wordings(solver_objects)
target_include_directories(solver_objects PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(solver_objects PUBLIC Threads::Threads Iconv::Iconv)
set_target_properties(solver_objects PROPERTIES
  POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)

# The program links the solver whole. Other programs get only what quarterturn.h declares.
add_library(solver STATIC)
target_link_libraries(solver PUBLIC solver_objects)
add_library(library SHARED)
target_link_libraries(library PRIVATE solver_objects)
set_target_properties(library PROPERTIES
  OUTPUT_NAME quarterturn VERSION ${PROJECT_VERSION} SOVERSION 1 PUBLIC_HEADER quarterturn.h)

file(RELATIVE_PATH INCLUDE_FROM_LIB ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(quarterturn.pc.in quarterturn.pc @ONLY)
install(TARGETS library)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/quarterturn.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
