#include <algorithm>

#include "common/game/catalogue.hpp"
#include "common/game/demos.hpp"
#include "proto/files/stage_file.hpp"
#include "proto/wire/play_lines.hpp"
#include "tests/server/pretend_server.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {
namespace {

struct CargoCountdown {
  CargoCountdown() { ana.send(Start{}); }

  PretendServer server{{.rules = rules_of(Preset::cargo), .rules_chosen = true}, true};
  Guest& ana = server.visit("Ana");
  Guest& bo = server.visit("Bo");
};

template <class Kind>
bool demo_has(const std::string& name) {
  return std::ranges::any_of(built_in_demo(name), [](const State& state) {
    return std::ranges::any_of(state.events,
                               [](const Event& it) { return std::holds_alternative<Kind>(it); });
  });
}

}  // namespace

TEST_CASE_METHOD(CargoCountdown, "demos that are asked for hold the countdown, two at most and each once") {
  CHECK(ana.view().game->demos == Strings{"cargo", "safe", "glass", "powder"});
  for (const char* name : {"ram", "cargo", "cargo", "safe", "glass"}) bo.send(ShowDemo{name});
  CHECK(ana.view().demo == "cargo");
  server.pass(5100ms);
  CHECK(ana.view().demo == "safe");
  server.pass(5s);
  CHECK(!ana.view().demo);
  CHECK(ana.view().countdown == 3);
  server.pass(3s);
  bo.send(ShowDemo{"glass"});
  CHECK(ana.view().running());
}

TEST_CASE_METHOD(CargoCountdown, "only the host skips the demos") {
  bo.send(ShowDemo{"cargo"});
  bo.send(ShowDemo{});
  CHECK(ana.view().demo == "cargo");
  ana.send(ShowDemo{});
  bo.send(ShowDemo{"safe"});
  CHECK(!ana.view().demo);
  CHECK(ana.view().countdown == 3);
}

TEST_CASE("every game and every thing but the plain crate and the gate has a demo of about five seconds") {
  CHECK(demos().size() == catalogue().games.size() + catalogue().things.size() - 2);
  for (const Demo& demo : demos()) {
    INFO(demo.name);
    const int ticks = built_in_demo(demo.name).back().view->tick;
    CHECK(ticks > (demo_seconds - 1) * ticks_per_second);
    CHECK(ticks <= demo_seconds * ticks_per_second);
  }
}

TEST_CASE("each demo shows what it is about") {
  for (const char* name : {"cargo", "tug", "safe", "plate", "cog"}) {
    INFO(name);
    CHECK(demo_has<Delivered>(name));
  }
  for (const char* name : {"standard", "versus", "sprint"}) {
    INFO(name);
    CHECK(demo_has<Cleared>(name));
  }
  CHECK(demo_has<Pushed>("original"));
  CHECK(demo_has<Strained>("safe"));
  CHECK(demo_has<Cracked>("glass"));
  CHECK(demo_has<Blasted>("powder"));
  CHECK(demo_has<Rammed>("ram"));
}

TEST_CASE("someone on the bench is told what they wait for") {
  Rules rules = slow_rules();
  rules.width = 5;
  const bool has_winners = GENERATE(false, true);
  if (has_winners) rules = cup_of(1).rules;
  PretendServer server{{.rules = rules, .rules_chosen = true}};
  Guest& ana = server.visit("Ana");
  if (has_winners) {
    server.visit("Cy");
    Guest& leaver = server.visit("Bo");
    ana.send(Start{});
    server.pass(1s);
    leaver.send(Bye{});
  } else {
    ana.send(Start{});
    server.pass(1s);
  }
  const Guest& bo = server.visit("Bo");
  CHECK(bo.seat(bo.welcome().seats.at(0)).waits_for == (has_winners ? WaitsFor::next_round : WaitsFor::room));
  CHECK(!bo.seat(0).waits_for);
}

}  // namespace interlace::test
