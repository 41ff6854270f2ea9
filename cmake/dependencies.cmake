# Looks for every library before giving up, so that one message names all that are missing.
set(missing_debian "")
set(missing_homebrew "")
macro(policylint_require found debian homebrew)
  if(NOT ${found})
    string(APPEND missing_debian " ${debian}")
    string(APPEND missing_homebrew " ${homebrew}")
  endif()
endmacro()

find_package(PkgConfig QUIET)
find_package(CLI11 QUIET)
find_package(fmt QUIET)
find_package(nlohmann_json QUIET)
find_package(yaml-cpp QUIET)
find_path(TOMLPLUSPLUS_INCLUDE toml++/toml.h)
if(PkgConfig_FOUND)
  foreach(module md4c re2 z3)
    pkg_check_modules(${module} QUIET IMPORTED_TARGET ${module})
  endforeach()
endif()

policylint_require(PkgConfig_FOUND pkg-config pkgconf)
policylint_require(CLI11_FOUND libcli11-dev cli11)
policylint_require(fmt_FOUND libfmt-dev fmt)
policylint_require(md4c_FOUND libmd4c-dev md4c)
policylint_require(nlohmann_json_FOUND nlohmann-json3-dev nlohmann-json)
policylint_require(re2_FOUND libre2-dev re2)
policylint_require(TOMLPLUSPLUS_INCLUDE libtomlplusplus-dev tomlplusplus)
policylint_require(yaml-cpp_FOUND libyaml-cpp-dev yaml-cpp)
policylint_require(z3_FOUND libz3-dev z3)
if(POLICYLINT_TESTS)
  policylint_require(GTest_FOUND libgtest-dev googletest)
endif()
if(missing_debian)
  message(FATAL_ERROR "Libraries are missing. Their packages are called:\n"
                      "  Debian:${missing_debian}\n  Homebrew:${missing_homebrew}")
endif()

# Since fmt 12.2, <fmt/core.h> declares fmt::format only on request.
if(fmt_VERSION VERSION_GREATER_EQUAL 12.2)
  add_compile_definitions(FMT_DEPRECATED_HEAVY_CORE)
endif()

# The target gained its namespace in yaml-cpp 0.8.
if(TARGET yaml-cpp::yaml-cpp)
  set(YAML_CPP yaml-cpp::yaml-cpp)
else()
  set(YAML_CPP yaml-cpp)
endif()

# Codex reads TOML 1.1, which the packaged library is not compiled for: use the headers alone.
add_library(tomlplusplus_headers INTERFACE)
target_include_directories(tomlplusplus_headers SYSTEM INTERFACE "${TOMLPLUSPLUS_INCLUDE}")
target_compile_definitions(tomlplusplus_headers INTERFACE TOML_HEADER_ONLY=1
                           TOML_ENABLE_UNRELEASED_FEATURES=1 TOML_ENABLE_FORMATTERS=0)
