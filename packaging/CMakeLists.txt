# What `cmake --install` installs, and how CPack divides it between the game's package and the server's.
include(GNUInstallDirs)

function(install_program name component)
  install(TARGETS ${name} COMPONENT ${component})
  if(UNIX)
    # Debian wants man pages compressed, and man reads them so everywhere.
    configure_file(${name}.6.in ${name}.6 @ONLY)
    set(page ${CMAKE_CURRENT_BINARY_DIR}/${name}.6)
    execute_process(COMMAND gzip -9nkf ${page} COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6 COMPONENT ${component})
  endif()
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/examples
    DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/${name} COMPONENT ${component} OPTIONAL PATTERN __pycache__ EXCLUDE)
  # The display face is built in, and its licence goes wherever it does.
  install(FILES /usr/share/doc/fonts-league-spartan/copyright RENAME league-spartan.txt
    DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/${name} COMPONENT ${component} OPTIONAL)
  # The manual gives these as the files to start from.
  set(content ${PROJECT_SOURCE_DIR}/common/content)
  install(DIRECTORY ${content}/puzzles ${content}/stages ${content}/tutorial
    DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/${name}/common/content COMPONENT ${component})
endfunction()

install_program(interlace-server server)
if(INTERLACE_CLIENT)
  install_program(interlace game)
endif()
if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
  return()
endif()

install(FILES interlace-server.service DESTINATION lib/systemd/system COMPONENT server)
if(INTERLACE_CLIENT)
  install(FILES interlace.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications COMPONENT game)
  install(FILES ${PROJECT_SOURCE_DIR}/common/content/art/icon.svg RENAME interlace.svg
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps COMPONENT game)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_CONTACT "The Interlace maintainers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

set(CPACK_DEBIAN_GAME_PACKAGE_NAME interlace)
set(CPACK_DEBIAN_GAME_DESCRIPTION "The game: play at one keyboard, host a LAN game, or join one.")
# These are found at run time, so the program's list of libraries does not show them.
set(CPACK_DEBIAN_GAME_PACKAGE_DEPENDS
  "libgl1-mesa-dri, fonts-dejavu-core, fonts-noto-color-emoji, fonts-wqy-microhei | fonts-noto-cjk")

set(CPACK_DEBIAN_SERVER_PACKAGE_NAME interlace-server)
set(CPACK_DEBIAN_SERVER_DESCRIPTION "The server, for a machine with no screen.")
set(CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_SOURCE_DIR}/prerm)
include(CPack)
