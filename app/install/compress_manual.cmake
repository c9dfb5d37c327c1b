# CPack runs this on the files that it is about to pack. Debian wants manual pages compressed, and
# with no date in them.
file(GLOB_RECURSE pages ${CPACK_TEMPORARY_DIRECTORY}/quarterturn.1)
execute_process(COMMAND gzip -9n ${pages} COMMAND_ERROR_IS_FATAL ANY)
