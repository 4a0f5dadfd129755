# What cmake --install puts in place. The prefix can be moved afterwards.

include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/tinge)

foreach(target tinge tinge_shared tinge_command)
  if(TARGET ${target})
    install(TARGETS ${target} EXPORT tinge_targets)
  endif()
endforeach()
install(FILES include/tinge.h TYPE INCLUDE)
install(FILES LICENSE TYPE DOC)

install(EXPORT tinge_targets NAMESPACE tinge:: FILE tingeTargets.cmake DESTINATION ${package_folder})
# A later minor version builds the same sources, though its soname differs.
write_basic_package_version_file(tingeConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/tingeConfig.cmake cmake/tingeCompileShaders.cmake
              ${PROJECT_BINARY_DIR}/tingeConfigVersion.cmake
        DESTINATION ${package_folder})

file(RELATIVE_PATH include_from_lib ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(packaging/tinge.pc.in tinge.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/tinge.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(TARGET tinge_command)
  install(FILES packaging/tinge.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()
