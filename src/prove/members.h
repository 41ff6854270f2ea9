#pragma once

#include <optional>
#include <string>
#include <vector>

#include "prove/target.h"
#include "verify/verifier.h"

// Paths, hosts and tools that stand for all of a target.
namespace policylint::proofs {

/// Is there a request of this kind in both sets? The result points to no rule.
TextSearch find_shared(RequestKind kind, const TextPattern& first, const TextPattern& second,
                       Solver& solver);

/// One member for each rule that decides any. A search over budget adds to `gaps`.
std::vector<std::string> members_by_rule(const Target& target, Verifier& verifier,
                                         std::vector<Remark>& gaps);

/// `path`, and the members that have one more folder at any one place.
std::vector<std::string> with_deeper_members(const Target& target, const std::string& path);

/// The folders that hold a path, from its parent up to `/`.
std::vector<std::string> folders_above(std::string_view path);

}  // namespace policylint::proofs
