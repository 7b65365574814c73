#include <algorithm>
#include <sstream>

#include "client/desktop/net/server_list.hpp"
#include "client/desktop/net/visit.hpp"
#include "client/model/prediction.hpp"
#include "client/model/recap_fetcher.hpp"
#include "proto/json/json_value.hpp"
#include "proto/wire/client_codec.hpp"
#include "proto/wire/view_write.hpp"
#include "tests/fuzz/target.hpp"
#include "tests/server/pretend_server.hpp"
#include "tests/support/replay.hpp"

namespace interlace::fuzz {
namespace {

using test::Guest;
using test::PretendServer;
using test::Strings;

/// Decoding snapshots would take most of the time, so a guest reads only once it matters.
Guest& join_unread(PretendServer& server, Strings names) {
  Guest& guest = server.connect();
  guest.stop_reading();
  guest.send(Hello{.players = std::move(names)});
  return guest;
}

/// Lines for a real room. A few stand for what is no line: "@" turns to the other client, "!" breaks the
/// connection, "=" resumes it, and "+" lets time pass. Guest itself throws at any reply that a client
/// refuses.
void act_out(PretendServer& server, const std::string& input) {
  Guest* other = &join_unread(server, {"Ana", "Bo"});
  Guest* guest = &server.connect();
  const auto kept = std::make_shared<KeptRound>(
      KeptRound{{"a", false, Highlight{.columns = {0, 1}}, 3}, "{}\n", {}, "{}\n", {"{}\n", "{}\n"}});
  kept->tape.add({1, Act{}});
  server.hub().with_room(server.now(), [&](Room& room) { room.offer(kept); });
  std::istringstream lines{input};
  int left = 60;
  for (std::string line; left-- > 0 && std::getline(lines, line);) {
    if (line == "@") std::swap(guest, other);
    if (line == "!") guest->break_off();
    if (line == "=") {
      guest->read_on();
      guest = &server.resume(*guest);
    }
    if (line == "+") server.pass(400ms);
    if (line.size() > 1) guest->write(line + '\n');
    if (guest->closed() && line != "!") guest = &server.connect();
  }
  server.hub().with_room(server.now(), [](Room& room) { room.shut_down(); });
}

RoomConfig quick_room() {
  return {.rules = {.height = 10, .gravity_ticks = 4}, .timeout = 1s, .grace = 1s};
}

void client_lines(const std::string& input) {
  PretendServer server{quick_room()};
  Guest& watcher = join_unread(server, {});
  act_out(server, input);
  for (const std::string& line : server.log()) expect_printable(line);
  // A round is recorded from when its clock first runs.
  server.pass(1ms);
  if (server.view().phase != Phase::playing || server.recording().empty()) return;
  watcher.read_on();
  expect(test::round_text(watcher.view()) == test::replayed(server.recording()), "the recording replays");
}

std::string text_of(const std::vector<ClientMessage>& messages) {
  std::string text;
  for (const ClientMessage& message : messages) text += encode_client(message);
  return text;
}

Strings client_seeds() {
  const std::string hello = text_of({Hello{.players = {"Cy"}}});
  std::string rules = odd_rules;
  std::erase(rules, '\n');
  const std::string play =
      text_of({Start{}, Play{0, Action::drop, 1, 1}, Play{1, Action::hold}, Play{0, Action::cw}});
  return {
      text_of({Discover{}, Hello{.password = "a", .admin = "b", .resume = "c", .updates = false}}),
      hello + text_of({Say{"hi"}, Ping{"a"}, Ready{2}, Rename{2, "Di"}, Sit{"Ed"}, Stand{2},
                       Fetch{"a", Keepsake::play, 1}, Bye{}}),
      hello + "@\n" + play + "@\n!\n+\n=\n" + text_of({Play{2, Action::left}, Pause{}, Pause{false}}),
      hello + "@\n" + text_of({AddBot{}, Mute{2}, Start{}, Kick{2, true}, Kick{3}, Reset{}}),
      "@\n" + (R"({"type":"configure","rules":)" + rules) + "}\n" + play + "+\n+\n+\n@\n" + hello,
      "@\n" + text_of({Configure{{.preset = Preset::tug}}}) + play + "+\n+\n+\n+\n",
      "@\n" + std::string{R"({"type":"configure","rules":{"stage":"train"}})"} + '\n' + play + "+\n+\n+\n"};
}

class ScriptedTransport final : public Transport {
 public:
  void dial(const Address& /*address*/, Handlers given) override { handlers = std::move(given); }
  void write(std::string_view /*bytes*/) override {}
  void hang_up() override {}

  Handlers handlers;
};

void predict_on(Prediction& prediction, const State& state) {
  prediction.confirm(state);
  for (const SeatView& seat : state.view->seats) expect_printable(seat.name);
  if (state.view->seats.empty()) return;
  // The tick chooses, so that the fuzzer can.
  const Seat seat = state.view->seats[state.view->tick % state.view->seats.size()].seat;
  for (const int later : {0, 3, 6})
    prediction.play(seat, static_cast<Action>((state.view->tick + later) % 8));
}

void follow_recaps(RecapFetcher& fetcher, const ServerMessage* message) {
  if (const auto* recap = std::get_if<Recap>(message)) fetcher.take(*recap);
  if (const auto* part = std::get_if<Part>(message)) fetcher.take(*part);
  const RecapFetcher::Round* round = fetcher.current();
  if (round == nullptr || !round->has_play) return;
  expect(round->recap.play && !round->play.empty(), "a play has a caption and a state");
  expect_printable(round->recap.play->name + round->recap.play->other);
}

void server_lines(const std::string& input) {
  ScriptedTransport transport;
  Prediction prediction;
  RecapFetcher fetcher;
  Visit client{transport,
               {},
               {},
               [] { return Time{}; },
               [&](const News& news) {
                 const auto* message = std::get_if<ServerMessage>(&news);
                 if (const auto* state = std::get_if<State>(message)) predict_on(prediction, *state);
                 if (const auto* chat = std::get_if<Chat>(message)) expect_printable(chat->from + chat->text);
                 follow_recaps(fetcher, message);
                 if (const auto* trouble = std::get_if<Trouble>(&news))
                   expect_printable(trouble->error.message);
               }};
  client.begin();
  transport.handlers.on_open();
  transport.handlers.on_bytes(
      encode_server(Welcome{.seats = {0}, .resume = "token", .features = all_features()}));
  transport.handlers.on_bytes(input + '\n');
}

Strings server_seeds() {
  Strings seeds{encode_server(Welcome{.seats = {0, 1}}) + encode_server(Role{true}) +
                    encode_server(Seated{{1}}) + encode_server(Pong{std::int64_t{1}}) +
                    encode_server(HighScores{{{.names = {"Ana"}}}, 1}),
                encode_server(Recap{"a", true, Highlight{Feat::steal, 9, 0, "Ana", "Bo", 0, {0, 5}}, 2}) +
                    encode_server(Part{"a", Keepsake::play, 0,
                                       encode_snapshot(Game{Setup{.players = {{0, "Ana"}}}}.view(), {}), 1}) +
                    encode_server(Part{"a", Keepsake::play, 1, R"({"type":"update","tick":2})"}) +
                    encode_server(Part{"a", Keepsake::recording, 0, "{}", 1}) +
                    encode_server(Part{"a", Keepsake::recording, 1})};
  for (const std::string& script : client_seeds()) {
    PretendServer server{quick_room()};
    const Guest& watcher = server.join({});
    act_out(server, script);
    std::string heard;
    for (const std::string& line : watcher.lines()) {
      // From the round's first snapshot, if there was a round.
      if (line.starts_with(R"({"type":"snapshot")") && line.find("\"falling\"") != std::string::npos)
        heard.clear();
      heard += line + '\n';
    }
    seeds.push_back(heard);
  }
  return seeds;
}

/// As a server hears it, and as a client does.
void datagrams(const std::string& input) {
  try {
    decode_client(input);
  } catch (const BadValue& fault) {
    expect_printable(fault.what());
  }
  ServerList list;
  list.hear(input, "127.0.0.1", {}, {});
  for (const FoundServer& server : list.servers()) {
    expect_printable(server.info.name + with_port(server.address));
    expect(length_of(server.info.name) <= max_server_name_length, "a server's name is short");
  }
}

Strings datagram_seeds() {
  Strings seeds{encode_discover_datagram(), encode_server(ServerInfo{.id = "1f", .name = "Club"}),
                encode_server(ServerInfo{.id = "2e", .name = "波", .address = "::1"})};
  // A server decodes whatever message a datagram holds before it finds that it is no question.
  for (const std::string& script : client_seeds()) {
    std::istringstream lines{script};
    for (std::string line; std::getline(lines, line);) seeds.push_back(line);
  }
  return seeds;
}

}  // namespace

std::vector<Target> network_targets() {
  return {{"client-lines", client_lines, client_seeds},
          {"server-lines", server_lines, server_seeds},
          {"datagrams", datagrams, datagram_seeds}};
}

}  // namespace interlace::fuzz
