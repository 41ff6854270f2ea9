#include "instructions/documents.h"

#include "instructions/hazards.h"

namespace policylint {

Documents::Entry& Documents::entry(const SourceFile& file) {
  const auto known = entries_.find(&file);
  if (known != entries_.end()) return known->second;
  return entries_.emplace(&file, Entry{parse_markdown(file)}).first->second;
}

const Directives& Documents::directives(const SourceFile& file) {
  std::optional<Directives>& directives = entry(file).directives;
  if (!directives) directives = read_directives(tree(file));
  return *directives;
}

const std::vector<Reference>& Documents::references(const SourceFile& file) {
  std::optional<std::vector<Reference>>& references = entry(file).references;
  if (!references) references = find_references(tree(file));
  return *references;
}

const Diagnostics& Documents::hazards(const SourceFile& file) {
  std::optional<Diagnostics>& hazards = entry(file).hazards;
  if (hazards) return *hazards;
  Diagnostics found = find_hidden_characters(file);
  for (const auto find : {find_hidden_markup, find_unsafe_orders}) {
    for (Diagnostic& hazard : find(tree(file))) found.push_back(std::move(hazard));
  }
  return hazards.emplace(std::move(found));
}

}  // namespace policylint
