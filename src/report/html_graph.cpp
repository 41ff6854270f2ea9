// The rule graph. Each line that overrides others gets a drawing: itself on the left, and an arrow
// to each of them on the right.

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
using Fan = std::vector<const Effective::Override*>;

constexpr int kWidth = 1000;
constexpr int kNodeWidth = 400;
constexpr int kNodeHeight = 52;
constexpr int kRowHeight = 60;
constexpr int kRightColumn = kWidth - kNodeWidth - 1;
/// In character cells. The whole text is the node's tooltip.
constexpr std::size_t kCellsPerLine = 46;
constexpr std::size_t kArrowsPerDrawing = 6;
constexpr std::size_t kDrawingsShown = 8;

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
      "<polygon points=\"{},{} {},{} {},{}\"/><text x={} y={}>{}</text></g>\n",
      partial ? " partial" : "", kStart, from_y, kBend / 2, to_y - from_y, kBend, to_y - from_y,
      kRightColumn - 8, kRightColumn - 1, to_y, kRightColumn - 11, to_y - 5, kRightColumn - 11,
      to_y + 5, kRightColumn - 16, to_y - 7, partial ? "in part" : "overrides");
}

std::string draw(std::span<const Effective::Override* const> arrows) {
  const int height = (static_cast<int>(arrows.size()) - 1) * kRowHeight + kNodeHeight + 2;
  const int winner_y = (height - kNodeHeight) / 2;
  std::string svg = draw_node(arrows[0]->winner, 1, winner_y, "wins");
  int y = 1;
  for (const Effective::Override* arrow : arrows) {
    svg += draw_arrow(winner_y + kNodeHeight / 2, y + kNodeHeight / 2, arrow->partial) +
           draw_node(arrow->loser, kRightColumn, y, arrow->partial ? "narrowed" : "lost");
    y += kRowHeight;
  }
  return fmt::format("<svg viewBox=\"0 0 {} {}\">\n{}</svg>", kWidth, height, svg);
}

std::string figure(const Fan& fan) {
  const std::span all(fan);
  std::string drawings = draw(all.first(std::min(all.size(), kArrowsPerDrawing)));
  if (all.size() > kArrowsPerDrawing) {
    drawings += fmt::format("<details class=more><summary>{}</summary>{}</details>",
                            count_of(all.size() - kArrowsPerDrawing, "more line"),
                            draw(all.subspan(kArrowsPerDrawing)));
  }
  return fmt::format("<figure><figcaption>{}</figcaption>{}</figure>\n",
                     html_message(fan[0]->reason), drawings);
}

std::vector<Effective::Override> overridden_settings(const Effective& policy) {
  std::vector<Effective::Override> edges;
  for (const Effective::Setting& setting : policy.settings) {
    for (const Location& place : setting.overrides) {
      edges.push_back(
          {{.target = setting.key + " = " + setting.value, .location = setting.location},
           {.target = std::string(trim(place.source_line)), .location = place},
           "this setting is the one in force"});
    }
  }
  return edges;
}

/// A restriction that is out of force comes first, and a deliberate exception last.
int urgency(const Fan& fan) {
  int most = 0;
  for (const Effective::Override* edge : fan) {
    const bool restricts = edge->loser.decision <= Decision::Asks;
    const bool repeats =
        edge->loser.decision == edge->winner.decision && edge->loser.decision != Decision::Unknown;
    most = std::max(most, repeats ? 0 : 1 + (restricts ? 2 : 0) + (edge->partial ? 0 : 1));
  }
  return most;
}

}  // namespace

std::string html_rule_graph(const Effective& policy) {
  const std::vector<Effective::Override> settings = overridden_settings(policy);
  std::map<std::tuple<std::string, int, std::string, std::string>, Fan> by_winner;
  for (const auto* edges : {&policy.overrides, &settings}) {
    for (const Effective::Override& edge : *edges) {
      const Node& winner = edge.winner;
      by_winner[{winner.location.file, winner.location.line, winner.target, edge.reason}].push_back(
          &edge);
    }
  }
  if (by_winner.empty()) return "<p class=empty>No line overrides another.</p>\n";
  std::multimap<int, const Fan*, std::greater<>> by_urgency;
  for (const auto& [winner, fan] : by_winner) by_urgency.emplace(urgency(fan), &fan);
  std::vector<std::string> figures;
  for (const auto& [rank, fan] : by_urgency) figures.push_back(figure(*fan));
  return html_folded(figures, kDrawingsShown, "drawing");
}

}  // namespace policylint
