#include "proto/json/json_file.hpp"
#include "server/room/room.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {

TEST_CASE("a cup of format 1 goes on whole, and its people are known again") {
  SavedEvening saved;
  read_json(INTERLACE_SOURCE_DIR "/tests/migrations/samples/cup-1.json",
            [&](const JsonValue& json) { saved = read_evening(json); });
  CHECK(saved.command.cup_rounds == 3);
  CHECK(saved.command.rules.time_limit_ticks == 600);

  Room room{{.evening = saved.evening, .countdown = 0}, [] { return std::uint64_t{1}; }};
  room.advance(Time{1h});
  const ConnectionId host = room.connect("here");
  room.receive(host, Hello{.players = {"Script"}});
  room.receive(room.connect("here"), Hello{.players = {"小明"}, .id = "someone else"});
  room.receive(room.connect("here"), Hello{.players = {"Bo", "Ana"}, .id = "sofa"});
  room.receive(room.connect("here"), Hello{.players = {"Ming"}, .id = "phone"});

  using Line = std::tuple<std::string, int, std::optional<Seat>>;
  std::vector<Line> lines;
  const Cup cup = *room.view().cup;
  lines.reserve(cup.standings.size());
  for (const CupStanding& it : cup.standings) lines.emplace_back(it.name, it.points, it.seat);
  CHECK(lines ==
        std::vector<Line>{{"Ana", 2, 3}, {"Bo", 2, 2}, {"Ming", 2, 4}, {"Script", 2, 0}, {"小明 2", 0, 1}});
  CHECK(cup.played == 1);
  CHECK(room.view().rules.mode == Mode::tug);

  for (const ClientMessage& message : std::vector<ClientMessage>{Start{}, End{}, Reset{}})
    room.receive(host, message);
  CHECK(room.view().rules.mode == Mode::versus);
  CHECK(room.view().rules.time_limit_ticks == 600);
}

}  // namespace interlace::test
