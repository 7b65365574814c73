#include "client/audio/round_sounds.hpp"
#include "client/languages/labels.hpp"
#include "client/screens/hud/hud.hpp"
#include "client/screens/match/match_context.hpp"
#include "client/screens/round/steering.hpp"
#include "client/ui/page.hpp"
#include "common/system/log.hpp"

namespace interlace {
namespace {

constexpr std::size_t kept_recent_servers = 8;
/// People are still hammering their keys when a round ends, or when someone else pauses it.
constexpr Duration menu_grace = 700ms;

class MatchScreen final : public Screen {
 public:
  MatchScreen(App& app, std::unique_ptr<Link> link, const std::vector<LocalPlayer>& players,
              std::optional<Destination> destination)
      : Screen(app),
        context_{&app, Match{std::move(link), players}, [this] { leave(); },
                 !destination || !destination->admin_password.empty()},
        destination_(std::move(destination)),
        steering_(app, context_.match) {
    context_.opened_to_watch = players.empty();
  }

  ~MatchScreen() override { send_name(context_); }

  bool is_live() const override { return match().view().phase == Phase::playing; }
  std::optional<Mood> mood() const override { return sounds_.mood(); }

  bool update(Time now) override {
    match().update(now);
    keep_recordings(context_, destination_.has_value());
    if (match().trouble()) {
      explain_trouble(*match().trouble());
      return true;
    }
    follow_typing(context_, focus(), now);
    if (phase_ != Phase::playing || context_.is_typing()) steering_.release_all();
    is_steering() ? steering_.update(now) : steering_.stand_by(now);
    const bool pictures_moved = follow_lobby(context_, now);
    const bool invites_anew = context_.invitation.follow(match());
    const bool changed = follow(match().take_happenings(), now) || invites_anew || pictures_moved;
    // The clock moves on with no word from the server.
    const int second =
        phase_ == Phase::over ? context_.ceremony.second(now) : match().tick(now) / ticks_per_second;
    return std::exchange(shown_second_, second) != second || changed;
  }

  bool handle(const InputEvent& event, Time now) override {
    if (!match().arrived()) return false;
    if (event.kind == InputEvent::Kind::pad_gone) lose_pad(event.device);
    if (event.kind == InputEvent::Kind::focus_lost && is_steering() && !context_.is_networked())
      set_menu(true);
    // These reach a button without leaving the field first.
    if (event.kind == InputEvent::Kind::pointer_down || event.presses_start()) send_name(context_);
    if (asks_for_chat(event) && !focus().typing && context_.is_networked() && !menu_shown()) {
      open_chat(context_, focus());
      return true;
    }
    if (asks_to_restart(event, now)) {
      restart();
      return true;
    }
    if (!is_steering()) {
      steering_.follow(event, now);
      return event.kind == InputEvent::Kind::press && handle_menu_key(event, now);
    }
    if (event.presses("Escape") || event.presses_start()) {
      set_menu(true);
    } else {
      steering_.take(event, now);
    }
    return true;
  }

  void show(Ui& ui) override {
    if (!match().arrived()) {
      show_connecting(ui);
      return;
    }
    switch (phase_) {
      case Phase::lobby: show_lobby(ui, context_); break;
      case Phase::playing: show_round(ui, context_); break;
      case Phase::over: show_results(ui, context_); break;
    }
    if (menu_shown()) {
      show_round_menu(ui, context_);
    } else if (phase_ == Phase::playing && paused_) {
      draw_pause_notice(ui, match());
    }
    if (phase_ != Phase::lobby) show_late_name_field(ui, context_);
    Rect top = ui.canvas.bounds().cut_top(200);
    if (match().reconnecting()) {
      draw_banner(ui.canvas, top, ui.tr("The connection broke. Reconnecting…"), palette::bad);
    } else if (match().latency() > 1500ms) {
      draw_banner(ui.canvas, top, ui.tr("Waiting for the server…"));
    }
  }

 private:
  Match& match() { return context_.match; }
  const Match& match() const { return context_.match; }
  bool menu_shown() const {
    return phase_ == Phase::playing && !context_.is_typing() &&
           (context_.menu_open || (paused_ && !context_.is_networked()));
  }
  bool is_steering() const {
    return phase_ == Phase::playing && !menu_shown() && !context_.is_typing() && app().is_on_top(*this);
  }

  /// By the place of the key or by what it types, unless it is a player's. It goes by the text that follows
  /// the press, or that would be the first letter of the line.
  bool asks_for_chat(const InputEvent& event) {
    if (event.kind == InputEvent::Kind::press) last_press_ = event;
    if (event.kind != InputEvent::Kind::text) return false;
    const InputEvent press = std::exchange(last_press_, {});
    return (press.key == "Slash" || event.character == U'/') && !press.repeat &&
           !steering_.binding_for(press);
  }

  bool asks_to_restart(const InputEvent& event, Time now) {
    const auto binding = steering_.binding_for(event);
    const bool may = is_steering() || (phase_ == Phase::over && now >= keys_ignored_until_ &&
                                       !focus().typing && nav_of(event) == Nav::none);
    return binding && binding->control == Control::restart && may && context_.is_solo();
  }

  void restart() {
    if (phase_ == Phase::playing) match().send(Reset{});
    match().start();
  }

  bool handle_menu_key(const InputEvent& event, Time now) {
    if (focus().typing && (event.device == keyboard || phase_ != Phase::lobby)) {
      if (nav_of(event) != Nav::back) return false;
      focus().reset();
      follow_typing(context_, focus(), now);
      return true;
    }
    if (phase_ == Phase::lobby) return handle_in_lobby(event, context_);
    if (phase_ == Phase::over && event.presses("F1") && leads_results(match()))
      match().send(Reset{.if_over = true});
    const bool closes = event.presses("Escape") || event.presses_start();
    // Space is a player's drop, so here it never chooses.
    if (!(closes && menu_shown()) && (event.key == "Space" || now < keys_ignored_until_)) return true;
    if (!menu_shown() || (!closes && nav_of(event) != Nav::back)) return false;
    set_menu(false);
    return true;
  }

  void set_menu(bool open) {
    set_round_menu(context_, open);
    focus().reset();
  }

  void lose_pad(int pad) {
    if (match().lineup().with_layout(pad_layout(pad)) == nullptr) return;
    app().toast(app().tr()("Gamepad {} was unplugged.", pad + 1));
    if (!context_.is_networked() && phase_ == Phase::playing) match().send(Pause{true});
  }

  bool follow(const Happenings& happenings, Time now) {
    for (const Error& error : happenings.refusals) app().toast(text_of(app().tr(), error));
    if (!happenings.refusals.empty() && !paused_) context_.paused_here = false;
    if (!happenings.any || !match().arrived()) return false;
    const View& view = match().view();
    if (!std::exchange(arrived_, true) && destination_) remember(to_type(destination_->address));
    if (std::exchange(phase_, view.phase) != view.phase) begin_phase(now);
    steering_.rumble(happenings.events);
    if (std::exchange(paused_, view.paused) != view.paused) {
      if (paused_ && !context_.menu_open) keys_ignored_until_ = now + menu_grace;
      if (!paused_) context_.paused_here = false;
    }
    context_.scene.observe(view, happenings.events, happenings.moments, happenings.steered, now);
    const Hearer hearer{match().lineup().seats(), context_.is_projector() || !match().is_seated()};
    for (const Cue& cue : sounds_.observe(view, happenings.events, happenings.moments, hearer))
      app().play(cue);
    if (happenings.chat) app().play(Sound::chat);
    return true;
  }

  void begin_phase(Time now) {
    keys_ignored_until_ = phase_ == Phase::over ? now + menu_grace : now;
    context_.ceremony = Ceremony{now};
    context_.menu_open = context_.paused_here = false;
    reset_focus_unless_typing(context_, focus());
    if (phase_ == Phase::over) keep_stars(context_);
    if (phase_ != Phase::playing || app().is_on_top(*this)) return;
    // Nobody should miss the start of a round for being in the settings, nor steer with what they type there.
    if (app().is_typing()) {
      app().toast(app().tr()("The round has started."));
    } else {
      app().uncover(*this);
    }
  }

  void remember(const std::string& address) {
    app().change_settings([&](Settings& settings) {
      std::erase(settings.recent_servers, address);
      settings.recent_servers.insert(settings.recent_servers.begin(), address);
      if (settings.recent_servers.size() > kept_recent_servers)
        settings.recent_servers.resize(kept_recent_servers);
    });
  }

  void leave() {
    const Translator tr = app().tr();
    if (destination_ || !context_.has_guests()) {
      app().close(*this);
    } else {
      app().open(question_screen(app(), tr("Stop hosting?"),
                                 tr("The game ends for everyone who has joined it."), tr("Stop hosting"),
                                 [this] { app().close(*this); }));
    }
  }

  void explain_trouble(const Trouble& trouble) {
    App& app = this->app();
    app.close(*this);
    if (!destination_) {
      app.open(message_screen(app, app.tr()("The server has closed"), text_of(app.tr(), trouble.error)));
      return;
    }
    const Explanation in_english = explain(Translator{}, trouble, destination_->address);
    log_warning(in_english.headline + ". " + in_english.advice);
    Explanation words = explain(app.tr(), trouble, destination_->address);
    if (trouble.error.code == error_code::bad_password) {
      app.open(password_screen(app, *destination_, words.advice));
    } else {
      app.open(question_screen(app, words.headline, words.advice, app.tr()("Try again"),
                               [&app, again = *destination_] { app.open(joined_match(app, again)); }));
    }
  }

  void show_connecting(Ui& ui) {
    if (!destination_) return;
    Rect inside = dialog(ui.canvas, 600, 210, ui.tr("Connecting…"));
    ui.canvas.text(to_type(destination_->address), inside.cut_top(30),
                   {text_size::large, palette::dim, Align::centre});
    if (button(ui, inside.cut_bottom(button_height).centred(wide_button_width, button_height),
               ui.tr("Back")) ||
        ui.take(Nav::back))
      app().close(*this);
  }

  MatchContext context_;
  std::optional<Destination> destination_;
  Steering steering_;
  RoundSounds sounds_;
  Phase phase_ = Phase::lobby;
  Time keys_ignored_until_;
  InputEvent last_press_;
  bool arrived_ = false;
  bool paused_ = false;
  int shown_second_ = 0;
};

}  // namespace

bool MatchContext::is_projector() const {
  const auto has_pad = [](const LocalPlayer& player) { return device_of(player.layout) != keyboard; };
  return is_networked() && (opened_to_watch || !match.is_seated()) &&
         std::ranges::all_of(match.lineup().players(), has_pad);
}

bool MatchContext::has_guests() const {
  return std::ranges::any_of(match.view().seats, [&](const SeatView& seat) {
    return !seat.bot && !match.lineup().seats().contains(seat.seat);
  });
}

std::string MatchContext::chat_key() const {
  const InputEvent press{.kind = InputEvent::Kind::press, .key = "Slash"};
  return binding_of(press, match.lineup().layouts(), app->keymap().controls())
             ? "/"
             : app->keymap().label(press.key);
}

LayoutOwners MatchContext::owners() const {
  LayoutOwners owners;
  for (const LocalPlayer& player : match.lineup().players()) {
    if (const SeatView* seat = match.view().find(player.seat))
      owners[player.layout] = name_label(app->tr(), seat->name);
  }
  return owners;
}

ScreenPtr match_screen(App& app, std::unique_ptr<Link> link, const std::vector<LocalPlayer>& players,
                       std::optional<Destination> destination) {
  return std::make_unique<MatchScreen>(app, std::move(link), players, std::move(destination));
}

}  // namespace interlace
