#include "client/screens/app.hpp"

#include "client/draw/scenery.hpp"
#include "client/languages/language_choice.hpp"
#include "client/screens/screens.hpp"
#include "client/settings/remembered.hpp"
#include "common/base/text.hpp"
#include "common/game/catalogue.hpp"
#include "common/system/log.hpp"
#include "proto/json/json_file.hpp"
#include "proto/json/pasted.hpp"

namespace interlace {

App::App(Launch launch, Typeface& typeface, Devices& devices, Machine& machine)
    : launch_(std::move(launch)),
      devices_(&devices),
      machine_(&machine),
      canvas_(typeface),
      settings_(launch_.config_folder),
      fullscreen_(launch_.fullscreen || settings_.get().fullscreen) {
  for (const auto& [model, mapping] : settings().chosen.taught) gamepads().learn(model, mapping);
  keymap_.follow(settings());
  screens_.push_back(title_screen(*this));
  follow_language();
}

App::~App() {
  // From the top, since a screen may refer to the one below.
  opening_.clear();
  while (!screens_.empty()) screens_.pop_back();
}

void App::resize(int pixels_wide, int pixels_high) {
  pixels_wide_ = pixels_wide;
  pixels_high_ = pixels_high;
  stale_ = true;
}

void App::set_layout(KeyboardLayout layout) {
  settings_.set_labels(layout.labels);
  keymap_.set_layout(std::move(layout));
  keymap_.follow(settings());
  stale_ = true;
}

void App::take(InputEvent event, Time now) {
  if (double_press_.swallows(event, now)) return;
  // What a key means depends on the phase, so the news is read first.
  event.is_fresh_press() ? update(now) : change_screens();
  if (screens_.empty()) return;
  if (event.is_fresh_press() || event.kind == InputEvent::Kind::pointer_down)
    keymap_.last_device = event.device;
  if (event.device != keyboard)
    event.menu_control = keymap_.controls().menu_control(pad_layout(event.device), event.key);
  if (event.kind == InputEvent::Kind::pad_came || event.kind == InputEvent::Kind::pad_gone)
    follow_pad(event.device);
  if (event.kind == InputEvent::Kind::unknown_pad) {
    offer_lesson(event.key);
  } else if (event.key == "F11") {
    // On release, since a key that is held while the focus flickers would count as pressed again.
    if (event.kind == InputEvent::Kind::release) set_fullscreen(!fullscreen_);
  } else if (event.is_fresh_press() && event.control && keymap_.shortcut(event.key) == "V" && !is_typing() &&
             !is_live()) {
    take_stage(devices_->clipboard());
  } else if (pad_keyboard_ && event.kind == InputEvent::Kind::press && event.device != keyboard) {
    if (const auto typed = pad_keyboard_->translate(event)) deliver(*typed, now);
    stale_ = true;
  } else {
    deliver(event, now);
  }
}

void App::take_stage(const std::string& text) {
  stale_ = true;
  if (text.find('{') == std::string::npos && text.find("#stage=") == std::string::npos) {
    toast(tr_("That is no stage's file or link."));
  } else if (valid_utf8_size(text) != text.size()) {
    toast(tr_("Save the file as UTF-8."));
  } else if (std::ranges::none_of(screens_, [&](const auto& screen) { return screen->takes_stage(text); })) {
    open(local_match(*this));
    opening_.back()->takes_stage(text);
  }
}

void App::take_stage(const std::filesystem::path& file) {
  try {
    auto in = open_stored(file, nullptr);
    if (in) reading_file(file.filename().string(), [&] { take_stage(read_whole(*in)); });
  } catch (const FileError& error) {
    toast(error.what());
  }
}

void App::update(Time now) {
  double_press_.update(now);
  change_screens();
  follow_language();
  settings_.save_soon(*machine_, now);
  for (const SettingsProblem& problem : settings_.take_problems()) report(problem);
  // One that has just been closed must not open another.
  for (std::size_t i = 0; i < std::min(screens_.size(), staying_); ++i) {
    if (screens_[i]->update(now) && is_on_top(*screens_[i])) stale_ = true;
  }
  if (clip_saver_ && clip_saver_->done()) {
    toast(clip_saver_->outcome(tr_));
    clip_saver_.reset();
  }
  for (Toast& toast : toasts_) toast.until = toast.until.value_or(now + 6s);
  if (std::erase_if(toasts_, [&](const Toast& toast) { return now >= toast.until; }) > 0) stale_ = true;
  change_screens();
  devices_->set_ambience(ambience());
  if (pad_keyboard_ && (pad_keyboard_->closed() || screens_.empty() || !screens_.back()->focus().typing)) {
    pad_keyboard_.reset();
    stale_ = true;
  }
}

Canvas& App::draw(Time now) {
  stale_ = false;
  if (!screens_.empty()) pass({}, now);
  return canvas_;
}

std::optional<Rect> App::field_in_use() const {
  if (screens_.empty() || !is_typing()) return std::nullopt;
  const Rect area = screens_.back()->focus().area;
  const float scale = canvas_.scale();
  return Rect{area.x * scale, area.y * scale, area.w * scale, area.h * scale};
}

void App::change_settings(const std::function<void(Settings&)>& edit) {
  settings_.change(edit);
  keymap_.follow(settings());
}

void App::save_clip(ClipOrder order) {
  if (!clip_saver_) clip_saver_.emplace(*machine_, std::move(order));
}

bool App::is_live() const {
  return !screens_.empty() && screens_.back()->is_live();
}

bool App::keeps_awake() const {
  return std::ranges::any_of(screens_, &Screen::keeps_awake);
}

void App::close(const Screen& screen) {
  staying_ = std::min(staying_, depth_of(screen));
}

void App::uncover(const Screen& screen) {
  staying_ = std::min(staying_, depth_of(screen) + 1);
}

void App::toast(std::string text) {
  std::erase_if(toasts_, [&](const Toast& toast) { return toast.text == text; });
  if (toasts_.size() == 3) toasts_.pop_front();
  toasts_.push_back({std::move(text), std::nullopt});
  stale_ = true;
}

void App::play(const Cue& cue) {
  if (settings().volume == 0) return;
  // This may be the sound by which a new volume is tried.
  devices_->set_ambience(ambience());
  devices_->play(cue);
}

void App::set_fullscreen(bool on) {
  fullscreen_ = on;
  change_settings([&](Settings& settings) { settings.fullscreen = on; });
}

Look App::look(const GameView& view, SeatSet local) const {
  const ThemeChoice theme = settings().theme;
  const bool classic =
      theme == ThemeChoice::automatic ? view.game && view.game->classic : theme == ThemeChoice::classic;
  return {classic, settings().reduced_motion, local, {}, tr_};
}

std::vector<LocalPlayer> App::first_players() const {
  const int count = launch_.people();
  auto players = keyboard_players(
      count, launch_.names.empty() && count == 1 ? std::vector{settings().name} : launch_.names);
  if (count > 1 && launch_.names.empty()) {
    for (LocalPlayer& player : players) player.name = name_at(settings(), player.layout);
  }
  if (count == 1 && keymap_.last_device != keyboard) players.front().layout = pad_layout(keymap_.last_device);
  return players;
}

std::optional<Rules> App::first_rules(bool for_guests) const {
  const std::optional<Rules>& last = settings().last_game;
  const int least_players = launch_.people() + (for_guests ? 1 : 0);
  if (launch_.names_rules || !last || game_entry(last->preset).most_players < least_players)
    return std::nullopt;
  return last;
}

void App::follow_pad(int number) {
  const auto info = gamepads().info(number);
  keymap_.set_pad(number, info);
  if (!info && keymap_.last_device == number) keymap_.last_device = keyboard;
  keymap_.follow(settings());
  stale_ = true;
}

/// Only once, since what poses as a gamepad may keep pressing its buttons.
void App::offer_lesson(const std::string& model) {
  if (screens_.back()->takes_unknown_pad(model)) return;
  if (!is_live() && offered_lessons_.insert(model).second) {
    open(teach_pad_screen(*this, model));
  } else if (!is_live()) {
    toast(tr_("To teach this gamepad, press one of its buttons under Settings → Change keys and buttons."));
  } else {
    toast(tr_("This gamepad is unknown. Press one of its buttons after the round."));
  }
}

void App::deliver(const InputEvent& event, Time now) {
  using Kind = InputEvent::Kind;
  // A key that is let go is let go for every screen, or it would stick in one that was covered meanwhile.
  if (event.kind == Kind::release || event.kind == Kind::focus_lost || event.kind == Kind::pad_gone) {
    for (const auto& screen : screens_) screen->handle(event, now);
    if (event.kind != Kind::focus_lost) return;
  } else if (screens_.back()->handle(event, now)) {
    laid_out_ = false;
    stale_ = stale_ || !event.repeat;
    return;
  }
  // Widgets appear in answer to events, and the focus must have found them before the next comes.
  if (!laid_out_) pass({}, now);
  pass(event, now);
  laid_out_ = event.kind == Kind::pointer_move;
  stale_ = stale_ || !laid_out_ || !screens_.back()->focus().dragging.empty();
}

void App::pass(const InputEvent& event, Time now) {
  Screen& screen = *screens_.back();
  canvas_.begin(pixels_wide_, pixels_high_);
  Ui ui{canvas_, screen.focus(), event, now, tr_, *devices_, keymap_};
  screen.show(ui);
  if (!canvas_.has_backdrop()) canvas_.as_backdrop([&] { draw_menu_scenery(canvas_); });
  ui.finish();
  if (ui.has_acted()) note_action();
  if (std::exchange(screen.focus().wants_pad_keyboard, false)) pad_keyboard_.emplace();
  if (pad_keyboard_) pad_keyboard_->draw(ui, screen.focus().area);
  draw_toasts();
  if (const auto sound = ui.cued()) play(*sound);
  stale_ = stale_ || ui.animating() || canvas_.atlas().full();
  laid_out_ = true;
}

std::size_t App::depth_of(const Screen& screen) const {
  return std::ranges::find(screens_, &screen, [](const auto& it) { return it.get(); }) - screens_.begin();
}

void App::change_screens() {
  const std::size_t staying = std::exchange(staying_, SIZE_MAX);
  if (staying >= screens_.size() && opening_.empty()) return;
  while (screens_.size() > staying) screens_.pop_back();
  for (auto& screen : std::exchange(opening_, {})) screens_.push_back(std::move(screen));
  stale_ = true;
  laid_out_ = false;
}

void App::follow_language() {
  if (language_setting_ == settings().language) return;
  language_setting_ = settings().language;
  auto [language, complaint] =
      choose_language(languages(), settings().language, launch_.locale, canvas_.typeface());
  if (!complaint.empty()) toast(std::move(complaint));
  tr_ = Translator{*language};
  stale_ = true;
}

Ambience App::ambience() const {
  Mood mood;
  for (const auto& screen : screens_) {
    // Over a paused round the settings have music, or its volume could not be judged.
    if (mood.music == Music::none) mood = {};
    mood = screen->mood().value_or(mood);
  }
  return {mood, settings().volume, settings().music()};
}

void App::report(const SettingsProblem& problem) {
  const Translator& tr = tr_;
  if (problem.kind == SettingsProblem::Kind::unsaved) {
    log_warning("the settings cannot be saved: " + problem.cause);
    toast(tr("The settings cannot be saved: {}", problem.cause));
  } else if (problem.kind == SettingsProblem::Kind::doubtful) {
    log_warning("a setting is passed over: " + problem.cause);
    toast(tr("A setting is passed over: {}", problem.cause));
  } else {
    const std::string text = tr("{}. The file is kept as {}.", problem.cause, problem.kept_as.string());
    log_warning("the settings could not be read: " + text);
    // It must not come between a player and a round.
    if (screens_.size() > 1) {
      toast(tr("Some settings could not be read") + ": " + text);
    } else {
      open(message_screen(*this, tr("Some settings could not be read"), text));
    }
  }
}

void App::draw_toasts() {
  const TextStyle style{text_size::body, palette::text, Align::centre};
  Rect rest = canvas_.bounds().inset(24, 84);
  for (const Toast& toast : toasts_) {
    const float width = std::min(canvas_.width_of(toast.text, style) + 8, 900.F);
    const float height = canvas_.height_of(toast.text, width, style);
    const Rect box = rest.cut_bottom(height + 20, small_gap).centred(width + 40, height + 20);
    canvas_.rounded(box, 10, palette::control);
    canvas_.frame(box, 10, 2, palette::accent);
    canvas_.paragraph(toast.text, box.inset(20, 10), style);
  }
}

}  // namespace interlace
