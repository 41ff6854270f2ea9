#include "settings/fingerprints.h"

#include <fmt/core.h>

namespace policylint {
namespace {

/// FNV-1a, which unlike `std::hash` is the same everywhere.
std::uint64_t stable_hash(std::string_view text) {
  std::uint64_t hash = 0xCBF29CE484222325;
  for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
  return hash;
}

}  // namespace

bool is_about_file(const Diagnostic& fault) {
  return fault.span.end == 0 || check_page(fault.check)["about_file"].is_true();
}

std::string Fingerprints::next(const Diagnostic& fault, std::string_view file) {
  std::string gist;
  if (!is_about_file(fault)) {
    gist = gists_.try_emplace(fault.span.file, *fault.span.file).first->second.of(fault.span);
  }
  const std::uint64_t hash = stable_hash(fmt::format("{}\n{}\n{}", fault.check, file, gist));
  return fmt::format("{:016x}:{}", hash, ++counts_[hash]);
}

}  // namespace policylint
