#include <rapidcheck.h>

#include "proto/json/json_value.hpp"
#include "proto/wire/client_codec.hpp"
#include "proto/wire/line_splitter.hpp"
#include "proto/wire/server_codec.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/property.hpp"
#include "tests/support/random_round.hpp"

namespace interlace::test {
namespace {

/// One to sixteen characters of every length in UTF-8, with many that JSON must escape.
std::string any_text() {
  const auto code_point = rc::gen::oneOf(rc::gen::element(0, 0x0A, 0x22, 0x5C, 0x7F, 0x2028),
                                         rc::gen::inRange(0x20, 0xD800), rc::gen::inRange(0xE000, 0x110000));
  std::u32string text;
  for (int left = *rc::gen::inRange(1, 17); left > 0; --left) text += static_cast<char32_t>(*code_point);
  return to_utf8(text);
}

template <class Message>
bool has_every_kind(const std::vector<Message>& messages, std::size_t kinds) {
  std::set<std::size_t> seen;
  for (const Message& message : messages) seen.insert(message.index());
  return seen.size() == kinds;
}

}  // namespace

TEST_CASE("every message of a client survives a round trip") {
  check_property(50, [](std::uint64_t seed) {
    SplitMix random{seed};
    const Seat seat = random.below(max_seats);
    const bool flag = random.below(2) == 1;
    const auto number = static_cast<std::int64_t>(random.draw() >> 1U);
    const auto action = static_cast<Action>(random.below(keyword_count<Action>));
    const std::vector<ClientMessage> messages{Hello{1,
                                                    {any_text(), any_text()},
                                                    any_text(),
                                                    any_text(),
                                                    any_text(),
                                                    flag,
                                                    all_features(),
                                                    any_text(),
                                                    30},
                                              Hello{},
                                              Discover{},
                                              Start{},
                                              Reset{flag},
                                              End{},
                                              SetTeam{seat, 1},
                                              SetTeam{seat},
                                              SetHandicap{seat, max_handicap},
                                              SetCup{max_cup_rounds, flag},
                                              Fetch{"a round", Keepsake::play, 7},
                                              SetHost{seat},
                                              SetHostOnly{flag},
                                              Kick{.person = seat},
                                              Mute{.person = seat},
                                              Play{seat, action, number, number / 3},
                                              Play{seat, action, {}, {}},
                                              Ping{-number},
                                              Ping{any_text()},
                                              Ping{UINT64_MAX},
                                              Bye{},
                                              Say{any_text()},
                                              Pause{flag},
                                              Kick{seat, flag},
                                              Mute{seat, flag},
                                              Mute{},
                                              Ready{seat, flag},
                                              Sit{any_text()},
                                              Stand{seat},
                                              Rename{seat, any_text()},
                                              AddBot{Strength::hard},
                                              Unban{seat},
                                              SetLocked{flag},
                                              SetChat{flag},
                                              HandOver{7, seat, 3},
                                              SetOpen{flag},
                                              SetStagesOpen{flag},
                                              ShowDemo{"safe"},
                                              SetTables{8},
                                              SetNames{Naming::approved},
                                              Approve{7, any_text(), flag},
                                              SetAutoNext{20},
                                              SetListed{flag},
                                              StageText{any_text()},
                                              OpenStage{any_text()},
                                              OpenStage{.id = "heave"},
                                              OfferStage{any_text()},
                                              AnswerOffer{"room-1", flag},
                                              ListShelf{},
                                              ChooseStage{"room-1"},
                                              RenameStage{"room-1", any_text()},
                                              RemoveStage{"room-1"},
                                              TryBots{},
                                              Configure{{Preset::versus, {.height = 12}, {"height"}}, {}}};
    RC_ASSERT(has_every_kind(messages, std::variant_size_v<ClientMessage>));
    for (const ClientMessage& message : messages) {
      const std::string line = encode_client(message);
      RC_LOG(line);
      RC_ASSERT(line.find('\n') == line.size() - 1);
      RC_ASSERT(static_cast<bool>(decode_client(line) == message));
    }

    const Rules rules = RandomRound{seed}.setup().rules;
    const auto sent = std::get<Configure>(decode_client(encode_client(Configure{change_to(rules), {}})));
    RC_ASSERT(changed({}, sent.rules) == rules);
  });
}

TEST_CASE("the server's answers survive a round trip") {
  check_property(50, [](std::uint64_t seed) {
    const auto seat = static_cast<Seat>(seed % 63);
    const auto text = [] { return printable(any_text()); };
    for (const ServerMessage& message : std::vector<ServerMessage>{
             Welcome{1, text(), {63, seat}, text(), {Feature::teams}, {text()}}, Role{true}, Seated{{seat}},
             Chat{text(), text(), seat, 7, text()}, Spectators{{{7, true}}},
             Roster{{{7, 8, text(), text(), 2, 9, true, true}}},
             TableSketches{{{2, Phase::over, {text()}, 9, 1, {"*0#."}}}},
             RoomList{{{"CDFHJK", text(), 3, Phase::over, true}}}, Pong{any_text()},
             ShelfList{{{"room-1", {{{"en", "Mine"}}}, {}, "fog", {"*.#"}, 2}}, {text()}},
             BotRuns{{{2, 50, 1, false}}, {5, 10, 15}, true},
             Recap{text(), true, Highlight{Feat::steal, 9, seat, text(), text(), 2, {3, 9}}, 7},
             Part{text(), Keepsake::play, 1, any_text(), 2}, Error{text(), text(), true, text(), {text()}},
             ServerInfo{1, text(), text(), 65535, seat, Phase::over, true, "::1"}}) {
      const std::string line = encode_server(message);
      RC_LOG(line);
      RC_ASSERT(static_cast<bool>(Mirror{}.decode(line) == message));
    }
  });
}

TEST_CASE("a client's bad line is refused with its cause") {
  const auto [line, cause] = GENERATE(table<std::string, std::string>(
      {{"[]", "the value must be an object, not a list of 0"},
       {"{}", R"("type" is missing)"},
       {R"({"type": "Start"})", R"(unknown type "Start")"},
       {"{\"type\": \"chat\", \"text\": \"\xFF\"}", "the text is not UTF-8"},
       {std::string{"{}\0", 3}, "bad JSON: a NUL byte"},
       {std::string(17, '['), "a value is nested more than 16 deep"},
       {R"({"type": "chat", "text": ""})", R"("text" must be 1 to 200 characters, not "")"},
       {R"({"type": "hello", "protocol": 1})", R"("players" is missing)"},
       {R"({"type": "pause", "paused": 1})", R"("paused" must be true or false, not 1)"},
       {R"({"type": "kick", "seat": 1.5})", R"("seat" must be a whole number from 0 to 63, not 1.5)"}}));
  CHECK_THROWS_WITH(decode_client(line), cause);
}

TEST_CASE("a line holds one strict value, whose unknown keys are ignored") {
  CHECK(decode_client(R"({"later": [{}], "type": "start"})") == ClientMessage{Start{}});
  CHECK_THROWS_AS(decode_client(R"({"type": "start"} {})"), BadValue);
  CHECK_THROWS_AS(decode_client(R"({"type": "start"} // so)"), BadValue);
}

TEST_CASE("lines come out the same however the bytes arrive") {
  const std::string_view bytes = "one\r\n\n \r\ntwo 2\nthree\nrest";
  const std::size_t chunk = GENERATE(1U, 2U, 5U, 100U);
  LineSplitter splitter{5};
  std::vector<std::string> lines;
  for (std::size_t at = 0; at < bytes.size(); at += chunk) {
    splitter.feed(bytes.substr(at, chunk));
    while (const auto line = splitter.next()) lines.emplace_back(*line);
  }
  CHECK(lines == std::vector<std::string>{"one", "two 2", "three"});
  CHECK(!splitter.overflowed());

  splitter.feed("ed");
  CHECK(!splitter.next());
  CHECK(splitter.overflowed());
}

}  // namespace interlace::test
