// A LAN party on a pretend clock and network. INTERLACE_SIMULATION_STEPS asks for a longer one.

#include <iostream>
#include <map>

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
constexpr std::size_t most_laptops = 7;

/// How often each thing happened, so that a run in which nothing did cannot pass.
using Counts = std::map<std::string, std::int64_t>;

class LanParty {
 public:
  LanParty(std::uint64_t seed, Counts& counts)
      : random_(seed),
        counts_(&counts),
        network_(config(), seed, [this](const Record& record) { keep(record); }) {
    for (int i = 0; i < 3; ++i) arrive();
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
      if (!server_view().running()) continue;
      for (Laptop& laptop : network_.laptops()) laptop.client().send(Pause{true});
    }
    network_.laptops().remove_if([&](const Laptop& laptop) { return has_gone(laptop); });
    View truth = server_view();
    MomentFinder{}.observe(truth, {});  // adds each seat's danger, as the feed does
    SeatSet claimed;
    for (const Laptop& laptop : network_.laptops()) {
      REQUIRE(laptop.model.connected);
      View mirror = laptop.model.prediction.shown();
      mirror.tick = truth.tick;  // which by itself is no news
      // An alarm depends on the past as well.
      for (SeatView& seat : mirror.seats) seat.alarm = seat.danger >= alarm_danger;
      REQUIRE(encode_snapshot(mirror, {}) == encode_snapshot(truth, {}));
      for (const Seat seat : laptop.model.seats) {
        REQUIRE(!claimed.contains(seat));
        REQUIRE(truth.find(seat) != nullptr);
        claimed.insert(seat);
      }
      ++(*counts_)["mirrors compared"];
      count_returns(laptop);
    }
    for (const SeatView& seat : truth.seats)
      REQUIRE((claimed.contains(seat.seat) || truth.phase == Phase::over));
    network_.hub().with_room(network_.now(), [](Room& room) { room.shut_down(); });
  }

 private:
  RoomConfig config() {
    Rules rules = rules_of(static_cast<Preset>(random_.below(keyword_count<Preset>)));
    rules.height = 10 + random_.below(20);
    rules.gravity_ticks = 2 + random_.below(30);
    return {.rules = rules,
            .max_players = 10,
            .countdown = random_.below(2),
            .timeout = (3 + random_.below(8)) * 1s,
            .grace = random_.below(20) * 1s,
            .max_per_address = 0};
  }

  View server_view() { return network_.hub().room().view(); }

  void keep(const Record& record) {
    if (const auto* setup = std::get_if<Setup>(&record)) recording_ = encode_header(*setup);
    if (const auto* step = std::get_if<Step>(&record)) recording_ += encode_step(*step);
    if (const auto* ended = std::get_if<RoundEnded>(&record)) {
      REQUIRE(replayed(recording_) == round_text(ended->view));
      ++(*counts_)["rounds replayed"];
    }
  }

  void arrive() {
    network_.add(
        {.players = std::vector<std::string>(random_.below(3), "Ana"), .updates = random_.below(16) != 0},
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
    if (roll < 3 && network_.laptops().size() < most_laptops) arrive();
    if (roll == 3) client.send(Sit{"Bo"});
    if (roll == 4 && !laptop.model.seats.empty()) client.send(Stand{laptop.model.seats.back()});
    if (roll == 5) client.send(Say{"hello"});
    if (roll == 6 && random_.below(3) == 0) client.send(Reset{});
    if (view.phase == Phase::over) client.send(Reset{});
    if (view.phase == Phase::playing) client.send(Pause{roll == 7});
    if (view.phase == Phase::lobby)
      client.send(roll < 6 ? ClientMessage{Configure{change_to(config().rules)}} : Start{});
  }

  SplitMix random_;
  Counts* counts_;
  std::string recording_;
  PretendNetwork network_;
};

}  // namespace

TEST_CASE("after a bad evening every mirror equals the server, and every recording replays") {
  const auto asked = platform::variable("INTERLACE_SIMULATION_STEPS");
  const std::int64_t steps = asked ? std::stoll(*asked) : 2 * steps_in_a_run;
  Counts counts;
  for (std::uint64_t seed = 1; counts["steps"] < steps; ++seed) {
    CAPTURE(seed);
    LanParty party{seed, counts};
    for (int i = 0; i < steps_in_a_run; ++i) party.step();
    party.check();
    counts["steps"] += steps_in_a_run;
  }
  for (const char* what : {"actions", "resumes", "rounds replayed", "mirrors compared"})
    CHECK(counts[what] > 0);
  for (const auto& [what, count] : asked ? counts : Counts{}) std::cout << what << ": " << count << '\n';
}

}  // namespace interlace::test
