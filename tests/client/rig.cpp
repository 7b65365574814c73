#include "tests/client/rig.hpp"

#include "client/screens/screens.hpp"
#include "common/base/text.hpp"
#include "common/game/demos.hpp"
#include "common/game/game.hpp"
#include "tests/support/eventually.hpp"

namespace interlace::test {
namespace {

// Each text is one glyph, whose picture holds the text's number and then this mark.
constexpr int label_width = 3;
constexpr std::uint8_t label_mark = 0xA5;

}  // namespace

InputEvent press(std::string key, int device) {
  return {.kind = InputEvent::Kind::press, .device = device, .key = std::move(key)};
}

InputEvent release(std::string key, int device) {
  return {.kind = InputEvent::Kind::release, .device = device, .key = std::move(key)};
}

View crowd(int players, const Rules& rules) {
  Setup setup{.rules = rules};
  for (Seat seat = 0; seat < players; ++seat) setup.players[seat] = fmt::format("Seat {}", seat);
  View view = Game{setup}.view();
  for (SeatView& seat : view.seats) seat.person = 100 + seat.seat;
  return view;
}

View crowd_in(Phase phase, int players, const Rules& rules) {
  View view = crowd(players, rules);
  view.phase = phase;
  present(view);
  return view;
}

void ScriptedLink::Script::show(View view, std::vector<Event> events) {
  present(view);
  State state{.events = std::move(events)};
  state.moments = finder.observe(view, state.events);
  state.view = std::make_shared<const View>(std::move(view));
  news.emplace_back(std::move(state));
}

std::vector<News> ScriptedLink::take_news() {
  std::vector<News> news = std::exchange(script_->news, {});
  for (const News& it : news) {
    const auto* message = std::get_if<ServerMessage>(&it);
    if (const auto* state = std::get_if<State>(message)) view_ = state->view;
    if (const auto* welcome = std::get_if<Welcome>(message)) seats_ = welcome->seats;
    if (const auto* seated = std::get_if<Seated>(message)) seats_ = seated->seats;
    if (const auto* role = std::get_if<Role>(message)) is_host_ = role->host;
  }
  if (!news.empty() && view_) news.emplace_back(Role{is_host_, script_->may.value_or(usual_rights())});
  return news;
}

Rights ScriptedLink::usual_rights() const {
  const View& view = *view_;
  const SeatView* own = seats_.empty() ? nullptr : view.find(seats_.front());
  const bool controls = is_host_ || (own != nullptr && !view.host_only);
  const bool in_lobby = view.phase == Phase::lobby;
  const bool playing = view.phase == Phase::playing;
  Rights rights;
  for (const auto& [right, granted] :
       {std::pair{Right::start, controls && in_lobby},
        {Right::reset, playing ? is_host_ : controls && !in_lobby},
        {Right::pause, controls && playing && !view.paused && (is_host_ || own->pauses_left > 0)},
        {Right::resume, controls && view.paused && (is_host_ || !view.pause_locked)},
        {Right::end, is_host_ && playing},
        {Right::ready, own != nullptr && !playing},
        {Right::chat, view.chat},
        {Right::sit, seats_.size() < max_seats_per_client},
        {Right::rename, own != nullptr && in_lobby},
        {Right::configure, is_host_ && in_lobby},
        {Right::moderate, is_host_},
        {Right::set_host, is_host_ || script_->runs_server}}) {
    if (granted) rights.insert(right);
  }
  return rights;
}

std::unique_ptr<ServerSearch> MachineOnLan::search() {
  struct Search final : ServerSearch {
    std::vector<FoundServer> servers() const override { return all; }
    std::vector<FoundServer> all;
  };
  auto search = std::make_unique<Search>();
  search->all = *found;
  return search;
}

Rig::Rig(Launch launch, std::string_view settings, Gamepads* pads)
    : pads_(pads != nullptr ? pads : &no_pads_),
      machine_({.room = {.countdown = 0},
                .listen = ListenConfig{"127.0.0.1", 0, false},
                .archive = {folder_ / "data"}},
               folder_.path()) {
  launch.config_folder = folder_.path();
  if (!settings.empty()) folder_.write("settings.json", settings);
  app_ = std::make_unique<App>(std::move(launch), *this, *this, machine_);
  wait({});
}

void Rig::join(const View& view, const std::vector<LocalPlayer>& players, const std::vector<Seat>& seats) {
  if (knows_demos) {
    app_->change_settings([](Settings& settings) {
      for (const Demo& demo : demos()) settings.seen_demos.push_back(demo.name);
    });
  }
  script.news.emplace_back(
      Welcome{.server = "Scripted", .seats = seats, .features = all_features(), .urls = script.urls});
  script.show(view);
  app_->open(
      match_screen(*app_, std::make_unique<ScriptedLink>(script), players, Destination{{"192.0.2.7"}}));
  wait({});
}

void Rig::hear(News news) {
  script.news.push_back(std::move(news));
  wait({});
}

void Rig::hear(const View& view) {
  script.show(view);
  wait({});
}

void Rig::take(const InputEvent& event) {
  app_->take(event, now_);
  wait({});
}

void Rig::tap(std::initializer_list<std::string> keys, int device) {
  for (const std::string& key : keys) {
    const bool is_for_menus = key == "Enter" || key == "Space" || key == "Start" || key == "ButtonA";
    if (std::exchange(last_tapped_, key) == key && is_for_menus && (key == "Enter" || !app_->is_live()))
      wait(400ms);
    take(press(key, device));
    take(release(key, device));
  }
}

void Rig::type(std::string_view text) {
  for (const char32_t character : to_utf32(text))
    take({.kind = InputEvent::Kind::text, .character = character});
}

void Rig::type_keys(std::string_view text) {
  for (const char letter : text) {
    const std::string key =
        key_named(letter == ' ' ? "Space" : std::string{letter}, keyboard).value_or("Slash");
    // All within one frame.
    app_->take(press(key), now_);
    app_->take({.kind = InputEvent::Kind::text, .character = static_cast<char32_t>(letter)}, now_);
    app_->take(release(key), now_);
  }
  wait({});
}

void Rig::click(std::string_view text) {
  // A pointer that has been away makes no double click.
  app_->take({.kind = InputEvent::Kind::pointer_move, .at = {-100, -100}}, now_);
  click_at(place_of(text));
}

void Rig::double_click(std::string_view text) {
  const Vec place = place_of(text);
  click(text);
  wait(200ms);
  frame();
  click_at(place);
}

void Rig::open_tab(const std::string& label) {
  if (!shows('\n' + app_->tr()("How to play") + '\n')) tap({"Escape"});
  click(label);
}

void Rig::click_at(Vec place) {
  take({.kind = InputEvent::Kind::pointer_down, .at = place});
  take({.kind = InputEvent::Kind::pointer_up, .at = place});
}

Vec Rig::place_of(std::string_view text) {
  std::optional<Vec> place;
  for (const auto& [shown, area] : texts()) {
    if (shown == text) place = Vec{area.x + 4, area.centre().y};
  }
  if (!place) throw std::runtime_error{"nothing to click says " + std::string{text} + " in\n" + screen()};
  return *place;
}

void Rig::wait(Duration time) {
  now_ += time;
  app_->update(now_);
}

Canvas& Rig::frame() {
  return app_->draw(now_);
}

std::string Rig::screen() {
  std::string all;
  for (const auto& [text, area] : texts()) all += text + '\n';
  return all;
}

bool Rig::comes_to_show(std::string_view text) {
  return eventually([&] {
    wait(10ms);
    return shows(text);
  });
}

bool Rig::comes_to_save(const std::function<bool(const Settings&)>& wanted) {
  return eventually([&] {
    wait(100ms);
    return wanted(SettingsStore{folder_.path()}.get());
  });
}

Typeface::Line Rig::shape(std::u32string_view text, int size, bool bold) {
  const float width =
      metrics != nullptr ? metrics->shape(text, size, bold).width : 0.5F * real(size) * real(text.size());
  shaped_.push_back({to_utf8(text), {0, -real(size) / 2, width, real(size)}});
  return {{{{0, static_cast<std::uint32_t>(shaped_.size() - 1)}, {}}}, width};
}

Typeface::Picture Rig::render(GlyphId glyph, int size) {
  return {{0, -std::floor(real(size) / 3)},
          label_width,
          1,
          {static_cast<std::uint8_t>(glyph.index), static_cast<std::uint8_t>(glyph.index >> 8U), label_mark}};
}

std::vector<Rig::Shown> Rig::texts() {
  Canvas& canvas = frame();
  const Atlas::Rows changed = canvas.atlas().take_changes();
  if (texture_.empty()) texture_.assign(changed.pixels.begin(), changed.pixels.end());
  const std::span pixels{texture_};
  std::ranges::copy(changed.pixels,
                    pixels.subspan(static_cast<std::size_t>(changed.first) * Atlas::side).begin());
  const auto vertices = canvas.triangles();
  std::vector<Shown> found;
  for (std::size_t first = 0; first < vertices.size(); first += 6) {
    const Vec texel = vertices[first].texel;
    if (vertices[first + 5].texel - texel != Vec{label_width, 1}) continue;
    const auto label =
        pixels.subspan(static_cast<std::size_t>(texel.y) * Atlas::side + static_cast<std::size_t>(texel.x));
    if (label[2].a != label_mark) continue;
    const auto& [text, area] = shaped_[label[0].a + 256 * label[1].a];
    found.push_back({text, area.moved(vertices[first].at)});
  }
  return found;
}

}  // namespace interlace::test
