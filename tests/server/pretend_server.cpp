#include "tests/server/pretend_server.hpp"

#include <algorithm>
#include <ranges>
#include <stdexcept>

#include "proto/files/recording.hpp"
#include "proto/json/json_parse.hpp"
#include "proto/wire/client_codec.hpp"
#include "server/workshop/examination.hpp"

namespace interlace::test {
namespace {

constexpr Duration news_time = 4ms;

RoomConfig made_predictable(RoomConfig config, bool default_countdown) {
  if (!config.seed) config.seed = 7;
  if (!config.countdown && !default_countdown) config.countdown = 0;
  return config;
}

}  // namespace

Guest::Guest(PretendServer& server, std::string address)
    : server_(&server), peer_(server.rooms(), [this] { read(); }) {
  peer_.open(std::move(address), server.now());
}

Duration Guest::write(std::string_view bytes) {
  return peer_.receive(bytes, server_->now());
}

void Guest::say(const std::string& line) {
  write(line + '\n');
  server_->pass(news_time);
}

void Guest::send(const ClientMessage& message) {
  write(encode_client(message));
  server_->pass(news_time);
}

void Guest::play(Action action) {
  send(Play{seated_.seats.at(0), action});
}

void Guest::break_off() {
  peer_.close(server_->now());
  server_->pass(news_time);
}

void Guest::read_on() {
  reading_ = true;
  read();
}

const SeatView& Guest::seat(Seat number) const {
  const SeatView* found = view_->find(number);
  if (found == nullptr) throw std::out_of_range{"seat " + std::to_string(number) + " is free"};
  return *found;
}

Strings Guest::types() const {
  Strings types;
  for (const std::string& line : lines_) types.push_back(parse_line(line).at("type").text());
  return types;
}

std::string Guest::take_errors() {
  std::string codes;
  for (const Error& error : heard<Error>()) {
    codes += (codes.empty() ? "" : " ") + error.code + (error.fatal ? "!" : "");
  }
  forget();
  return codes;
}

std::string Guest::take_reason() {
  const auto errors = heard<Error>();
  forget();
  return errors.empty() ? "" : errors.back().reason;
}

void Guest::forget() {
  lines_.clear();
  messages_.clear();
}

void Guest::read() {
  while (reading_ && !peer_.outgoing().empty()) {
    splitter_.feed(peer_.outgoing());
    peer_.wrote(peer_.outgoing().size());
  }
  while (const auto line = splitter_.next()) {
    lines_.emplace_back(*line);
    const auto message = mirror_.decode(*line);
    if (!message) throw std::runtime_error{"a line of an unknown type: " + lines_.back()};
    messages_.push_back(*message);
    if (const auto* welcome = std::get_if<Welcome>(&*message)) {
      welcome_ = *welcome;
      seated_ = {welcome->seats, welcome->table};
    }
    if (const auto* seated = std::get_if<Seated>(&*message)) seated_ = *seated;
    if (const auto* state = std::get_if<State>(&*message)) view_ = state->view;
    if (const auto* yard = std::get_if<YardState>(&*message)) yard_ = yard->state.view;
    if (const auto* role = std::get_if<Role>(&*message)) role_ = *role;
  }
}

PretendServer::PretendServer(RoomConfig config, bool default_countdown)
    : rooms_(made_predictable(std::move(config), default_countdown), [this] { return random_.draw(); },
             {.of_room = [this](const std::string& code) { return hooks_of(code); }}) {}

Hub::Hooks PretendServer::hooks_of(const std::string& code) {
  return {.record =
              [this, code](TableNumber table, const Record& record) {
                if (code.empty() && table == 1) records_.push_back(record);
              },
          .save = [this, code](const auto& evening) { evenings_[code] = *evening; },
          .save_stars = [this](const StageStars& stars) { stars_ = stars; },
          .run = [this, code](const ShelfErrand& errand) { errands_.emplace_back(code, errand); },
          .log = [this](const std::string& line) { log_.push_back(line); }};
}

Guest& PretendServer::connect(std::string address) {
  if (address.empty()) address = "machine " + std::to_string(guests_.size());
  return guests_.emplace_back(*this, std::move(address));
}

Guest& PretendServer::greet(const Hello& hello, std::string address) {
  Guest& guest = connect(std::move(address));
  guest.send(hello);
  return guest;
}

Guest& PretendServer::visit(const std::string& name, std::string address) {
  return greet({.players = {name}, .features = all_features(), .id = name}, std::move(address));
}

Evening PretendServer::evening(const std::string& room) const {
  return read_evening(parse_line(encode_evening({.evening = evenings_.at(room)}))).evening;
}

void PretendServer::pass(Duration time) {
  const Time end = now_ + time;
  while (true) {
    Hub* first = std::ranges::min(rooms_.hubs(), {},
                                  [](const Hub* it) { return it->next_wake().value_or(Time::max()); });
    const auto wake = earlier(first->next_wake(), rooms_.next_wake());
    if (!wake || *wake > end) break;
    now_ = std::max(now_, *wake);
    wake == first->next_wake() ? first->advance(now_) : rooms_.advance(now_);
  }
  now_ = end;
}

std::vector<ShelfChange> PretendServer::run_errands() {
  std::vector<ShelfChange> changes;
  for (const auto& [code, errand] : std::exchange(errands_, {})) {
    if (const auto* change = std::get_if<ShelfChange>(&errand)) changes.push_back(*change);
    const auto* examination = std::get_if<Examination>(&errand);
    for (Hub* hub : rooms_.hubs()) {
      if (examination == nullptr || hub->room().entry().room != code) continue;
      hub->with_room(now_, [&](Room& room) {
        room.with_shelf([&](Shelf& shelf) { shelf.take_report(*examination, report_on(*examination)); });
      });
    }
  }
  pass(news_time);
  return changes;
}

void PretendServer::sleep(Duration time) {
  dawdle(time);
  hub().advance(now_);
  pass(news_time);
}

const RoundEnded& PretendServer::ending() const {
  for (const Record& record : records_ | std::views::reverse) {
    if (const auto* ended = std::get_if<RoundEnded>(&record)) return *ended;
  }
  throw std::logic_error{"no round has ended"};
}

std::string PretendServer::recording() const {
  std::string text;
  for (const Record& record : records_) {
    if (const auto* setup = std::get_if<Setup>(&record)) text = encode_header(*setup);
    if (const auto* step = std::get_if<Step>(&record)) text += encode_step(*step);
  }
  return text;
}

Rules slow_rules() {
  return {.gravity_ticks = 3600};
}

RoomConfig cup_of(int rounds, int players) {
  return {.rules = {.mode = Mode::versus,
                    .width = 5 * players,
                    .section_width = 5,
                    .pieces = ShapeSet{{shape_from("bar", {".....", ".....", "#####", ".....", "....."})}},
                    .gravity_ticks = 3600},
          .cup_rounds = rounds};
}

std::string standings_of(const View& view) {
  std::string text;
  for (const CupStanding& it : view.cup->standings)
    text += (text.empty() ? "" : ", ") + it.name + " " + std::to_string(it.points);
  return text;
}

void play_cup_round(Guest& host, const std::vector<Guest*>& scorers) {
  host.send(Reset{});
  host.send(Start{});
  for (Guest* scorer : scorers) scorer->play(Action::drop);
  host.send(End{});
}

}  // namespace interlace::test
