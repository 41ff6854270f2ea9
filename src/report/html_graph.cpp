// The rule graph, as fans of arrows that share one end. Lines on the left override those on the
// right.

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "report/escape.h"
#include "report/glyph.h"
#include "report/html_parts.h"
#include "text/strings.h"

namespace policylint {
namespace {

using Node = Effective::Ability;
using Arrow = Effective::Override;
using Fan = std::vector<const Arrow*>;

constexpr int kWidth = 1000;
constexpr int kNodeWidth = 400;
constexpr int kNodeHeight = 52;
constexpr int kRowHeight = 60;
constexpr int kRightColumn = kWidth - kNodeWidth - 1;
/// In character cells. The whole text is the node's tooltip.
constexpr std::size_t kCellsPerLine = 46;
constexpr std::size_t kArrowsPerDrawing = 6;
constexpr std::size_t kDrawingsShown = 6;

std::string keep_start(std::string_view text, std::size_t cells) {
  if (display_width(text) <= cells) return std::string(text);
  std::string kept;
  for (std::size_t offset = 0, used = 0; used + 1 < cells;) {
    const Glyph glyph = next_glyph(text, offset);
    kept += glyph.text;
    used += glyph.width;
  }
  return kept + "…";
}

std::string keep_end(std::string_view text, std::size_t cells) {
  std::size_t width = display_width(text);
  if (width <= cells) return std::string(text);
  std::size_t offset = 0;
  while (width >= cells) width -= next_glyph(text, offset).width;
  return "…" + std::string(text.substr(offset));
}

std::string draw_node(const Node& node, int x, int y, std::string_view state) {
  const bool is_rule = node.decision != Decision::Unknown;
  const std::string place = origin_name(node.location);
  const std::string title = node.target.empty() ? "how the agent reads the file" : node.target;
  std::string effect = is_rule ? std::string(name(node.decision)) : "";
  if (is_rule && node.kind != RequestKind::Run)
    effect = fmt::format("{} {}", name(node.kind), effect);
  return fmt::format(
      "<g class=\"node {} {}\" transform=\"translate({} {})\"><title>{} ({})</title>"
      "<rect width={} height={} rx=8 /><text class=title x=14 y=22>{}</text>"
      "<text class=place x=14 y=41>{}</text><text class=effect x={} y=41>{}</text></g>\n",
      name(node.decision), state, x, y, html_text(title), html_text(place), kNodeWidth, kNodeHeight,
      html_text(keep_start(title, kCellsPerLine)),
      html_text(keep_end(place, kCellsPerLine - effect.size())), kNodeWidth - 14, effect);
}

std::string draw_arrow(int from_y, int to_y, bool partial) {
  constexpr int kStart = kNodeWidth + 1;
  constexpr int kBend = 90;
  return fmt::format(
      "<g class=\"arrow{}\"><path d=\"M{} {}c{} 0 0 {} {} {}H{}\"/>"
      "<polygon points=\"{},{} {},{} {},{}\"/></g>\n",
      partial ? " partial" : "", kStart, from_y, kBend / 2, to_y - from_y, kBend, to_y - from_y,
      kRightColumn - 8, kRightColumn - 1, to_y, kRightColumn - 11, to_y - 5, kRightColumn - 11,
      to_y + 5);
}

auto key_of(const Node& node) {
  return std::tuple(node.location.file, node.location.line, node.target);
}

std::string draw(std::span<const Arrow* const> arrows) {
  const int height = (static_cast<int>(arrows.size()) - 1) * kRowHeight + kNodeHeight + 2;
  const int middle = (height - kNodeHeight) / 2;
  const bool has_one_winner = key_of(arrows.front()->winner) == key_of(arrows.back()->winner);
  std::string svg;
  int y = 1;
  for (const Arrow* arrow : arrows) {
    const bool is_first = arrow == arrows.front();
    const int from = has_one_winner ? middle : y;
    const int to = has_one_winner ? y : middle;
    if (is_first || !has_one_winner) svg += draw_node(arrow->winner, 1, from, "wins");
    svg += draw_arrow(from + kNodeHeight / 2, to + kNodeHeight / 2, arrow->partial);
    if (is_first || has_one_winner) {
      svg += fmt::format("<text class=verb x={} y={}>{}</text>", kRightColumn - 16,
                         to + kNodeHeight / 2 - 7, arrow->partial ? "in part" : "overrides") +
             draw_node(arrow->loser, kRightColumn, to, arrow->partial ? "narrowed" : "lost");
    }
    y += kRowHeight;
  }
  return fmt::format("<svg viewBox=\"0 0 {} {}\">\n{}</svg>", kWidth, height, svg);
}

std::string draw_folded(std::span<const Arrow* const> fan) {
  if (fan.size() <= kArrowsPerDrawing + 1) return draw(fan);
  return fmt::format(
      "{}<details class=more><summary>{}</summary>{}</details>", draw(fan.first(kArrowsPerDrawing)),
      count_of(fan.size() - kArrowsPerDrawing, "more line"), draw(fan.subspan(kArrowsPerDrawing)));
}

std::vector<Arrow> overridden_settings(const Effective& policy) {
  std::vector<Arrow> edges;
  for (const Effective::Setting& setting : policy.settings) {
    for (const Location& place : setting.overrides) {
      edges.push_back(
          {{.target = setting.key + " = " + setting.value, .location = setting.location},
           {.target = std::string(trim(place.source_line)), .location = place},
           "the setting on the left is the one in force"});
    }
  }
  return edges;
}

/// A restriction that is out of force comes first, and a deliberate exception last.
int urgency(const Fan& fan) {
  int most = 0;
  for (const Arrow* edge : fan) {
    const bool restricts = edge->loser.decision <= Decision::Asks;
    const bool repeats =
        edge->loser.decision == edge->winner.decision && edge->loser.decision != Decision::Unknown;
    most = std::max(most, repeats ? 0 : 1 + (restricts ? 2 : 0) + (edge->partial ? 0 : 1));
  }
  return most;
}

/// Each arrow goes with those that share its winner or its loser, whichever has more.
std::vector<Fan> fans_of(const Fan& arrows) {
  using Key = decltype(key_of(Node{}));
  std::map<Key, int> wins;
  std::map<Key, int> losses;
  for (const Arrow* arrow : arrows) {
    ++wins[key_of(arrow->winner)];
    ++losses[key_of(arrow->loser)];
  }
  std::map<std::pair<Key, bool>, Fan> by_end;
  for (const Arrow* arrow : arrows) {
    const bool by_loser = losses[key_of(arrow->loser)] > wins[key_of(arrow->winner)];
    by_end[{key_of(by_loser ? arrow->loser : arrow->winner), by_loser}].push_back(arrow);
  }
  std::vector<Fan> fans;
  fans.reserve(by_end.size());
  for (auto& [end, fan] : by_end) fans.push_back(std::move(fan));
  return fans;
}

void sort_by_urgency(std::vector<Fan>& fans) {
  std::stable_sort(fans.begin(), fans.end(),
                   [](const Fan& a, const Fan& b) { return urgency(a) > urgency(b); });
}

/// For arrows that have one reason.
std::string figure(const Fan& arrows) {
  std::vector<Fan> fans = fans_of(arrows);
  sort_by_urgency(fans);
  std::vector<std::string> drawings;
  drawings.reserve(fans.size());
  for (const Fan& fan : fans) drawings.push_back(draw_folded(fan));
  return fmt::format("<figure><figcaption>{}</figcaption>{}</figure>\n",
                     html_message(arrows[0]->reason),
                     html_folded(drawings, kDrawingsShown, "drawing"));
}

}  // namespace

std::string html_rule_graph(const Effective& policy) {
  const std::vector<Arrow> settings = overridden_settings(policy);
  std::map<std::string, std::size_t> places;
  std::vector<Fan> by_reason;
  for (const auto* arrows : {&policy.overrides, &settings}) {
    for (const Arrow& arrow : *arrows) {
      const auto [place, is_new] = places.try_emplace(arrow.reason, by_reason.size());
      if (is_new) by_reason.emplace_back();
      by_reason[place->second].push_back(&arrow);
    }
  }
  sort_by_urgency(by_reason);
  std::string html;
  for (const Fan& arrows : by_reason) html += figure(arrows);
  return html.empty() ? "<p class=empty>No line overrides another.</p>\n" : html;
}

}  // namespace policylint
