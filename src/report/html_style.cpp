#include "report/html_parts.h"

namespace policylint {

std::string_view html_style_sheet() {
  return R"css(
:root {
  color-scheme: light dark;
  --page: #f6f7f9; --card: #fff; --well: #f3f4f7; --rule: #dde1e7; --ink: #1b2028; --soft: #5a6472;
  --red: #b9232b; --amber: #8f5a00; --blue: #1c5cc0; --green: #17713b; --tone: var(--soft);
  --mono: ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #0f1217; --card: #181c23; --well: #11151b; --rule: #2d343f; --ink: #e3e7ed; --soft: #9aa5b4;
    --red: #ff8a85; --amber: #e9b552; --blue: #82b4ff; --green: #6fd08f;
  }
}
.error, .runs-unsandboxed { --tone: var(--red); }
.warning, .allowed, .skipped { --tone: var(--amber); }
.note, .asks, .related { --tone: var(--blue); }
.refused { --tone: var(--green); }
.runs-sandboxed, .unknown { --tone: var(--soft); }
* { box-sizing: border-box; }
body {
  max-width: 1080px; margin: 0 auto; padding: 40px 24px; background: var(--page); color: var(--ink);
  font: 15px/1.5 system-ui, -apple-system, "Segoe UI", sans-serif; overflow-wrap: anywhere;
}
code, samp, .file, .line i, small { font: 13px/1.55 var(--mono); }
h1 { margin: 0 0 20px; font-size: 30px; line-height: 1.2; }
h2 { margin: 44px 0 12px; font-size: 21px; }
h3 { margin: 8px 0 12px; font-size: 16px; font-weight: 600; }
h4 { margin: 20px 0 8px; font-size: 15px; }
h4 code { font-size: 14px; font-weight: 600; }
h4 small { margin-left: 6px; }
h3 code, dd code, figcaption code { padding: 1px 4px; border-radius: 4px; background: var(--well); }
h3 code { font-size: 14px; font-weight: 600; }
p, footer, small, dt, figcaption, article header span, thead { color: var(--soft); }
p { margin: 0 0 12px; }
body > header p { margin: 0; font-size: 13px; letter-spacing: .08em; text-transform: uppercase; }
footer { margin-top: 48px; font-size: 13px; }
nav { display: flex; flex-wrap: wrap; gap: 4px 24px; margin-top: 18px; }
a, summary { color: var(--blue); text-decoration: none; cursor: pointer; }
summary { padding: 4px 0; font-size: 13px; }
.tile, article, .panel, figure, .empty {
  margin: 0 0 14px; padding: 14px 18px; border: 1px solid var(--rule); border-radius: 10px;
  background: var(--card);
}
.tiles { display: grid; grid-template-columns: repeat(auto-fit, minmax(130px, 1fr)); gap: 12px; }
.tile { margin: 0; color: var(--soft); }
.tile b { display: block; color: var(--tone); font-size: 28px; line-height: 1.2; }
.tag {
  padding: 2px 9px; border-radius: 99px; color: var(--tone); font-size: 12px; white-space: nowrap;
  background: color-mix(in srgb, var(--tone) 13%, transparent);
}
article { border-left: 4px solid var(--tone); break-inside: avoid; }
article header { display: flex; flex-wrap: wrap; gap: 2px 10px; align-items: baseline; font-size: 13px; }
.excerpt { padding: 6px 12px 8px; border-radius: 8px; background: var(--well); }
.excerpt:empty { display: none; }
.file { padding: 2px 0; color: var(--soft); font-size: 12px; }
.line { display: grid; grid-template-columns: 44px 1fr; gap: 12px; padding: 2px 0; }
.line i { color: var(--soft); text-align: right; }
.line samp { margin-right: 14px; white-space: pre-wrap; }
.line em { display: inline-block; color: var(--tone); font-size: 13px; font-style: normal; }
mark {
  border-bottom: 2px solid var(--tone); color: inherit;
  background: color-mix(in srgb, var(--tone) 14%, transparent);
}
dl { display: grid; grid-template-columns: 84px 1fr; gap: 4px 10px; margin: 12px 0 0; font-size: 14px; }
dd { margin: 0; }
.panel, figure { overflow-x: auto; }
table { width: 100%; min-width: 640px; border-collapse: collapse; }
th, td { padding: 8px 16px 8px 0; text-align: left; vertical-align: top; }
td:last-child { width: 100%; padding-right: 0; }
th { white-space: nowrap; }
thead th { padding-top: 0; font-size: 13px; font-weight: 400; }
tbody, tbody tr + tr td { border-top: 1px solid var(--rule); }
.entry { display: flex; flex-wrap: wrap; gap: 0 24px; align-items: baseline; padding: 1px 0; }
.entry span { flex: 1 1 50%; }
.entry small { margin-left: auto; font-size: 12px; }
figcaption { margin-bottom: -6px; font-size: 14px; }
figcaption::first-letter { text-transform: uppercase; }
svg { display: block; width: 100%; min-width: 720px; margin: 18px 0 4px; }
.node rect { fill: color-mix(in srgb, var(--tone) 8%, var(--card)); stroke: var(--tone); }
.node.lost rect { fill: var(--well); stroke: var(--rule); }
.node text { fill: var(--soft); font: 12px var(--mono); }
.node .title { fill: var(--ink); font-size: 13px; font-weight: 600; }
.node .effect { fill: var(--tone); font: 600 12px system-ui, sans-serif; text-anchor: end; }
.lost .effect { fill: var(--soft); }
.lost .title { font-weight: 400; text-decoration: line-through; }
.arrow path { fill: none; stroke: var(--soft); stroke-width: 1.5; }
.arrow.partial path { stroke-dasharray: 5 4; }
.arrow polygon, .verb { fill: var(--soft); font-size: 12px; text-anchor: end; }
)css";
}

}  // namespace policylint
