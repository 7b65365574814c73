#include "tests/simulation/pretend_network.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {
namespace {

/// Ana and Bo, a second into a round that nobody has to play.
struct TwoInARound {
  explicit TwoInARound(Duration grace = 60s)
      : network({.password = "secret", .rules = {.gravity_ticks = 3600}, .countdown = 0, .grace = grace}, 1) {
    network.pass(200ms);
    ana.client().send(Start{});
    network.pass(1s);
  }

  const View& view() const { return ana.model.prediction.confirmed(); }

  PretendNetwork network;
  Laptop& ana = network.add({.players = {"Ana"}, .password = "secret"});
  Laptop& bo = network.add({.players = {"Bo"}, .password = "secret"});
};

std::optional<Trouble::Cause> cause_of(const Laptop& laptop) {
  return laptop.model.trouble ? std::optional{laptop.model.trouble->cause} : std::nullopt;
}

}  // namespace

TEST_CASE("a client gets its seat back after an outage") {
  TwoInARound two;
  two.bo.cut_off(30s);
  two.network.pass(12s);
  CHECK(!two.bo.model.connected);
  CHECK(two.view().seats.at(1).away);
  two.network.pass(20s);
  CHECK(two.bo.model.connected);
  CHECK(two.bo.model.seat_changes == 0);
  CHECK(!two.view().seats.at(1).away);
  CHECK(two.ana.model.welcomes == 1);
}

TEST_CASE("when the token has expired, those who sat there last join afresh") {
  TwoInARound two{5s};
  two.bo.client().send(Sit{"Cy"});
  two.network.pass(1s);
  two.bo.cut_off(30s);
  two.network.pass(29s);
  CHECK(two.view().seats.size() == 1);
  two.network.pass(3s);
  CHECK(two.bo.model.seat_changes == 1);
  CHECK(two.view().seats.at(2).name == "Cy");
}

TEST_CASE("a hello that arrives after the client gave up on it does not end the client") {
  TwoInARound two;
  two.bo.reset(true);
  while (!two.bo.stream().peer || !two.bo.stream().client_open) two.network.pass(1ms);
  two.bo.stall(20s);
  two.network.pass(15s);
  REQUIRE(two.bo.model.welcomes == 2);
  two.network.pass(10s);
  CHECK(two.bo.model.connected);
  CHECK(two.bo.model.welcomes == 3);
  CHECK(two.bo.model.seat_changes == 0);
}

TEST_CASE("a client that is kicked or replaced does not come back") {
  TwoInARound two;
  const std::string code = GENERATE("kicked", "replaced");
  if (code == "kicked") two.ana.client().send(Kick{1});
  if (code == "replaced") two.network.add({.resume = two.bo.model.token});
  two.network.pass(5s);
  CHECK(two.bo.model.trouble.value_or(Trouble{}).error.code == code);
  CHECK(two.bo.model.welcomes == 1);
}

TEST_CASE("a client gives up on a server that has gone") {
  TwoInARound two;
  two.network.kill_server();
  two.bo.cut_off(1h);
  const Laptop& late = two.network.add({});
  two.network.pass(6s);
  CHECK(cause_of(late) == Trouble::Cause::refused);
  CHECK(cause_of(two.ana) == Trouble::Cause::lost);
  CHECK(!cause_of(two.bo));
  two.network.pass(2min);
  CHECK(cause_of(two.bo) == Trouble::Cause::lost);
}

TEST_CASE("when the host's machine wakes, everyone is back in a paused round") {
  TwoInARound two{5s};
  two.network.put_server_to_sleep(1min);
  two.network.pass(63s);
  CHECK(two.view().paused);
  CHECK(two.view().tick < 90);
  for (const Laptop& laptop : two.network.laptops()) {
    CHECK(laptop.model.connected);
    CHECK(laptop.model.seat_changes == 0);
  }
}

TEST_CASE("a message beside the state whose values are new is passed over") {
  TwoInARound two;
  two.bo.stream().handlers.on_bytes(R"({"type":"chat","from":"A","text":"hi","seat":"referee"})"
                                    "\n"
                                    R"({"type":"role","host":"deputy"})"
                                    "\n"
                                    R"({"type":"scores","entries":"later"})"
                                    "\n");
  two.bo.look();
  CHECK(two.bo.model.connected);
  CHECK(!cause_of(two.bo));
}

TEST_CASE("what no server may say ends the client, and what a newer one may say does not") {
  TwoInARound two;
  two.bo.stream().handlers.on_bytes(
      R"({"type":"weather"})"
      "\n"
      R"({"type":"update","tick":70,"rain":1,"events":[{"kind":"hail"}]})"
      "\n"
      R"({"type":"update","changed_cells":[[29,19,"~0"]],"seats":[{"seat":0,"state":"frozen"}]})"
      "\n");
  two.bo.look();
  REQUIRE(two.bo.model.connected);
  const std::string line = GENERATE(std::string{"<html>\n"}, std::string((1 << 20) + 1, ' '),
                                    std::string{R"({"type":"snapshot","rows":[]})"} + '\n',
                                    std::string{R"({"type":"seats","seats":[1,1]})"} + '\n');
  two.bo.stream().handlers.on_bytes(line);
  two.bo.look();
  CHECK(cause_of(two.bo) == Trouble::Cause::bad_server);
}

}  // namespace interlace::test
