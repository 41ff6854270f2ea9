#include "cli/scratch.h"

#include <gtest/gtest.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <fstream>

#include "policylint/file_system.h"
#include "support/sample_file.h"
#include "syntax/json.h"
#include "syntax/shell.h"
#include "syntax/yaml.h"
#include "text/path.h"

namespace policylint {
namespace {

std::string text_of(const std::string& path) { return disk().read(path, std::string::npos); }

void make_folders(const std::string& folder) {
  if (disk().kind(folder) != FileSystem::Kind::Missing) return;
  make_folders(std::string(parent_path(folder)));
  ASSERT_EQ(mkdir(folder.c_str(), 0700), 0) << folder;
}

int run_shell(const std::string& script) {
  const int status = std::system(script.c_str());
  return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

}  // namespace

Value Finished::json() const {
  const Parsed<Value> parsed = parse_json(sample_file(out));
  EXPECT_TRUE(parsed.value) << "not JSON: " << out << err;
  return parsed.value.value_or(Value{});
}

Scratch::Scratch() {
  // Not under /tmp, which most sandboxes may write.
  std::string pattern = "/var/tmp/policylint-test-XXXXXX";
  if (!mkdtemp(pattern.data())) throw std::runtime_error("cannot make " + pattern);
  root_ = disk().real_path(pattern).value_or(pattern);
  for (const char* folder : {"repo/.git", "home", "etc"}) make_folders(join_path(root_, folder));
}

Scratch::~Scratch() { run_shell(shell_join(std::vector<std::string>{"rm", "-rf", root_})); }

std::string Scratch::real_path(const std::string& path) const {
  if (path.starts_with("~/")) return root_ + "/home" + path.substr(1);
  return path.starts_with("/etc/") ? root_ + path : absolute_path(root_ + "/repo", path);
}

std::string Scratch::short_path(const std::string& path) const {
  if (is_within(path, root_ + "/home")) return "~/" + relative_path(path, root_ + "/home");
  return is_within(path, root_) ? path.substr(root_.size()) : path;
}

std::string Scratch::fill(std::string text) const {
  for (const std::string name : {"repo", "home"}) {
    const std::string mark = "{" + name + "}";
    for (std::size_t at = 0; (at = text.find(mark)) != std::string::npos;) {
      text.replace(at, mark.size(), join_path(root_, name));
    }
  }
  return text;
}

void Scratch::write(const std::string& path, const std::string& text) {
  has_home_ = has_home_ || path.starts_with("~/");
  has_etc_ = has_etc_ || path.starts_with("/etc/");
  make_folders(std::string(parent_path(real_path(path))));
  std::ofstream(real_path(path), std::ios::binary) << text;
}

void Scratch::write(const Value& files) {
  for (const Value& file : files.items) {
    write(file.key, fill(file.text));
    if (const Value& target = file["symlink"]) {
      const std::string link = real_path(file.key);
      const bool is_outside = target.text.starts_with("~/") || target.text.starts_with("/etc/");
      ASSERT_EQ(unlink(link.c_str()), 0);
      ASSERT_EQ(symlink((is_outside ? real_path(target.text) : target.text).c_str(), link.c_str()),
                0);
    }
  }
}

std::string Scratch::read(const std::string& path) const { return text_of(real_path(path)); }

std::vector<std::string> Scratch::layer_options() const {
  std::vector<std::string> options;
  if (has_home_) options.insert(options.end(), {"--home", root_ + "/home"});
  if (has_etc_) options.insert(options.end(), {"--etc", root_ + "/etc"});
  return options;
}

std::string Scratch::binary() { return POLICYLINT_BINARY; }

Finished Scratch::run_program(const std::vector<std::string>& words) const {
  const int status =
      run_shell("cd " + root_ + "/repo && " + shell_join(words) + " >../out 2>../err");
  return {status, text_of(root_ + "/out"), text_of(root_ + "/err")};
}

Finished Scratch::run(std::vector<std::string> arguments) const {
  arguments.insert(arguments.begin(), binary());
  return run_program(arguments);
}

std::string repository_path(const std::string& path) { return join_path(POLICYLINT_SOURCE, path); }

Value read_yaml(const std::string& path) {
  const SourceFile& file = sample_file(text_of(repository_path(path)), path);
  const Parsed<Value> parsed = parse_yaml({&file, 0, file.text().size()});
  if (!parsed.value) {
    throw std::runtime_error(place_name(parsed.errors[0].span) + ": " + parsed.errors[0].message);
  }
  return *parsed.value;
}

std::vector<std::string> yaml_files(const std::string& folder) {
  std::vector<std::string> paths;
  for (const auto& [name, kind] : disk().list(repository_path(folder))) {
    if (name.ends_with(".yaml")) paths.push_back(join_path(folder, name));
  }
  return paths;
}

}  // namespace policylint
