#pragma once

#include <string_view>

#include "text/embedded.h"

// What a name or a value suggests, taken alone. secrets.cpp finds them in text.
namespace policylint {

/// One part of checks/catalogs/secrets.yaml.
Data secret_catalog(std::string_view part);

/// The kind of secret that a name such as `GITHUB_TOKEN` promises; empty if none.
std::string_view kind_named_by(std::string_view name);

/// Whether this is `token = "git"` or the like: a word of a command.
bool is_command_word(std::string_view name, std::string_view value);

/// Whether a name such as `MAPS_KEY` or `token_for_ci` may be that of a secret.
bool hints_at_secret(std::string_view name);

/// Whether a value stands for a secret without being one: `${TOKEN}`, `<your key>`, a path.
bool is_placeholder(std::string_view value);

/// Whether a value says that it is made up, as `example-1234` does.
bool is_sample(std::string_view value);

/// Whether a value looks drawn from a generator.
bool looks_random(std::string_view value);

/// Whether a value could be ordinary words or an identifier: it has no digit or no letter.
bool looks_like_words(std::string_view value);

}  // namespace policylint
