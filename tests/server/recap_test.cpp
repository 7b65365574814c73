#include <future>

#include "server/store/recap_maker.hpp"
#include "tests/server/pretend_server.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/replay.hpp"

namespace interlace::test {
namespace {

/// A server on which Ana, who has every feature, has pushed Bo and ended the round.
struct RecappedServer : PretendServer {
  explicit RecappedServer(const std::string& password = {})
      : PretendServer({.password = password, .rules = slow_rules()}),
        ana(&greet({.players = {"Ana", "Bo"}, .password = password, .features = all_features()})) {
    ana->send(Start{});
    for (int i = 0; i < 12; ++i) {
      ana->play(Action::right);
      pass(100ms);
    }
    ana->send(End{});
    std::promise<std::shared_ptr<const KeptRound>> made;
    Worker thread{1};
    RecapMaker maker{
        thread, [&](int /*number*/, std::shared_ptr<const KeptRound> it) { made.set_value(std::move(it)); }};
    for (const Record& record : records()) maker.record(record, 1, "2026-01-31T20:15:00Z");
    kept = *made.get_future().get();
  }

  void offer() {
    hub().with_room(now(), [&](Room& room) { room.offer(std::make_shared<KeptRound>(kept)); });
  }

  /// As fast as the server lets it.
  Part fetch(Guest& guest, const Fetch& question) {
    guest.forget();
    guest.send(question);
    for (int waits = 0; waits < 100 && guest.heard<Part>().empty(); ++waits) pass(50ms);
    return guest.heard<Part>().at(0);
  }

  Guest* ana;
  KeptRound kept;
};

}  // namespace

TEST_CASE("a round is announced only to those with the feature, and to latecomers while its results stand") {
  RecappedServer server;
  Guest& old = server.join({});
  old.forget();
  server.offer();
  CHECK(old.lines().empty());
  const Recap recap = server.ana->heard<Recap>().at(0);
  CHECK(recap.round == "2026-01-31T20-15-00Z-1");
  CHECK(recap.current);
  REQUIRE(recap.play);
  CHECK(recap.play->kind == Feat::chain);
  CHECK(recap.play->name == "Ana");
  CHECK(server.greet({.features = all_features()}).heard<Recap>() == std::vector{recap});
  server.ana->send(Reset{});
  CHECK(server.greet({.features = all_features()}).heard<Recap>().empty());
  server.offer();
  CHECK_FALSE(server.ana->heard<Recap>().at(1).current);
}

TEST_CASE("someone who was away at the end is told on returning, though the results are over") {
  RecappedServer server;
  Guest& cy = server.greet({.players = {"Cy"}, .features = all_features(), .id = "cy"});
  cy.break_off();
  server.offer();
  server.ana->send(Reset{});
  const Guest& back = server.greet({.resume = cy.welcome().resume, .features = all_features()});
  REQUIRE(back.heard<Recap>().size() == 1);
  CHECK_FALSE(back.heard<Recap>()[0].current);
}

TEST_CASE("the recording that is fetched plays as the round did, and the play shows its push") {
  RecappedServer server;
  server.offer();
  const std::string& round = server.kept.recap.round;
  const Part recording = server.fetch(*server.ana, {round, Keepsake::recording});
  CHECK_FALSE(recording.next);
  CHECK(replayed(recording.text.value()) == replayed(server.recording()));
  CHECK(std::ranges::count(*recording.text, '\n') == server.kept.recap.lines);

  LineSplitter lines{max_server_line};
  lines.feed(server.fetch(*server.ana, {round, Keepsake::play}).text.value());
  Mirror mirror;
  State last;
  bool pushed = false;
  while (const auto line = lines.next()) {
    last = std::get<State>(mirror.decode(*line).value());
    for (const Event& event : last.events) pushed = pushed || std::holds_alternative<Pushed>(event);
  }
  CHECK(pushed);
  CHECK(last.view->tick == server.view().tick);
  CHECK(last.view->seats[1].piece == server.view().seats[1].piece);
}

TEST_CASE("nobody fetches without the password, and what is not there is refused") {
  RecappedServer server{"secret"};
  server.offer();
  const std::string round = server.kept.recap.round;
  Guest& stranger = server.connect();
  stranger.send(Fetch{round});
  CHECK(stranger.types() == Strings{"error"});
  CHECK_FALSE(server.fetch(*server.ana, {"../scores"}).text);
  CHECK_FALSE(server.fetch(*server.ana, {round, Keepsake::recording, server.kept.recap.lines}).text);
  server.kept.recap.round = "later";
  for (int later = 0; later < 3; ++later) server.offer();
  CHECK(server.fetch(*server.ana, {round}).text);
  server.offer();
  CHECK_FALSE(server.fetch(*server.ana, {round}).text);
}

TEST_CASE("a recording goes in parts at a bounded rate, and trickles while a round is played") {
  RecappedServer server;
  for (int i = 0; i < 20'000; ++i) server.kept.tape.add({100, Act{0, Action::left}});
  server.kept.recap.lines += 20'000;
  server.offer();
  const bool playing = GENERATE(false, true);
  if (playing) {
    server.ana->send(Reset{});
    server.ana->send(Start{});
  }
  const Time began = server.now();
  std::size_t bytes = 0;
  for (int from = 0, parts = 0; parts < 10; ++parts) {
    const Part part = server.fetch(*server.ana, {server.kept.recap.round, Keepsake::recording, from});
    bytes += part.text.value().size();
    from = part.next.value();
  }
  CHECK(server.now() - began >= 1350ms);
  CHECK(bytes >= (playing ? 10'000U : 400'000U));
  CHECK(bytes <= (playing ? 11'000U : 401'000U));
}

}  // namespace interlace::test
