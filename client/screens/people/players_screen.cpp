#include "client/languages/labels.hpp"
#include "client/model/roll.hpp"
#include "client/screens/hud/hud.hpp"
#include "client/screens/people/people.hpp"
#include "client/ui/page.hpp"

namespace interlace {
namespace {

constexpr float house_rules_width = 400;
constexpr float commands_width = 460;
constexpr float roll_line_height = 46;

std::string roll_name(const Translator& tr, const RollLine& line) {
  if (line.names.empty()) return tr.as("name", "Spectator {}", line.person);
  if (line.names.size() <= 2) return names_label(tr, line.names);
  return tr("{} and {} more", name_label(tr, line.names.front()), line.names.size() - 1);
}

void draw_roll_name(Ui& ui, Rect area, const RollLine& line) {
  if (!line.present) {
    ui.canvas.text(line.left ? ui.tr("Has left") : ui.tr("Away"), area.cut_right(64, tight_gap),
                   {text_size::note, palette::faint, Align::right});
  }
  if (line.table && line.present)
    ui.canvas.text(ui.tr("Table {}", *line.table), area.cut_right(64, tight_gap),
                   {text_size::note, palette::dim, Align::right});
  const TextStyle style{text_size::body, line.present ? palette::text : palette::faint};
  if (line.seat) {
    draw_name(ui, area, {{.bot = line.bot}, *line.seat, roll_name(ui.tr, line)}, style);
  } else {
    ui.canvas.text(roll_name(ui.tr, line), area.inset(tight_gap, 0), style);
  }
}

class PlayersScreen final : public Screen {
 public:
  PlayersScreen(App& app, Match& match) : Screen(app), match_(&match) { roll_.follow(match); }

  bool update(Time /*now*/) override {
    if (!match_->may(Right::moderate)) app().close(*this);
    if (std::exchange(shown_news_, match_->news_count()) == match_->news_count()) return false;
    roll_.follow(*match_);
    return true;
  }

  void show(Ui& ui) override {
    const Translator& tr = ui.tr;
    Page frame = page(ui, tr("Manage players"));
    if (frame.back) app().close(*this);
    const Rect aside = frame.body.cut_right(house_rules_width, gap);
    Rect rest = panel(ui.canvas, frame.body);
    ui.canvas.text(tr("Each of these acts on everyone at that person's window or phone."),
                   rest.cut_top(label_height, small_gap).inset(4, 0), {text_size::body, palette::dim});
    const Rect everyone = rest.cut_bottom(row_height, small_gap);
    const std::vector<RollLine>& lines = roll_.lines();
    if (lines.empty()) draw_placeholder(ui.canvas, rest, tr("Nobody else has joined yet."));
    list(ui, rest, "others", static_cast<int>(lines.size()), roll_line_height,
         [&](int index, const Rect& area) {
           ui.canvas.rounded(area, control_radius, faded(palette::night, 0.5F));
           show_line(ui, area.inset(8, 4), lines[index]);
         });
    if (button(ui, everyone.column(0, 2, gap), tr("Mute spectators"))) set_spectators_muted(tr, true);
    if (button(ui, everyone.column(1, 2, gap), tr("Unmute spectators"))) set_spectators_muted(tr, false);
    show_house_rules(ui, aside, app(), *match_);
  }

 private:
  void show_line(Ui& ui, Rect area, const RollLine& line) {
    const Translator& tr = ui.tr;
    const Rect commands = area.cut_right(commands_width, gap);
    const auto command = [&](int column, const std::string& label, bool enabled, Tone tone = Tone::plain) {
      return button(
          ui, commands.column(column, 4, small_gap), label,
          {.tone = tone, .enabled = enabled, .id = fmt::format("{} person {}", column, line.person)});
    };
    draw_roll_name(ui, area, line);
    if (line.bot) {
      if (command(3, tr("Remove"), !line.left)) match_->send(Kick{.person = line.person});
      return;
    }
    const std::string name = roll_name(tr, line);
    if (!line.names.empty() && command(0, tr("Make host"), line.present && match_->may(Right::set_host))) {
      ask_to_send(app(), *match_, SetHost{.person = line.person}, tr("Make {} the host?", name),
                  tr("They choose the rules and manage the players from then on."), tr("Make host"));
    }
    if (command(1, line.muted ? tr("Unmute") : tr("Mute"), !line.left))
      match_->send(Mute{.muted = !line.muted, .person = line.person});
    if (command(2, tr("Kick"), !line.left)) match_->send(Kick{.person = line.person});
    const bool is_banned = std::ranges::count(match_->bans(), line.person, &Ban::person) > 0;
    if (command(3, tr("Ban"), !is_banned, Tone::danger)) {
      ask_to_send(app(), *match_, Kick{.ban = true, .person = line.person}, tr("Ban {}?", name),
                  tr("They stay out for the evening, unless you unban them."), tr("Ban"));
    }
  }

  void set_spectators_muted(const Translator& tr, bool muted) {
    match_->send(Mute{.muted = muted});
    app().toast(muted ? tr("Spectators cannot chat now.") : tr("Spectators can chat now."));
  }

  Match* match_;
  Roll roll_;
  std::uint64_t shown_news_ = 0;
};

}  // namespace

bool has_host_button(const Match& match) {
  return match.is_networked() && (match.may(Right::moderate) || match.may(Right::set_host));
}

void show_host_button(Ui& ui, const Rect& area, App& app, Match& match) {
  if (match.may(Right::moderate)) {
    if (button(ui, area, ui.tr("Manage players"))) app.open(players_screen(app, match));
  } else if (button(ui, area, ui.tr("Be the host again"))) {
    match.send(SetHost{.person = match.person()});
  }
}

ScreenPtr players_screen(App& app, Match& match) {
  return std::make_unique<PlayersScreen>(app, match);
}

void ask_to_send(App& app, Match& match, ClientMessage command, std::string headline, std::string text,
                 std::string yes) {
  app.open(question_screen(app, std::move(headline), std::move(text), std::move(yes),
                           [&match, command = std::move(command)] { match.send(command); }));
}

}  // namespace interlace
