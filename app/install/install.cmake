# What `cmake --install` and the target `package` hold beside the solver library.
set(here ${CMAKE_CURRENT_LIST_DIR})
set(share ${CMAKE_INSTALL_DATADIR})

install(TARGETS quarterturn)
install(FILES ${here}/quarterturn.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${here}/quarterturn.bash DESTINATION ${share}/bash-completion/completions
        RENAME quarterturn)
install(FILES ${here}/quarterturn.desktop DESTINATION ${share}/applications)
install(FILES ${here}/quarterturn.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
# The fonts are compiled into the program, so their licences go with it.
install(FILES ${PROJECT_SOURCE_DIR}/fonts/Pretendard-LICENSE.txt
              ${PROJECT_SOURCE_DIR}/fonts/D2Coding-LICENSE.txt
        DESTINATION ${CMAKE_INSTALL_DOCDIR})

# Debian wants every licence in one file, named copyright.
file(GLOB licences ${PROJECT_SOURCE_DIR}/fonts/*-LICENSE.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${licences})
file(READ ${PROJECT_SOURCE_DIR}/fonts/Pretendard-LICENSE.txt PRETENDARD_LICENCE)
file(READ ${PROJECT_SOURCE_DIR}/fonts/D2Coding-LICENSE.txt D2CODING_LICENCE)
configure_file(${here}/copyright.in copyright @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/copyright DESTINATION ${CMAKE_INSTALL_DOCDIR})

set(CPACK_GENERATOR DEB)
set(CPACK_PRE_BUILD_SCRIPTS ${here}/compress_manual.cmake)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The quarterturn project")
set(CPACK_PACKAGE_DESCRIPTION
    "Shows how Lock and Key and Clock Hands are solved, step by step, in English or
Korean, and exports the steps as pictures, handouts and films.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ffmpeg)
include(CPack)
