#pragma once

#include <string>
#include <vector>

#include "syntax/value.h"

namespace policylint {

struct Finished {
  int status = 0;
  std::string out;
  std::string err;

  /// `out`, parsed. Fails the test if it is not JSON.
  Value json() const;
};

/// A temporary machine for the real binary: a git checkout, a home folder and an /etc.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  ~Scratch();

  /// A path is in the checkout, or starts with `~/` or `/etc/`.
  std::string real_path(const std::string& path) const;
  /// The reverse, for a path that policylint printed.
  std::string short_path(const std::string& path) const;
  /// Replaces `{repo}` and `{home}`.
  std::string fill(std::string text) const;

  void write(const std::string& path, const std::string& text);
  /// Each member is a path with its text, or with `{symlink: TARGET}`.
  void write(const Value& files);
  std::string read(const std::string& path) const;

  /// `--home` and `--etc`, each if a file was written there.
  std::vector<std::string> layer_options() const;

  static std::string binary();

  /// Runs a program in the checkout.
  Finished run_program(const std::vector<std::string>& words) const;
  Finished run(std::vector<std::string> arguments) const;

 private:
  std::string root_;
  bool has_home_ = false;
  bool has_etc_ = false;
};

/// The absolute path of a file of the repository.
std::string repository_path(const std::string& path);

/// Parses a YAML file of the repository.
Value read_yaml(const std::string& path);

/// The paths of the YAML files in a folder of the repository.
std::vector<std::string> yaml_files(const std::string& folder);

}  // namespace policylint
