#include "client/languages/labels.hpp"
#include "client/screens/hud/hud.hpp"
#include "client/screens/match/match_context.hpp"
#include "client/ui/page.hpp"

namespace interlace {
namespace {

constexpr float players_panel_width = 960;
constexpr float commands_width = 560;

/// The host's powers over the others.
class PlayersScreen final : public Screen {
 public:
  PlayersScreen(App& app, Match& match) : Screen(app), match_(&match) {}

  bool update(Time /*now*/) override {
    if (!match_->is_host() && !match_->reconnecting()) app().close(*this);
    std::vector<SeatView> others;
    for (const SeatView& seat : match_->view().seats) {
      if (match_->lineup().seats().contains(seat.seat)) continue;
      others.push_back({{.bot = seat.bot, .muted = seat.muted}, seat.seat, seat.name});
    }
    const bool seats_differ = std::exchange(others_, others) != others;
    return std::exchange(spectators_, match_->spectators()) != match_->spectators() || seats_differ;
  }

  void show(Ui& ui) override {
    const Translator& tr = ui.tr;
    const Page frame = page(ui, tr("Manage players"));
    if (frame.back) app().close(*this);
    Rect rest = panel(ui.canvas, frame.body.centred(players_panel_width, frame.body.h));
    ui.canvas.paragraph(
        tr("Each of these acts on everyone at that player's window. A ban lasts until the server stops."),
        rest.cut_top(2 * label_height, small_gap).inset(4, 0), {text_size::body, palette::dim});
    const Rect everyone = rest.cut_bottom(row_height, small_gap);
    const int seats = static_cast<int>(others_.size());
    const int count = seats + static_cast<int>(spectators_.size());
    if (count == 0) draw_placeholder(ui.canvas, rest, tr("Nobody else has joined yet."));
    list(ui, rest, "others", count, 46, [&](int index, const Rect& line) {
      ui.canvas.rounded(line, control_radius, faded(palette::night, 0.5F));
      index < seats ? show_seat(ui, line.inset(8, 4), others_[index])
                    : show_spectator(ui, line.inset(8, 4), spectators_[index - seats]);
    });
    if (button(ui, everyone.column(0, 2, gap), tr("Mute spectators"))) set_spectators_muted(tr, true);
    if (button(ui, everyone.column(1, 2, gap), tr("Unmute spectators"))) set_spectators_muted(tr, false);
  }

 private:
  /// The buttons of one line.
  struct Commands {
    Ui* ui;
    Rect area;
    std::string whose;

    bool operator()(int column, const std::string& label, Tone tone = Tone::plain) const {
      return button(*ui, area.column(column, 4, small_gap), label,
                    {.tone = tone, .id = fmt::format("{} {}", column, whose)});
    }
  };

  void show_seat(Ui& ui, Rect line, const SeatView& seat) {
    const Translator& tr = ui.tr;
    const Commands command{&ui, line.cut_right(commands_width, gap), fmt::format("seat {}", seat.seat)};
    draw_name(ui, line, seat, {text_size::body});
    if (seat.bot) {
      if (command(3, tr("Remove"))) match_->send(Kick{seat.seat});
      return;
    }
    const std::string name = name_label(tr, seat.name);
    const auto once_agreed = [&](const ClientMessage& message) {
      return [match = match_, seat, message] {
        // The seat may have changed hands while the question was open.
        const SeatView* now = match->view().find(seat.seat);
        if (now != nullptr && now->name == seat.name) match->send(message);
      };
    };
    if (!match_->server_is_release_one() && command(0, tr("Make host"))) {
      app().open(question_screen(app(), tr("Make {} the host?", name),
                                 tr("They choose the rules and manage the players from then on."),
                                 tr("Make host"), once_agreed(SetHost{seat.seat})));
    }
    if (command(1, seat.muted ? tr("Unmute") : tr("Mute"))) match_->send(Mute{seat.seat, !seat.muted});
    if (command(2, tr("Kick"))) match_->send(Kick{seat.seat});
    if (command(3, tr("Ban"), Tone::danger)) ask_to_ban(tr, name, once_agreed(Kick{seat.seat, true}));
  }

  void show_spectator(Ui& ui, Rect line, const Spectator& watcher) {
    const Translator& tr = ui.tr;
    const int number = watcher.spectator;
    const Commands command{&ui, line.cut_right(commands_width, gap), fmt::format("spectator {}", number)};
    const std::string name = tr.as("name", "Spectator {}", number);
    ui.canvas.text(name, line.inset(tight_gap, 0), {text_size::body, palette::dim});
    if (command(1, watcher.muted ? tr("Unmute") : tr("Mute")))
      match_->send(Mute{std::nullopt, !watcher.muted, number});
    if (command(2, tr("Kick"))) match_->send(Kick{std::nullopt, false, number});
    if (command(3, tr("Ban"), Tone::danger))
      ask_to_ban(tr, name, [match = match_, number] { match->send(Kick{std::nullopt, true, number}); });
  }

  void ask_to_ban(const Translator& tr, const std::string& name, std::function<void()> ban) {
    app().open(question_screen(app(), tr("Ban {}?", name), tr("They stay out until the server stops."),
                               tr("Ban"), std::move(ban)));
  }

  void set_spectators_muted(const Translator& tr, bool muted) {
    match_->send(Mute{std::nullopt, muted});
    app().toast(muted ? tr("Spectators cannot chat now.") : tr("Spectators can chat now."));
  }

  Match* match_;
  std::vector<SeatView> others_;
  std::vector<Spectator> spectators_;
};

}  // namespace

void show_host_button(Ui& ui, const Rect& area, MatchContext& context) {
  Match& match = context.match;
  if (match.is_host()) {
    if (button(ui, area, ui.tr("Manage players"))) context.app->open(players_screen(*context.app, match));
  } else if (context.may_take_host_role() && button(ui, area, ui.tr("Be the host again"))) {
    match.send(SetHost{match.lineup().players().front().seat});
  }
}

ScreenPtr players_screen(App& app, Match& match) {
  return std::make_unique<PlayersScreen>(app, match);
}

}  // namespace interlace
