#pragma once

#include <string>
#include <string_view>

// Paths as text, with `/`. Nothing here looks at the disk.
namespace policylint {

/// `folder/name`, unnormalised.
std::string join_path(std::string_view folder, std::string_view name);

/// `path` made absolute against `base`, without `.`, `..`, `//` or a trailing `/`.
std::string absolute_path(std::string_view base, std::string_view path);

std::string_view base_name(std::string_view path);

/// The parent of "/" is "/", and that of a bare name is "".
std::string_view parent_path(std::string_view path);

/// Whether `path` is `folder` or lies below it. Both are normalised.
bool is_within(std::string_view path, std::string_view folder);

/// The way from `folder` to `path`, with `..` where needed; "." if they are the same.
std::string relative_path(std::string_view path, std::string_view folder);

}  // namespace policylint
