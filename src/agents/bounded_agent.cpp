#include "agents/bounded_agent.h"

#include "text/limits.h"

namespace policylint {
namespace {

void bound_rules(const Graph& graph) {
  std::size_t commands = 0;
  std::size_t all_alternatives = 0;
  for (const CommandRule& rule : graph.commands.rules) {
    if (!rule.span) continue;
    limits::kRules.enforce(++commands, rule.span);
    limits::kPatternWords.enforce(rule.pattern.words.size(), rule.span);
    const std::size_t alternatives = count_alternatives(rule.pattern);
    limits::kPatternAlternatives.enforce(alternatives, rule.span);
    limits::kAlternativesInAll.enforce(all_alternatives += alternatives, rule.span);
  }
  for (const RuleList* list : {&graph.paths, &graph.writes, &graph.hosts, &graph.tools}) {
    std::size_t count = 0;
    for (const Rule& rule : list->rules) {
      if (rule.span) limits::kRules.enforce(++count, rule.span);
    }
  }
}

class BoundedAgent final : public Agent {
 public:
  explicit BoundedAgent(std::unique_ptr<Agent> agent) : agent_(std::move(agent)) {}

  std::string_view id() const override { return agent_->id(); }
  std::string release() const override { return agent_->release(); }

  Finds discover(const Project& project, const Machine& machine) override {
    Finds finds = agent_->discover(project, machine);
    const auto contexts_of = [](const Installation& installation) {
      return installation.start_folders.size() * (installation.profiles.size() + 1);
    };
    std::size_t contexts = contexts_of(finds.project);
    for (const Installation& kept : finds.kept) contexts += contexts_of(kept);
    limits::kContexts.enforce(contexts, {});
    return finds;
  }

  std::optional<Installation> alone(const std::string& file, const Machine& machine) override {
    return agent_->alone(file, machine);
  }

  std::unique_ptr<Policy> load(const Installation& installation, const Start& start) override {
    std::unique_ptr<Policy> policy = agent_->load(installation, start);
    bound_rules(policy->graph);
    return policy;
  }

 private:
  std::unique_ptr<Agent> agent_;
};

}  // namespace

std::unique_ptr<Agent> bounded(std::unique_ptr<Agent> agent) {
  return std::make_unique<BoundedAgent>(std::move(agent));
}

}  // namespace policylint
