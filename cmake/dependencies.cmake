find_package(PkgConfig REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(yaml-cpp REQUIRED)
pkg_check_modules(md4c REQUIRED IMPORTED_TARGET md4c)
pkg_check_modules(re2 REQUIRED IMPORTED_TARGET re2)
pkg_check_modules(z3 REQUIRED IMPORTED_TARGET z3)

# The target gained its namespace in yaml-cpp 0.8.
if(TARGET yaml-cpp::yaml-cpp)
  set(YAML_CPP yaml-cpp::yaml-cpp)
else()
  set(YAML_CPP yaml-cpp)
endif()

# Codex reads TOML 1.1, which the packaged library is not compiled for: use the headers alone.
find_path(TOMLPLUSPLUS_INCLUDE toml++/toml.h REQUIRED)
add_library(tomlplusplus_headers INTERFACE)
target_include_directories(tomlplusplus_headers SYSTEM INTERFACE "${TOMLPLUSPLUS_INCLUDE}")
target_compile_definitions(tomlplusplus_headers INTERFACE TOML_HEADER_ONLY=1
                           TOML_ENABLE_UNRELEASED_FEATURES=1 TOML_ENABLE_FORMATTERS=0)
