#include "client/languages/labels.hpp"
#include "client/model/roll.hpp"
#include "client/screens/people/people.hpp"
#include "client/ui/page.hpp"

namespace interlace {
namespace {

constexpr float list_command_width = 120;

void show_switches(Ui& ui, Rect& column, App& app, Match& match) {
  const Translator& tr = ui.tr;
  const View& view = match.view();
  const float switches = match.refused_stranger() ? 3 : 2;
  Rect rest =
      panel(ui.canvas, column.cut_top(switches * (row_height + tight_gap) - tight_gap + 2 * gap, gap));
  const auto next = [&] { return rest.cut_top(row_height, tight_gap); };
  if (toggle(ui, next(), tr("Lock the room"), view.locked)) match.send(SetLocked{!view.locked});
  if (toggle(ui, next(), tr("Chat for everyone"), view.chat)) match.send(SetChat{!view.chat});
  if (match.refused_stranger() && toggle(ui, next(), tr("Let in other networks"), match.admits_strangers()))
    match.admits_strangers() ? match.admit_strangers(false) : ask_to_admit_strangers(app, match);
}

/// True if its button was pressed.
bool show_name_with_command(Ui& ui, Rect line, const std::string& name, const std::string& command,
                            int number) {
  ui.canvas.rounded(line, control_radius, faded(palette::night, 0.5F));
  line = line.inset(tight_gap);
  const Rect place = line.cut_right(list_command_width, small_gap);
  ui.canvas.text(name, line.inset(small_gap, 0), {text_size::body});
  return button(ui, place, command, {.id = fmt::format("{} {}", command, number), .size = text_size::note});
}

void show_bans(Ui& ui, const Rect& area, Match& match) {
  const Translator& tr = ui.tr;
  const std::vector<Ban>& bans = match.bans();
  const Rect inside = panel(ui.canvas, area, tr("Banned"));
  if (bans.empty()) draw_placeholder(ui.canvas, inside, tr("Nobody is banned."));
  list(ui, inside, "bans", static_cast<int>(bans.size()), field_height, [&](int index, const Rect& line) {
    const Ban& ban = bans[index];
    if (show_name_with_command(ui, line, name_label(tr, ban.name), tr("Unban"), ban.person))
      match.send(Unban{ban.person});
  });
}

void show_unattended(Ui& ui, const Rect& area, const std::vector<CupStanding>& lines, App& app,
                     Match& match) {
  const Translator& tr = ui.tr;
  const Rect inside = panel(ui.canvas, area, tr("Away, with points in the cup"));
  list(ui, inside, "unattended", static_cast<int>(lines.size()), field_height,
       [&](int index, const Rect& place) {
         const CupStanding& line = lines[index];
         const std::string name = fmt::format("{} · {}", name_label(tr, line.name),
                                              tr.plural("{} point", "{} points", line.points));
         if (show_name_with_command(ui, place, name, tr("Hand over"), line.line))
           app.open(hand_over_screen(app, match, line));
       });
}

void show_approvals(Ui& ui, const Rect& area, const std::vector<RosterEntry>& waiting, Match& match) {
  const Rect inside = panel(ui.canvas, area, ui.tr("Names to approve"));
  list(ui, inside, "approvals", static_cast<int>(waiting.size()), field_height, [&](int index, Rect line) {
    const RosterEntry& entry = waiting[index];
    const Rect refusal = line.cut_right(88, tight_gap).inset(0, tight_gap);
    if (show_name_with_command(ui, line, *entry.asked, ui.tr("Approve"), entry.line))
      match.send(Approve{entry.line, *entry.asked});
    if (button(ui, refusal, ui.tr("Refuse"),
               {.id = fmt::format("refuse {}", entry.line), .size = text_size::note}))
      match.send(Approve{entry.line, *entry.asked, false});
  });
}

}  // namespace

void show_house_rules(Ui& ui, Rect area, App& app, Match& match) {
  show_switches(ui, area, app, match);
  if (const auto waiting = names_to_approve(match); !waiting.empty())
    show_approvals(ui, area.cut_top(0.6F * area.h, gap), waiting, match);
  const std::vector<CupStanding> unattended = unattended_lines(match);
  const Rect lower = unattended.empty() ? Rect{} : area.cut_bottom(area.h / 2, gap);
  show_bans(ui, area, match);
  if (!unattended.empty()) show_unattended(ui, lower, unattended, app, match);
}

std::string stranger_notice(const Translator& tr, const Match& match) {
  const auto& address = match.refused_stranger();
  if (!address || match.admits_strangers()) return {};
  return tr("Someone at {}, outside this network, was not let in.", *address);
}

void ask_to_admit_strangers(App& app, Match& match) {
  const Translator tr = app.tr();
  app.open(question_screen(app, tr("Let in other networks?"),
                           tr("This game has no password, so anyone who can reach this computer can then "
                              "join, also from the internet."),
                           tr("Let them in"), [&match] { match.admit_strangers(true); }));
}

}  // namespace interlace
