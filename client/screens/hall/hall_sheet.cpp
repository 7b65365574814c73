#include <algorithm>
#include <array>
#include <vector>

#include "client/languages/labels.hpp"
#include "client/screens/hall/hall.hpp"
#include "client/ui/page.hpp"

namespace interlace {
namespace {

constexpr float hall_choices_width = 520;

void show_hall_choices(Ui& ui, Rect area, Match& match) {
  const Translator& tr = ui.tr;
  const View& view = match.view();
  const auto next = [&](const std::string& help) {
    const Rect control = area.cut_top(button_height, tight_gap);
    ui.canvas.text(help, area.cut_top(label_height, wide_gap).inset(gap, 0), {text_size::note, palette::dim});
    return control;
  };
  const bool may = match.may(Right::configure);

  const int size = view.hall ? view.hall->size : 0;
  if (const int by = stepper(ui, next(tr("Tables seat up to 512 from one code, under one cup.")),
                             tr("Tables"), size > 0 ? tr("Up to {}", size) : tr("One board"), may))
    match.send(SetTables{next_stop({0, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 32, max_seats}, size, by)});

  const std::array namings{tr("Their own"), tr("Approved by me"), tr("Made up")};
  const int naming = static_cast<int>(view.names);
  if (const int by = stepper(ui, next(tr("Guests go by a made-up name until theirs is approved.")),
                             tr("Names"), namings.at(naming), may))
    match.send(SetNames{static_cast<Naming>(next_stop({0, 1, 2}, naming, by))});

  if (const int by = stepper(ui, area.cut_top(button_height, wide_gap), tr("Next round"),
                             view.auto_next > 0 ? tr("After {} s", view.auto_next) : tr("By hand")))
    match.send(SetAutoNext{next_stop({0, 10, 20, 30, 60}, view.auto_next, by)});

  if (match.room() && toggle(ui, next(tr("Anyone on this server can then join without the code.")),
                             tr("List this room"), view.listed))
    match.send(SetListed{!view.listed});
}

void show_seating_plan(Ui& ui, const Rect& area, const Match& match) {
  const auto& hall = match.view().hall;
  if (!hall) {
    draw_placeholder(ui.canvas, area, ui.tr("Everyone plays on one board."));
    return;
  }
  list(ui, area, "tables", hall->tables, main_button_height, [&](int index, Rect line) {
    std::vector<std::string> names;
    for (const RosterEntry& entry : match.roster()) {
      if (entry.table == index + 1) names.push_back(entry.name);
    }
    row(ui, line, fmt::format("table {}", index));
    line = line.inset(gap, tight_gap);
    ui.canvas.text(ui.tr("Table {}", index + 1), line.cut_left(96, small_gap),
                   {text_size::body, palette::accent, Align::left, true});
    const std::string text = names_label(ui.tr, names);
    const float height = std::min(line.h, ui.canvas.height_of(text, line.w, {text_size::note}));
    ui.canvas.paragraph(text, line.centred(line.w, height), {text_size::note});
  });
}

}  // namespace

void show_hall_sheet(Ui& ui, Rect area, Match& match) {
  show_hall_choices(ui, panel(ui.canvas, area.cut_left(hall_choices_width, gap)), match);
  show_seating_plan(ui, panel(ui.canvas, area), match);
}

}  // namespace interlace
