// A LAN party on a pretend clock and network: on one board, or in a hall with two rooms beside it.
// INTERLACE_SIMULATION_STEPS asks for a longer one.

#include <iostream>
#include <map>
#include <set>

#include "common/game/moment_finder.hpp"
#include "common/system/platform.hpp"
#include "proto/files/recording.hpp"
#include "proto/wire/view_write.hpp"
#include "tests/simulation/pretend_network.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/replay.hpp"

namespace interlace::test {
namespace {

constexpr int steps_in_a_run = 2000;

/// How often each thing happened, so that a run in which nothing did cannot pass.
using Counts = std::map<std::string, std::int64_t>;

class LanParty {
 public:
  LanParty(std::uint64_t seed, Counts& counts)
      : random_(seed),
        counts_(&counts),
        has_rooms_(seed % 2 == 0),
        network_(config(), seed, std::bind_front(&LanParty::keep, this)) {
    for (int room = 0; has_rooms_ && room < 2; ++room) {
      const Laptop& opener = network_.add({.players = {"Ana"}, .room = "new"});
      network_.pass(1s);
      codes_.push_back(opener.model.room);
    }
    for (int i = 0; i < (has_rooms_ ? 9 : 3); ++i) arrive();
  }

  void step() {
    auto& laptops = network_.laptops();
    laptops.remove_if([&](const Laptop& laptop) { return has_gone(laptop); });
    if (laptops.size() < 2) arrive();
    Laptop& laptop = *std::next(laptops.begin(), random_.below(static_cast<int>(laptops.size())));
    laptop.look();
    const int roll = random_.below(100);
    if (roll < 2) {
      misfortune(laptop);
    } else if (roll < 8) {
      request(laptop);
    } else if (laptop.model.connected && !laptop.model.seats.empty()) {
      const Seat seat = laptop.model.seats[random_.below(static_cast<int>(laptop.model.seats.size()))];
      laptop.client().send(laptop.model.prediction.play(seat, static_cast<Action>(random_.below(8))).message);
      ++(*counts_)["actions"];
    }
    network_.pass(random_.below(40) * 1ms);
  }

  /// Lets every outage end, stops the clock, and compares.
  void check() {
    for (int second = 0; second < 60; ++second) {
      network_.pass(1s);
      for (Laptop& laptop : network_.laptops()) {
        if (laptop.model.prediction.confirmed().running()) laptop.client().send(Pause{true});
      }
    }
    network_.laptops().remove_if([&](const Laptop& laptop) { return has_gone(laptop); });
    for (Hub* hub : network_.rooms().hubs()) check_room(*hub);
  }

 private:
  void check_room(Hub& hub) {
    const std::string code = hub.room().entry().room;
    std::set<std::pair<TableNumber, Seat>> claimed;
    for (const Laptop& laptop : network_.laptops()) {
      if (laptop.model.room != code) continue;
      REQUIRE(laptop.model.connected);
      View mirror = laptop.model.prediction.shown();
      View truth = hub.room().view(table_of(mirror));
      MomentFinder{}.observe(truth, {});  // adds each seat's danger, as the feed does
      mirror.tick = truth.tick;           // which by itself is no news
      // An alarm depends on the past as well.
      for (SeatView& seat : mirror.seats) seat.alarm = seat.danger >= alarm_danger;
      REQUIRE(encode_snapshot(mirror, {}) == encode_snapshot(truth, {}));
      for (const Seat seat : laptop.model.seats) {
        REQUIRE(claimed.emplace(laptop.model.table, seat).second);
        REQUIRE(hub.room().view(laptop.model.table).find(seat) != nullptr);
      }
      for (const std::string& line : laptop.model.chat) REQUIRE(line == "in " + code + ".");
      ++(*counts_)[table_of(mirror) > 1 ? "mirrors of further tables" : "mirrors compared"];
      if (!code.empty()) (*counts_)["lines heard in rooms"] += std::ssize(laptop.model.chat);
      count_returns(laptop);
    }
    for (TableNumber table = 1; table <= hub.room().table_count(); ++table) {
      const View truth = hub.room().view(table);
      for (const SeatView& seat : truth.seats)
        REQUIRE((claimed.contains({table, seat.seat}) || seat.bot || truth.phase == Phase::over));
    }
    hub.with_room(network_.now(), [](Room& room) { room.shut_down(); });
  }

  RoomConfig config() {
    Rules rules = rules_of(static_cast<Preset>(random_.below(keyword_count<Preset>)));
    rules.height = 10 + random_.below(20);
    rules.gravity_ticks = 2 + random_.below(30);
    return {.rules = rules,
            .max_players = has_rooms_ ? 20 : 10,
            .countdown = random_.below(2),
            .timeout = (3 + random_.below(8)) * 1s,
            .grace = random_.below(20) * 1s,
            .max_per_address = 0,
            .crowd = {.table_size = has_rooms_ ? 3 : 0},
            .max_rooms = 2};
  }

  void keep(const std::string& room, TableNumber table, const Record& record) {
    std::string& recording = recordings_[{room, table}];
    if (const auto* setup = std::get_if<Setup>(&record)) recording = encode_header(*setup);
    if (const auto* step = std::get_if<Step>(&record)) recording += encode_step(*step);
    if (const auto* ended = std::get_if<RoundEnded>(&record)) {
      REQUIRE(replayed(recording, has_rooms_ && ended->view.phase == Phase::over) == round_text(ended->view));
      ++(*counts_)["rounds replayed"];
    }
  }

  void arrive() {
    network_.add({.players = std::vector<std::string>(random_.below(3), "Ana"),
                  .updates = random_.below(16) != 0,
                  .room = codes_[random_.below(static_cast<int>(codes_.size()))]},
                 random_.below(150) * 1ms);
  }

  /// No fault of the network may end a client that has begun, unless the seats are taken meanwhile.
  bool has_gone(const Laptop& laptop) {
    if (!laptop.model.trouble) return false;
    const Trouble& trouble = *laptop.model.trouble;
    CAPTURE(trouble.cause, trouble.error.message);
    REQUIRE(trouble.cause != Trouble::Cause::bad_server);
    const std::string& code = trouble.error.code;
    REQUIRE((code == error_code::kicked || code == error_code::full || laptop.model.welcomes == 0));
    if (code == error_code::kicked) ++(*counts_)["kicks"];
    count_returns(laptop);
    return true;
  }

  void count_returns(const Laptop& laptop) {
    (*counts_)["resumes"] += std::max(0, laptop.model.welcomes - 1 - laptop.model.seat_changes);
    (*counts_)["fresh joins after a break"] += laptop.model.seat_changes;
  }

  void misfortune(Laptop& laptop) {
    const Duration time = random_.below(random_.below(4) == 0 ? 20000 : 2000) * 1ms;
    switch (random_.below(8)) {
      case 0:
      case 1: laptop.stall(time); break;
      case 2: laptop.cut_off(time); break;
      case 3: laptop.reset(true); break;
      case 4: laptop.reset(false); break;
      case 5: network_.put_server_to_sleep(time / 5); break;
      case 6: laptop.client().send(Kick{random_.below(6)}); return;
      default:
        laptop.client().leave();
        count_returns(laptop);
        network_.laptops().remove_if([&](const Laptop& it) { return &it == &laptop; });
        return;
    }
    ++(*counts_)["breaks, stalls and sleeps"];
  }

  void request(Laptop& laptop) {
    const View& view = laptop.model.prediction.confirmed();
    Visit& client = laptop.client();
    const int roll = random_.below(16);
    if (roll < 3 && network_.laptops().size() < (has_rooms_ ? 14 : 7)) arrive();
    if (roll == 3) client.send(Sit{"Bo"});
    if (roll == 4 && !laptop.model.seats.empty()) client.send(Stand{laptop.model.seats.back()});
    if (roll == 5) client.send(Say{"in " + laptop.model.room + "."});
    if (roll == 6 && random_.below(3) == 0) client.send(Reset{});
    if (view.phase == Phase::over) client.send(Reset{});
    if (view.phase == Phase::playing) client.send(Pause{roll == 7});
    if (view.phase == Phase::lobby)
      client.send(roll < 6 ? ClientMessage{Configure{change_to(config().rules)}} : Start{});
  }

  SplitMix random_;
  Counts* counts_;
  bool has_rooms_;
  std::vector<std::string> codes_{"", "", ""};  // most come to the main room
  std::map<std::pair<std::string, TableNumber>, std::string> recordings_;
  PretendNetwork network_;
};

}  // namespace

TEST_CASE("after a bad evening every mirror equals the server, and every recording replays") {
  const auto asked = platform::variable("INTERLACE_SIMULATION_STEPS");
  const std::int64_t steps = asked ? std::stoll(*asked) : 2 * steps_in_a_run;
  Counts counts;
  const auto has_seen_all = [&] {
    return std::ranges::all_of(std::array{"actions", "resumes", "rounds replayed", "mirrors compared",
                                          "mirrors of further tables", "lines heard in rooms"},
                               [&](const char* what) { return counts[what] > 0; });
  };
  // Not every evening ends with a second table.
  for (std::uint64_t seed = 1; counts["steps"] < steps || (!has_seen_all() && seed <= 8); ++seed) {
    CAPTURE(seed);
    LanParty party{seed, counts};
    for (int i = 0; i < steps_in_a_run; ++i) party.step();
    party.check();
    counts["steps"] += steps_in_a_run;
  }
  CHECK(has_seen_all());
  for (const auto& [what, count] : asked ? counts : Counts{}) std::cout << what << ": " << count << '\n';
}

}  // namespace interlace::test
