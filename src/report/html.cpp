#include "report/html.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "report/html_parts.h"
#include "report/wording.h"
#include "text/path.h"
#include "text/sha256.h"
#include "text/strings.h"

namespace policylint {
namespace {

constexpr std::size_t kTargetsShown = 8;
constexpr std::size_t kPoliciesShown = 4;
constexpr std::array kWorstFirst{Severity::Error, Severity::Warning, Severity::Note};

std::string tag(std::string_view word) { return fmt::format("<b class=\"tag {0}\">{0}</b>", word); }

std::string entry(const std::string& html, std::string_view aside) {
  return fmt::format("<div class=entry><span>{}</span><small>{}</small></div>\n", html,
                     html_text(aside));
}

std::string as_code(std::string_view text) { return "<code>" + html_text(text) + "</code>"; }

std::string tiles(const Report& report) {
  std::string html;
  const auto add = [&](std::string_view look, std::size_t count, std::string_view noun) {
    html += fmt::format("<div class=\"tile {}\"><b>{}</b>{}{}</div>", count > 0 ? look : "", count,
                        noun, count == 1 ? "" : "s");
  };
  for (const Severity severity : kWorstFirst) {
    const auto is_such = [&](const Finding& finding) { return finding.severity == severity; };
    add(name(severity), std::count_if(report.findings.begin(), report.findings.end(), is_such),
        name(severity));
  }
  add("", report.files.size(), "policy file");
  if (report.excused > 0) add("", report.excused, "excused finding");
  if (report.baselined > 0) add("", report.baselined, "baselined finding");
  return html;
}

std::string findings(const Report& report, std::span<const CheckInfo> checks, const Style& style) {
  std::string html;
  for (const Severity severity : kWorstFirst) {
    for (const Finding& finding : report.findings) {
      if (finding.severity == severity) html += html_finding(finding, checks, style);
    }
  }
  if (!html.empty()) return html;
  return report.files.empty() ? "<p class=empty>No agent policy files found.</p>\n"
                              : "<p class=empty>No problems found.</p>\n";
}

/// One row for each decision that requests of this kind get, widest first.
std::string ability_rows(const Effective& policy, RequestKind kind, std::string_view title) {
  std::vector<std::string> rows;
  for (const Decision decision : {Decision::Allowed, Decision::RunsUnsandboxed,
                                  Decision::RunsSandboxed, Decision::Asks, Decision::Refused}) {
    std::vector<std::string> targets;
    std::vector<std::string> defaults;
    for (const Effective::Ability& ability : policy.abilities) {
      if (ability.kind != kind || ability.decision != decision) continue;
      if (ability.location.file.empty()) {
        defaults.push_back(ability.target == "." ? "the start folder" : as_code(ability.target));
      } else {
        targets.push_back(entry(as_code(ability.target), origin_name(ability.location)));
      }
    }
    if (!defaults.empty()) targets.insert(targets.begin(), entry(join(defaults, ", "), "default"));
    if (targets.empty()) continue;
    rows.push_back(fmt::format("<td>{}</td><td>{}</td></tr>\n", tag(name(decision)),
                               html_folded(targets, kTargetsShown, "rule")));
  }
  if (rows.empty()) return "";
  return fmt::format("<tbody><tr><th scope=rowgroup rowspan={}>{}</th>{}</tbody>", rows.size(),
                     title, join(rows, "<tr>"));
}

std::string abilities(const Effective& policy) {
  std::string html;
  for (const Location& refusal : policy.refusals) {
    html += entry(html_message(refusal.message), origin_name(refusal));
  }
  if (!html.empty())
    return "<p>There is no answer until this is mended:</p><div class=panel>" + html + "</div>";
  for (const auto& [kind, title] : {std::pair{RequestKind::Run, "Run commands"},
                                    {RequestKind::Read, "Read files"},
                                    {RequestKind::Write, "Write files"},
                                    {RequestKind::Connect, "Reach hosts"},
                                    {RequestKind::Tool, "Call tools"}}) {
    html += ability_rows(policy, kind, title);
  }
  return "<div class=panel><table><thead><tr><th>Request</th><th>Decision</th>"
         "<th>Target, and the line that decides</th></tr></thead>" +
         html + "</table></div>\n";
}

std::string files(const Effective& policy) {
  std::vector<std::string> entries;
  for (const auto& [file, role, skipped] : policy.files) {
    entries.push_back(skipped.empty() ? entry(as_code(file), role)
                                      : entry(as_code(file) + ' ' + tag("skipped"), skipped));
  }
  if (entries.empty()) return "<p class=empty>None, so the agent's defaults apply.</p>\n";
  return "<div class=panel>" + html_folded(entries, kTargetsShown, "file") + "</div>\n";
}

/// The last name of the first place under review.
std::string project_name(std::span<const ReviewedPolicy> policies, const Style& style) {
  const std::string here = absolute_path(style.repository_root, style.working_directory);
  return std::string(base_name(absolute_path(here, policies.empty() ? "." : policies[0].place)));
}

/// How a content security policy names one inline text: its digest, in base64.
std::string source_hash(std::string_view text) {
  constexpr std::string_view kDigits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  // Three hex digits make two of base64. The last digit is padding.
  const std::string hex = sha256(text) + "00";
  std::string base64;
  for (std::size_t at = 0; at < hex.size(); at += 3) {
    const std::size_t bits = std::stoul(hex.substr(at, 3), nullptr, 16);
    base64 += {kDigits[bits / 64], kDigits[bits % 64]};
  }
  base64.back() = '=';
  return "sha256-" + base64;
}

/// `part` for each policy.
std::string section(std::string_view id, std::string_view title, std::string_view legend,
                    std::span<const ReviewedPolicy> policies,
                    std::string (*part)(const Effective&)) {
  std::vector<std::string> blocks;
  for (const auto& [place, policy] : policies) {
    blocks.push_back(fmt::format("<h4>{} <small>agent: {}</small></h4>\n{}",
                                 place == "." ? "This folder" : as_code(place),
                                 html_text(policy.agent), part(policy)));
  }
  return fmt::format("<section id={}><h2>{}</h2>\n{}{}</section>\n", id, title, legend,
                     html_folded(blocks, kPoliciesShown, "place"));
}

}  // namespace

std::string html_report(const Report& report, std::span<const ReviewedPolicy> policies,
                        std::span<const CheckInfo> checks, const Style& style) {
  const std::string sections =
      section("abilities", "What the agent can do", "", policies, abilities) +
      section("graph", "Which line overrides which",
              "<p>A line that is struck out decides nothing. One behind a dashed arrow still "
              "decides other requests.</p>\n",
              policies, html_rule_graph) +
      section("files", "Files", "", policies, files);
  return fmt::format(
      R"(<!DOCTYPE html>
<html lang=en>
<head>
<meta charset=utf-8>
<meta http-equiv=Content-Security-Policy content="default-src 'none'; style-src '{hash}'; base-uri 'none'; form-action 'none'">
<meta name=viewport content="width=device-width, initial-scale=1">
<title>Agent policy review: {project}</title>
<style>{sheet}</style>
</head>
<body>
<header><p>Agent policy review</p><h1>{project}</h1>
<div class=tiles>{tiles}</div>
<nav><a href=#findings>Findings</a><a href=#abilities>What the agent can do</a><a href=#graph>Which line overrides which</a><a href=#files>Files</a></nav></header>
<main>
<section id=findings><h2>Findings</h2>
{findings}</section>
{sections}</main>
<footer>Made by policylint {version} from the policy files alone. Secrets are masked.</footer>
</body>
</html>
)",
      fmt::arg("hash", source_hash(html_style_sheet())), fmt::arg("sheet", html_style_sheet()),
      fmt::arg("project", html_text(project_name(policies, style))),
      fmt::arg("tiles", tiles(report)), fmt::arg("findings", findings(report, checks, style)),
      fmt::arg("sections", sections), fmt::arg("version", html_text(style.version)));
}

}  // namespace policylint
