# Installs the libraries, the headers and a pkg-config file.
include(GNUInstallDirs)

# The file holds only relative paths, so that `cmake --install --prefix` works.
file(RELATIVE_PATH PKGCONFIG_TO_INCLUDE ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig
     ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(native/pairkit.pc.in pairkit.pc @ONLY)

install(TARGETS pairkit pairkit_static)
install(FILES include/pairkit.h include/pairkit_enums.h include/pairkit_lists.h TYPE INCLUDE)
install(FILES ${PROJECT_BINARY_DIR}/pairkit.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
