#include "agents/codex/config/providers.h"

#include <fmt/core.h>

#include "text/strings.h"

namespace policylint::codex {
namespace {

Data providers() { return embedded("schemas/codex/vocabulary.yaml")["providers"]; }

std::optional<Refusal> definition_fault(const Value& provider) {
  const std::string name = name_of({"model_providers", provider.key});
  if (providers()["reserved"].contains(provider.key)) {
    return Refusal{provider.key_span, name + " redefines a built-in provider",
                   "give your provider another name"};
  }
  if (providers()["bedrock"].contains(provider.key)) {
    const Data changeable = providers()["bedrock_keys"];
    for (const Value& member : provider.items) {
      if (!is_set(member) || changeable.contains(member.key)) continue;
      return Refusal{member.key_span,
                     fmt::format("{} of the built-in {} cannot be changed", code(member.key), name),
                     "remove it, or give your provider another name"};
    }
    return std::nullopt;
  }
  if (provider["aws"]) {
    return Refusal{provider["aws"].key_span,
                   "`aws` is only for " + code_list(providers()["bedrock"].texts()), "remove it"};
  }
  if (!trim(provider["name"].text).empty()) return std::nullopt;
  return Refusal{.span = provider.key_span,
                 .problem = name + " has no `name`",
                 .fix = "add one",
                 .lesson = "provider without a name",
                 .is_lack = !provider["name"]};
}

}  // namespace

void check_provider_definitions(Value& file, Faults& faults) {
  Value* definitions = file.find("model_providers");
  if (!definitions) return;
  keep_items(*definitions, [&](const Value& provider) {
    std::optional<Refusal> fault = definition_fault(provider);
    if (fault) faults.refuse(*fault);
    return !fault;
  });
}

void check_selected_provider(const Value& config, const std::vector<std::string>& defined,
                             const Value& requirements, Faults& faults) {
  const Value& pinned = requirements["model_provider"];
  const Value& selected = pinned ? pinned : config["model_provider"];
  // A gateway is a provider too, under a name that its server gives.
  if (!selected || requirements["gateway"] || requirements["config_server"]) return;
  std::vector<std::string> known = defined;
  for (const Value& provider : requirements["model_providers"].items) known.push_back(provider.key);
  for (const char* list : {"reserved", "bedrock"}) {
    for (const Data name : providers()[list]) known.emplace_back(name.text());
  }
  if (has(known, selected.text)) return;
  const auto nearest = nearest_name(selected.text, known);
  faults.refuse({.span = selected.span,
                 .problem = "`model_provider` names a provider that is not defined",
                 .fix = nearest ? fmt::format("did you mean {}?", code(*nearest))
                                : "define it under `[model_providers.NAME]`",
                 .is_lack = true});
}

void check_allowed_providers(const Value& requirements, Faults& faults) {
  const Value& allowed = requirements["allowed_model_providers"];
  const Value& pinned = requirements["model_provider"];
  if (!allowed) return;
  const std::vector<std::string> names = allowed.strings();
  if (pinned && !has(names, pinned.text)) {
    faults.refuse({.span = pinned.span,
                   .problem = "`model_provider` is not among `allowed_model_providers`",
                   .fix = "add it to the list",
                   .related = {{allowed.key_span, "allowed here"}}});
  }
  // Codex asks for a definition only of the provider that it is about to use.
  const std::string& used = pinned ? pinned.text : names.front();
  const bool is_defined = used == providers()["default"].text() ||
                          providers()["bedrock"].contains(used) ||
                          requirements["model_providers"][used];
  if (is_defined || !has(names, used)) return;
  faults.refuse({allowed.span,
                 fmt::format("the allowed provider {} is not defined in this file", code(used)),
                 "define it here under `[model_providers.NAME]`"});
}

}  // namespace policylint::codex
