#include "proto/wire/client_codec.hpp"
#include "proto/wire/reasons.hpp"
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

/// A visit whose server is the test.
struct ScriptedVisit final : Transport {
  ScriptedVisit() { visit.begin(); }

  void dial(const Address& /*address*/, Handlers given) override {
    handlers = std::move(given);
    ++dials;
  }
  void write(std::string_view bytes) override {
    if (bytes.find("hello") != std::string_view::npos) last_hello = bytes.substr(0, bytes.size() - 1);
  }
  void hang_up() override {}

  void welcome(const Features& features = all_features()) {
    handlers.on_open();
    handlers.on_bytes(
        encode_server(Welcome{.seats = {0, 1}, .resume = "token", .features = features, .urls = urls}));
    ++welcomes;
  }
  /// Each dial gets this answer.
  void pass(Duration time, const std::function<void()>& answer) {
    for (const Time end = now + time; now < end; now += 100ms) {
      const int before = dials;
      visit.beat();
      if (dials > before) answer();
    }
  }

  Handlers handlers;
  Time now{1000h};
  int dials = 0;
  int welcomes = 0;
  std::string last_hello;
  std::optional<Trouble::Cause> trouble;
  std::vector<std::string> urls;  // as the server gives them, and then as they are told
  Visit visit{*this,
              {"192.168.1.20", 4000},
              {.players = {"Ana", "Bo"}, .password = "secret", .id = "id"},
              [this] { return now; },
              [this](const News& news) {
                if (const auto* ended = std::get_if<Trouble>(&news)) trouble = ended->cause;
                if (const auto* told = std::get_if<Welcome>(std::get_if<ServerMessage>(&news)))
                  urls = told->urls;
              }};
};

std::string fatal_line(Error error) {
  error.fatal = true;
  return encode_server(error);
}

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

TEST_CASE("a visit waits for a server that has gone for as long as it takes, and dials seldom") {
  ScriptedVisit scripted;
  const std::string farewell = GENERATE(std::string{}, fatal_line(error_for("shutdown")));
  scripted.welcome();
  farewell.empty() ? scripted.handlers.on_fault(TransportFault::broken)
                   : scripted.handlers.on_bytes(farewell);
  scripted.pass(1h, [&] { scripted.handlers.on_fault(TransportFault::refused); });
  CHECK(!scripted.trouble);
  CHECK(scripted.dials > 1000);
  CHECK(scripted.dials < 1300);

  scripted.pass(4s, [&] { scripted.welcome(); });
  CHECK(scripted.welcomes == 2);
  const auto hello = std::get<Hello>(decode_client(scripted.last_hello));
  CHECK(hello == Hello{.players = {"Ana", "Bo"}, .password = "secret", .resume = "token", .id = "id"});
}

TEST_CASE(
    "a server that cuts each connection, or turns a known guest away for now, is dialled ever more slowly") {
  ScriptedVisit scripted;
  const std::string refusal =
      GENERATE(std::string{}, fatal_line(error_for("room_locked")), fatal_line(error_for("server_full")));
  scripted.welcome();
  scripted.handlers.on_fault(TransportFault::broken);
  scripted.pass(8s, [&] {
    if (refusal.empty()) {
      scripted.welcome();
      scripted.handlers.on_fault(TransportFault::broken);
    } else {
      scripted.handlers.on_open();
      scripted.handlers.on_bytes(refusal);
    }
  });
  CHECK(!scripted.trouble);
  CHECK(scripted.dials == 5);
}

TEST_CASE("a first dial that fails says why, and so does a server that is too old") {
  ScriptedVisit refused;
  refused.handlers.on_fault(TransportFault::refused);
  CHECK(refused.trouble == Trouble::Cause::refused);

  ScriptedVisit old;
  old.welcome({});
  CHECK(old.trouble == Trouble::Cause::old_server);
}

TEST_CASE("the address that was dialled leads the invitation, unless the server has a name to give") {
  const auto [given, first] =
      GENERATE(table<std::string, std::string>({{"http://172.17.0.2:27464/", "http://192.168.1.20:4000/"},
                                                {"http://games.example/", "http://games.example/"}}));
  ScriptedVisit scripted;
  scripted.urls = {given};
  scripted.welcome();
  CHECK(scripted.urls.front() == first);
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
