find_package(PkgConfig REQUIRED)
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET GLOBAL sdl2>=2.0.18 SDL2_ttf>=2.0.18)
pkg_check_modules(OUTPUTS REQUIRED IMPORTED_TARGET cairo cairo-ft freetype2 libexif)
find_package(GIF 5.1 REQUIRED)
find_package(ZLIB REQUIRED)
# Neither of these comes with a pkg-config file everywhere.
find_path(STB_FOLDER stb_image_write.h PATH_SUFFIXES stb REQUIRED)
find_path(DEFLATE_FOLDER libdeflate.h REQUIRED)
find_library(DEFLATE deflate REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(render STATIC ${sources})
add_wordings(render)
target_include_directories(render SYSTEM PUBLIC ${STB_FOLDER} PRIVATE ${DEFLATE_FOLDER})
target_link_libraries(render PUBLIC solver PkgConfig::SDL m GIF::GIF ZLIB::ZLIB
                      PRIVATE PkgConfig::OUTPUTS ${DEFLATE})

# stb's JPEG code shifts signed numbers as far as it likes.
set_source_files_properties(output/image.c output/png.c PROPERTIES COMPILE_OPTIONS -fno-sanitize=shift-base)

file(GLOB fonts ${PROJECT_SOURCE_DIR}/fonts/*.otf ${PROJECT_SOURCE_DIR}/fonts/*.ttc)
set_source_files_properties(output/font_files.c PROPERTIES
  COMPILE_DEFINITIONS FONTS_FOLDER="${PROJECT_SOURCE_DIR}/fonts" OBJECT_DEPENDS "${fonts}")

embed_files(render LISTING_FILES scene/*/code/*.txt scene/*/code/*.py scene/*/code/*.java scene/*/code/*.cpp)
