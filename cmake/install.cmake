# Two components: `program`, which the packages hold, and `library`.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# Libraries outside the system's own folders must still be found once it is installed.
set_target_properties(policylint PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS policylint COMPONENT program)

function(policylint_install_generated kind folder name)
  set(output "${PROJECT_BINARY_DIR}/generated/${name}")
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${PROJECT_BINARY_DIR}/generated"
    COMMAND policylint --generate ${kind} > "${output}"
    DEPENDS policylint)
  add_custom_target(policylint_${kind} ALL DEPENDS "${output}")
  add_dependencies(installed_files policylint_${kind})
  install(FILES "${output}" DESTINATION "${folder}" COMPONENT program)
endfunction()

add_custom_target(installed_files)
set(share "${CMAKE_INSTALL_DATADIR}")
policylint_install_generated(man "${CMAKE_INSTALL_MANDIR}/man1" policylint.1)
policylint_install_generated(bash "${share}/bash-completion/completions" policylint)
policylint_install_generated(zsh "${share}/zsh/site-functions" _policylint)
policylint_install_generated(fish "${share}/fish/vendor_completions.d" policylint.fish)
install(DIRECTORY docs/ TYPE DOC COMPONENT program)

# The layers are an internal matter: users get them all in one archive.
add_library(policylint_library STATIC ${layer_objects} $<TARGET_OBJECTS:policylint_data>)
set_target_properties(policylint_library PROPERTIES OUTPUT_NAME policylint EXPORT_NAME policylint)
target_compile_features(policylint_library INTERFACE cxx_std_20)
target_link_libraries(policylint_library PRIVATE fmt::fmt ${YAML_CPP} PkgConfig::md4c
                      PkgConfig::re2 PkgConfig::z3)
add_dependencies(installed_files policylint_library)

set(package "${CMAKE_INSTALL_LIBDIR}/cmake/policylint")
install(TARGETS policylint_library EXPORT policylint-targets COMPONENT library
        INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY include/ TYPE INCLUDE COMPONENT library)
install(EXPORT policylint-targets NAMESPACE policylint:: DESTINATION "${package}" COMPONENT library)
write_basic_package_version_file(policylint-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/policylint-config.cmake "${PROJECT_BINARY_DIR}/policylint-config-version.cmake"
        DESTINATION "${package}" COMPONENT library)
