#include "verify/chains.h"

#include <algorithm>
#include <functional>
#include <set>
#include <stdexcept>

#include "text/strings.h"

namespace policylint {
namespace {

using Numbers = std::vector<std::size_t>;

template <typename Predicate>
Numbers moves_where(const std::vector<Move>& moves, Predicate holds) {
  Numbers places;
  for (std::size_t place = 0; place < moves.size(); ++place) {
    if (holds(moves[place])) places.push_back(place);
  }
  return places;
}

/// A position for each step, whose class is the move made there.
Problem chain_problem(const std::vector<Move>& moves, std::size_t through, std::size_t goal,
                      std::size_t length) {
  Problem problem{.sizes = Numbers(length, moves.size()), .no_match_wanted = true};
  const auto among = [](std::size_t begin, std::size_t end, const Numbers& classes) {
    std::vector<Problem::Test> tests;
    for (std::size_t step = begin; step < end; ++step) tests.push_back({step, classes});
    return tests;
  };
  std::set<std::size_t> facts;
  for (const Move& move : moves) facts.insert(move.gives);
  for (const std::size_t fact : facts) {
    const auto gives = [&](const Move& move) { return move.gives == fact; };
    const auto needs = [&](const Move& move) { return has(move.needs, fact); };
    for (std::size_t step = 0; step < length; ++step) {
      // What a step needs, an earlier one gave.
      problem.clauses.push_back(among(0, step, moves_where(moves, gives)));
      problem.clauses.back().push_back({step, moves_where(moves, std::not_fn(needs))});
      if (step + 1 == length) continue;
      // What it gives, a later one needs.
      problem.clauses.push_back(among(step + 1, length, moves_where(moves, needs)));
      problem.clauses.back().push_back({step, moves_where(moves, std::not_fn(gives))});
    }
  }
  const auto reaches_goal = [&](const Move& move) { return move.gives == goal; };
  problem.clauses.push_back(among(length - 1, length, moves_where(moves, reaches_goal)));
  problem.clauses.push_back(among(0, length, {through}));
  return problem;
}

bool can_be_walked(const std::vector<Move>& moves, const Numbers& chain, std::size_t goal) {
  Numbers held;
  for (const std::size_t place : chain) {
    const auto holds = [&](std::size_t fact) { return has(held, fact); };
    if (!std::all_of(moves[place].needs.begin(), moves[place].needs.end(), holds)) return false;
    held.push_back(moves[place].gives);
  }
  return has(held, goal);
}

/// `fact`, and all that moves can make of it.
Numbers facts_following(const std::vector<Move>& moves, const Numbers& places, std::size_t fact) {
  Numbers facts{fact};
  for (std::size_t next = 0; next < facts.size(); ++next) {
    for (const std::size_t place : places) {
      const Move& move = moves[place];
      if (has(move.needs, facts[next]) && !has(facts, move.gives)) facts.push_back(move.gives);
    }
  }
  return facts;
}

/// The facts that every chain has to give, in the order in which they are first needed.
Numbers unavoidable_facts(const std::vector<Move>& moves, std::size_t goal) {
  Numbers facts{goal};
  for (std::size_t next = 0; next < facts.size(); ++next) {
    const Numbers givers =
        moves_where(moves, [&](const Move& move) { return move.gives == facts[next]; });
    if (givers.size() != 1) continue;
    for (const std::size_t need : moves[givers[0]].needs) {
      if (!has(facts, need)) facts.push_back(need);
    }
  }
  return facts;
}

/// Gives those facts and no other, each time by the first move that can be made. No chain is
/// shorter, and none of its length comes before it. Empty if that leads nowhere.
Numbers plainest_chain(const std::vector<Move>& moves, std::size_t through, std::size_t goal) {
  const Numbers facts = unavoidable_facts(moves, goal);
  Numbers chain;
  Numbers held;
  const auto holds = [&](std::size_t fact) { return has(held, fact); };
  const auto can_be_next = [&](const Move& move) {
    return has(facts, move.gives) && !holds(move.gives) && std::ranges::all_of(move.needs, holds);
  };
  while (!holds(goal)) {
    const auto next = std::ranges::find_if(moves, can_be_next);
    if (next == moves.end()) return {};
    chain.push_back(static_cast<std::size_t>(next - moves.begin()));
    held.push_back(next->gives);
  }
  return has(chain, through) ? chain : Numbers{};
}

}  // namespace

ChainFinder::ChainFinder(std::vector<Move> moves, Solver& solver)
    : moves_(std::move(moves)), solver_(solver) {
  std::set<Move> seen;
  for (std::size_t place = 0; place < moves_.size(); ++place) {
    if (seen.insert(moves_[place]).second) distinct_.push_back(place);
  }
}

ChainSearch ChainFinder::find(std::size_t through, std::size_t goal) {
  const std::pair key{moves_.at(through), goal};
  auto known = answers_.find(key);
  if (known == answers_.end())
    known = answers_.try_emplace(key, through, solve(through, goal)).first;
  auto [asked, search] = known->second;
  if (search.example) std::replace(search.example->begin(), search.example->end(), asked, through);
  return search;
}

Numbers ChainFinder::slice(std::size_t through, std::size_t goal) const {
  Numbers places;
  Numbers wanted{goal};
  for (std::size_t next = 0; next < wanted.size(); ++next) {
    const std::size_t fact = wanted[next];
    for (const std::size_t place : fact == moves_[through].gives ? Numbers{through} : distinct_) {
      if (moves_[place].gives != fact) continue;
      places.push_back(place);
      for (const std::size_t need : moves_[place].needs) {
        if (!has(wanted, need)) wanted.push_back(need);
      }
    }
  }
  // The last move has to build on `through`.
  const Numbers following = facts_following(moves_, places, moves_[through].gives);
  std::erase_if(places, [&](std::size_t place) {
    const auto follows = [&](std::size_t need) { return has(following, need); };
    return place != through && moves_[place].gives == goal &&
           std::ranges::none_of(moves_[place].needs, follows);
  });
  const auto needs_what_none_gives = [&](std::size_t place) {
    return std::any_of(
        moves_[place].needs.begin(), moves_[place].needs.end(), [&](std::size_t need) {
          return std::none_of(places.begin(), places.end(),
                              [&](std::size_t giver) { return moves_[giver].gives == need; });
        });
  };
  while (true) {
    const auto dead = std::find_if(places.begin(), places.end(), needs_what_none_gives);
    if (dead == places.end()) break;
    places.erase(dead);
  }
  std::sort(places.begin(), places.end());
  const auto reaches_goal = [&](std::size_t place) { return moves_[place].gives == goal; };
  const bool may_work =
      has(places, through) && std::any_of(places.begin(), places.end(), reaches_goal);
  return may_work ? places : Numbers{};
}

ChainSearch ChainFinder::solve(std::size_t through, std::size_t goal) {
  if (moves_[through] == Move{{}, goal}) return {.example = Numbers{through}};
  const Numbers places = slice(through, goal);
  std::vector<Move> moves;
  std::set<std::size_t> facts;
  for (const std::size_t place : places) facts.insert(moves.emplace_back(moves_[place]).gives);
  const auto own =
      static_cast<std::size_t>(std::find(places.begin(), places.end(), through) - places.begin());
  const auto replayed = [&](Numbers chain) -> ChainSearch {
    for (std::size_t& step : chain) step = places[step];
    if (!can_be_walked(moves_, chain, goal)) throw std::logic_error("a chain does not replay");
    return {.example = std::move(chain)};
  };
  if (Numbers chain = plainest_chain(moves, own, goal); !chain.empty())
    return replayed(std::move(chain));
  // A shortest chain gives no fact twice.
  for (std::size_t length = 2; length <= facts.size(); ++length) {
    const Solution solution = solver_.solve(chain_problem(moves, own, goal, length));
    if (solution.status == Solution::Status::OverBudget) return {};
    if (solution.status == Solution::Status::Found) return replayed(solution.classes);
  }
  return {.impossible = true};
}

}  // namespace policylint
