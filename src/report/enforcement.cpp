#include "report/enforcement.h"

#include "report/escape.h"
#include "report/json_writer.h"
#include "report/terminal.h"
#include "report/wording.h"

namespace policylint {
namespace {

Json remark_json(const Location& location) {
  return Json::object(
      {{"file", location.file}, {"line", location.line}, {"message", location.message}});
}

std::string section(std::string_view title, const Table& table, const Style& style) {
  if (table.empty()) return "";
  return paint(style, Ink::Bold, title) + "\n" + render_table(table, "  ", style) + "\n";
}

Table table_of(const std::vector<Location>& remarks) {
  Table table;
  for (const Location& remark : remarks) table.push_back({{line_name(remark)}, {remark.message}});
  return table;
}

}  // namespace

std::string render_enforcement(const Enforcement& enforcement, bool written, const Style& style) {
  if (style.format == Format::Json) {
    return Json::object(
               {{"enforced", Json::array(enforcement.enforced, remark_json)},
                {"left", Json::array(enforcement.left, remark_json)},
                {"cautions", Json::array(enforcement.cautions,
                                         [](const std::string& text) { return Json(text); })},
                {"patch", enforcement.patch},
                {"written", written}})
        .document();
  }
  Table cautions;
  for (const std::string& caution : enforcement.cautions) cautions.push_back({{caution}});
  const char* const title = enforcement.patch.empty() ? "Enforced"
                            : written                 ? "Now enforced"
                                      : "Enforced by this patch, which --write applies";
  return section(title, table_of(enforcement.enforced), style) +
         section("Left to prose", table_of(enforcement.left), style) +
         section("Mind", cautions, style) +
         (enforcement.patch.empty() ? "Nothing to add.\n" : visible_patch(enforcement.patch));
}

}  // namespace policylint
