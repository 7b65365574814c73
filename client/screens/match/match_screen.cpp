#include "client/audio/round_sounds.hpp"
#include "client/languages/labels.hpp"
#include "client/screens/demo/introduction.hpp"
#include "client/screens/lobby/lobby_page.hpp"
#include "client/screens/match/connection_notices.hpp"
#include "client/screens/people/people.hpp"
#include "client/screens/results/results_pages.hpp"
#include "client/screens/round/advice.hpp"
#include "client/screens/round/round_menu.hpp"
#include "client/screens/round/round_page.hpp"
#include "client/screens/round/steering.hpp"

namespace interlace {
namespace {

constexpr std::size_t kept_recent_servers = 8;
/// People are still hammering their keys when a round ends, or when someone else pauses it.
constexpr Duration menu_grace = 700ms;
/// When a round is broken off, as by a restart, its keys are ignored until they rest, or for so long.
constexpr Duration longest_grace = 3s;

class MatchScreen final : public Screen {
 public:
  MatchScreen(App& app, std::unique_ptr<Link> link, const std::vector<LocalPlayer>& players,
              std::optional<Destination> destination)
      : Screen(app),
        match_(std::move(link), players),
        destination_(std::move(destination)),
        steering_(app, match_),
        chat_(match_),
        names_(app, match_),
        lobby_(app, match_, chat_, names_, invitation_, [this] { leave(); }),
        menu_(app, match_, [this] { leave(); }),
        introduction_(app, match_),
        advice_(app, match_),
        results_(app, match_, scene_, chat_, invitation_, [this] { leave(); }) {}

  ~MatchScreen() override { names_.send(); }

  bool keeps_awake() const override { return true; }

  bool takes_stage(const std::string& text) override {
    match_.offer_stage(text);
    return true;
  }

  bool is_live() const override { return match_.view().phase == Phase::playing; }
  std::optional<Mood> mood() const override { return sounds_.mood(); }

  bool update(Time now) override {
    match_.update(now);
    keep_recordings();
    if (const auto& trouble = match_.trouble()) {
      app().close(*this);
      app().open(trouble_screen(app(), match_, *trouble, destination_));
      return true;
    }
    follow_typing(now);
    if ((phase_ != Phase::playing && !is_in_yard()) || is_typing()) steering_.release_all();
    is_steering() || is_in_yard() ? steering_.update(now) : steering_.stand_by(now);
    lobby_.update();
    bool changed = invitation_.follow(match_);
    changed |= follow(match_.take_happenings(), now);
    changed |= introduction_.update(now);
    changed |= advice_.update(now);

    const int second = phase_ == Phase::over ? results_.second(now) : match_.tick(now) / ticks_per_second;
    return std::exchange(shown_second_, second) != second || changed;
  }

  bool handle(const InputEvent& event, Time now) override {
    if (!match_.arrived()) return false;
    if (event.kind == InputEvent::Kind::pad_gone) lose_pad(event.device);
    if (event.kind == InputEvent::Kind::focus_lost && is_steering() && !match_.is_networked()) set_menu(true);
    // These reach a button without leaving the field first.
    if (event.kind == InputEvent::Kind::pointer_down || event.presses_start()) names_.send();
    if (asks_for_chat(event) && !focus().typing && match_.is_networked() && !menu_shown()) {
      chat_.open(focus());
      return true;
    }
    if (asks_to_restart(event, now)) {
      restart();
      app().note_action();
      return true;
    }
    if (!is_steering()) {
      steering_.follow(event, now);
      return event.kind == InputEvent::Kind::press && handle_menu_key(event, now);
    }
    if (event.presses("Escape") || event.presses_start()) {
      set_menu(true);
    } else if (event.presses("Tab") && !match_.is_seated()) {
      broadcast_.wants_whole = !broadcast_.wants_whole;
    } else if (!introduction_.handle(event, steering_.binding_for(event).has_value(), now)) {
      steering_.take(event, now);
    }
    // A demo has a button.
    return event.kind != InputEvent::Kind::pointer_down;
  }

  void show(Ui& ui) override {
    if (!match_.arrived()) {
      if (destination_ && show_connecting(ui, destination_->address)) app().close(*this);
      return;
    }
    switch (phase_) {
      case Phase::lobby: lobby_.show(ui); break;
      case Phase::playing: show_playing(ui); break;
      case Phase::over: results_.show(ui); break;
    }
    if (menu_shown()) {
      menu_.show(ui);
    } else if (phase_ == Phase::playing && paused_) {
      draw_pause_notice(ui, match_);
    }
    if (phase_ != Phase::lobby) names_.show_late(ui);
    draw_connection_notice(ui, match_);
  }

 private:
  void show_playing(Ui& ui) {
    if (!introduction_.hides_round() || chat_.is_open())
      advice_.draw(ui,
                   show_round(ui, match_, look_of(app(), match_), scene_, broadcast_, chat_, invitation_));
    if (!menu_shown() && !chat_.is_open()) introduction_.show(ui);
  }

  bool is_in_yard() {
    return phase_ == Phase::lobby && lobby_.shows_yard() && !focus().typing && app().is_on_top(*this);
  }

  /// A player's keys move their piece in the yard, but Tab and Enter still reach the buttons around it.
  bool steer_in_yard(const InputEvent& event, Time now) {
    const Nav nav = nav_of(event);
    if (!is_in_yard() || !steering_.has_key_of(event) || nav == Nav::back) return false;
    if (nav == Nav::accept && event.device == keyboard && focus().by_keys) return false;
    if (focus().by_keys) focus().reset();
    if (!event.repeat) steering_.take(event, now);
    return true;
  }

  bool is_typing() const { return chat_.is_open() || names_.is_open(); }

  void follow_typing(Time now) {
    chat_.follow(focus());
    names_.follow(focus(), now);
  }

  /// A guest keeps those that have come. A host has them already.
  void keep_recordings() {
    for (RecapFetcher::Text& text : match_.recaps().take_recordings()) {
      if (destination_) app().machine().keep_replay(std::move(text), app().replay_limit_mb());
    }
    if (const auto cause = app().machine().take_replay_failure())
      app().toast(app().tr()("The replay could not be kept: {}", *cause));
  }
  bool menu_shown() const {
    return phase_ == Phase::playing && !is_typing() &&
           (menu_.is_open() || (paused_ && !match_.is_networked()));
  }
  bool is_steering() const {
    return phase_ == Phase::playing && !menu_shown() && !is_typing() && app().is_on_top(*this);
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
    return binding && binding->control == Control::restart && may && match_.is_solo();
  }

  void restart() {
    if (phase_ == Phase::playing) match_.send(Reset{});
    match_.start();
  }

  bool handle_menu_key(const InputEvent& event, Time now) {
    if (focus().typing && (event.device == keyboard || phase_ != Phase::lobby)) {
      if (nav_of(event) != Nav::back) return false;
      focus().reset();
      follow_typing(now);
      return true;
    }
    if (phase_ == Phase::lobby && now < keys_ignored_until_) {
      keys_ignored_until_ = std::min(now + menu_grace, phase_began_ + longest_grace);
      return true;
    }
    if (phase_ == Phase::lobby) {
      const bool has_acted = lobby_.handle(event);
      if (has_acted) app().note_action();
      return has_acted || steer_in_yard(event, now);
    }
    if (phase_ == Phase::over && event.presses("F1") && leads_results(match_))
      match_.send(Reset{.if_over = true});
    const bool closes = event.presses("Escape") || event.presses_start();
    // Space is a player's drop, so here it never chooses.
    if (!(closes && menu_shown()) && (event.key == "Space" || now < keys_ignored_until_)) return true;
    if (!menu_shown() || (!closes && nav_of(event) != Nav::back)) return false;
    set_menu(false);
    return true;
  }

  void set_menu(bool open) {
    menu_.set_open(open);
    focus().reset();
  }

  void lose_pad(int pad) {
    if (match_.lineup().with_layout(pad_layout(pad)) == nullptr) return;
    app().toast(app().tr()("Gamepad {} was unplugged.", pad + 1));
    if (!match_.is_networked() && phase_ == Phase::playing) match_.send(Pause{true});
  }

  bool follow(const Happenings& happenings, Time now) {
    for (const Error& error : happenings.refusals) app().toast(text_of(app().tr(), error));
    if (happenings.stranger) tell_of_stranger();
    if (!happenings.refusals.empty() && !paused_) menu_.forget_pause();
    if (!happenings.any || !match_.arrived()) return false;
    const View& view = match_.view();
    if (!std::exchange(arrived_, true) && destination_) remember_destination();
    if (happenings.turned) {
      scene_ = {};
      sounds_ = {};
      broadcast_ = {.wants_whole = broadcast_.wants_whole};
    }
    if (const Phase before = std::exchange(phase_, view.phase); before != phase_) begin_phase(before, now);
    steering_.rumble(happenings.events);
    if (std::exchange(paused_, view.paused) != view.paused) {
      if (paused_ && !menu_.is_open()) keys_ignored_until_ = now + menu_grace;
      if (!paused_) menu_.forget_pause();
    }
    lobby_.observe(happenings, now);
    advice_.observe(happenings.moments, now);
    // What happens in the yard is no part of a round.
    const Happenings none;
    const Happenings& in_round = match_.yard() != nullptr ? none : happenings;
    scene_.observe(view, in_round.events, in_round.moments, in_round.steered, now);
    const Hearer hearer{match_.lineup().seats(), match_.is_projector() || !match_.is_seated()};
    if (hearer.hears_everyone) broadcast_.observe(view, in_round.events, in_round.moments, now);
    for (const Cue& cue : sounds_.observe(view, in_round.events, in_round.moments, hearer)) app().play(cue);
    if (happenings.chat) app().play(Sound::chat);
    return true;
  }

  /// The players' lobby has the notice in it, with its button.
  void tell_of_stranger() {
    const Translator tr = app().tr();
    if (phase_ != Phase::lobby || match_.is_projector() || !app().is_on_top(*this))
      app().toast(tr("{} You can allow it under “{}”.", stranger_notice(tr, match_), tr("Manage players")));
  }

  void begin_phase(Phase before, Time now) {
    phase_began_ = now;
    keys_ignored_until_ = phase_ == Phase::over || before == Phase::playing ? now + menu_grace : now;
    menu_.reset();
    chat_.carry_over(focus());
    names_.carry_over(focus());
    if (!is_typing()) focus().reset();
    if (phase_ == Phase::over) results_.begin(now);
    if (phase_ != Phase::playing || app().is_on_top(*this)) return;
    // Nobody should miss the start of a round for being in the settings, nor steer with what they type there.
    if (app().is_typing()) {
      app().toast(app().tr()("The round has started."));
    } else {
      app().uncover(*this);
    }
  }

  void remember_destination() {
    destination_->room = match_.room().value_or("");
    const std::string address = to_type(destination_->address) + room_path(match_);
    app().change_settings([&](Settings& settings) {
      std::erase(settings.recent_servers, address);
      settings.recent_servers.insert(settings.recent_servers.begin(), address);
      if (settings.recent_servers.size() > kept_recent_servers)
        settings.recent_servers.resize(kept_recent_servers);
    });
  }

  void leave() {
    const Translator tr = app().tr();
    if (destination_ || !match_.has_guests()) {
      app().close(*this);
    } else {
      app().open(question_screen(app(), tr("Stop hosting?"),
                                 tr("The game ends for everyone who has joined it."), tr("Stop hosting"),
                                 [this] { app().close(*this); }));
    }
  }

  Match match_;
  std::optional<Destination> destination_;
  Steering steering_;
  RoundSounds sounds_;
  BoardScene scene_;
  Broadcast broadcast_;
  Invitation invitation_;
  ChatField chat_;
  NameFields names_;
  LobbyPage lobby_;
  RoundMenu menu_;
  Introduction introduction_;
  Advice advice_;
  ResultsPages results_;
  Phase phase_ = Phase::lobby;
  Time phase_began_;
  Time keys_ignored_until_;
  InputEvent last_press_;
  bool arrived_ = false;
  bool paused_ = false;
  int shown_second_ = 0;
};

}  // namespace

ScreenPtr match_screen(App& app, std::unique_ptr<Link> link, const std::vector<LocalPlayer>& players,
                       std::optional<Destination> destination) {
  return std::make_unique<MatchScreen>(app, std::move(link), players, std::move(destination));
}

}  // namespace interlace
