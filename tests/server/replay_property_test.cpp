#include "tests/server/pretend_server.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/replay.hpp"

namespace interlace::test {

TEST_CASE("whoever comes and goes, the recording replays to the live round") {
  const int seed = GENERATE(range(1, 13));
  CAPTURE(seed);
  SplitMix random{static_cast<std::uint64_t>(seed)};
  const auto below = [&](std::size_t count) { return random.below(static_cast<int>(count)); };
  Rules rules = rules_of(static_cast<Preset>(seed % keyword_count<Preset>));
  rules.width = 8 + below(16);
  rules.height = 10 + below(8);
  rules.gravity_ticks = 2 + below(8);
  PretendServer server{{.admin_password = "master", .rules = rules, .seed = seed, .grace = 1s}};
  Guest& admin = server.greet({.admin = "master"});
  const auto join = [&](Strings names) -> Guest& {
    return server.greet({.players = std::move(names), .features = all_features()});
  };
  std::vector<Guest*> guests{&join({"Ana"}), &join({"Bo", "Cy"})};

  int compared = 0;
  for (int step = 0; step < 200; ++step) {
    Guest*& guest = guests[below(guests.size())];
    switch (below(24)) {
      case 0: guests.push_back(&join({"Di"})); break;
      case 1: guest->break_off(); break;
      case 2: guest = &server.greet({.resume = guest->welcome().resume, .features = all_features()}); break;
      case 3: guest->send(Bye{}); break;
      case 4: admin.send(Kick{below(8)}); break;
      case 5: server.pass(below(1500) * 1ms); break;
      default:
        if (guest->closed()) guest = &join({"Ed"});
        guest->play(static_cast<Action>(below(8)));
    }
    if (step % 20 != 0 && admin.view().phase == Phase::playing) continue;
    server.pass(200ms);
    admin.send(Pause{true});
    if (admin.view().phase != Phase::lobby) {
      REQUIRE(replayed(server.recording()) == round_text(admin.view()));
      ++compared;
    }
    if (admin.view().phase == Phase::over) admin.send(Reset{});
    admin.send(Pause{false});
    admin.send(Start{});
  }
  CHECK(compared >= 5);
}

}  // namespace interlace::test
