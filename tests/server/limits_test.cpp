#include "proto/wire/client_codec.hpp"
#include "tests/server/pretend_server.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {
namespace {

std::string ping_nested(std::size_t depth) {
  return R"({"type":"ping","id":1,"x":)" + std::string(depth - 1, '[') + std::string(depth - 1, ']') + "}";
}

std::string ping_of_size(std::size_t size) {
  std::string line = R"({"type":"ping","id":1})";
  line.resize(size, ' ');
  return line;
}

}  // namespace

TEST_CASE("a bad line gets an error, and harms nobody") {
  PretendServer server;
  Guest& ana = server.join({"Ana"});
  Guest& bo = server.join({"Bo"});
  bo.forget();
  for (const std::string& line : Strings{"{",
                                         "[]",
                                         "null",
                                         "{}",
                                         R"({"type":1})",
                                         R"({"type":"dance"})",
                                         R"({"type":"START"})",
                                         R"({"type":"start"} x)",
                                         R"({"type":"start"} // x)",
                                         std::string{"{\"type\":\"start\"}\0x", 18},
                                         "{\"type\":\"chat\",\"text\":\"\xff\"}",
                                         R"({"type":"chat","text":"\ud800"})",
                                         R"({"type":"action","seat":0})",
                                         R"({"type":"action","seat":0,"action":"jump"})",
                                         R"({"type":"action","seat":0.5,"action":"left"})",
                                         R"({"type":"action","seat":true,"action":"left"})",
                                         R"({"type":"action","seat":4294967296,"action":"left"})",
                                         R"({"type":"action","seat":0,"action":"left","seq":1e999})",
                                         R"({"type":"pause","paused":1})",
                                         R"({"type":"ping"})",
                                         R"({"type":"ping","id":[]})",
                                         R"({"type":"configure","rules":3})",
                                         R"({"type":"hello","protocol":1,"players":[]})",
                                         R"({"type":"discover"})",
                                         ping_nested(17),
                                         ping_nested(8000)}) {
    CAPTURE(line.substr(0, 80));
    ana.say(line);
    CHECK(ana.take_errors() == "bad_message");
  }
  ana.say(ping_nested(16));
  CHECK(ana.types() == Strings{"pong"});
  CHECK(bo.lines().empty());
}

TEST_CASE("lines may come in any pieces, with blank ones between") {
  PretendServer server;
  Guest& ana = server.connect();
  for (const char byte :
       "\n \r\n" + encode_client(Hello{.players = {"波"}}) + "\r\n" + ping_of_size(30) + "\r\n") {
    ana.write({&byte, 1});
  }
  CHECK(ana.types() == Strings{"welcome", "snapshot", "role", "pong"});
}

TEST_CASE("a line over 16 KiB is noticed before it ends") {
  PretendServer server;
  Guest& ana = server.join({"Ana"});
  ana.forget();
  ana.say(ping_of_size(16384));
  CHECK(ana.types() == Strings{"pong"});
  ana.write(ping_of_size(16385));
  CHECK(ana.take_errors() == "too_long!");
  CHECK(ana.closed());
}

TEST_CASE("each seat may act 240 times a second, after a burst of 480") {
  PretendServer server{{.rules = slow_rules()}};
  Guest& pair = server.join({"Ana", "Bo"});
  pair.send(Start{});
  server.pass(20ms);
  const auto applied_of = [&](Seat seat, int count) {
    const std::size_t before = server.records().size();
    for (int seq = 1; seq <= count; ++seq) pair.write(encode_client(Play{seat, Action::left, seq}));
    CHECK(pair.seat(seat).ack == count);
    return server.records().size() - before;
  };
  CHECK(applied_of(0, 500) == 480);
  CHECK(applied_of(1, 10) == 10);
  CHECK(pair.take_errors() == "rate");
  server.pass(500ms);
  CHECK(applied_of(0, 130) == 120);
  CHECK(pair.take_errors().empty());
  server.pass(500ms);
  CHECK(applied_of(0, 130) == 120);
  CHECK(pair.take_errors() == "rate");
}

TEST_CASE("other lines, good or bad, may come 20 a second, after a burst of 40") {
  PretendServer server;
  Guest& ana = server.join({"Ana"});
  const std::string line =
      GENERATE(encode_client(Ping{"a"}), encode_client(Say{"a"}), encode_client(Play{9}), std::string{"?\n"});
  for (const std::size_t answers : {40U, 20U}) {
    ana.forget();
    for (int i = 0; i < 100; ++i) ana.write(line);
    CHECK(ana.lines().size() == answers + 1);
    CHECK(ana.take_errors().ends_with("rate"));
    server.pass(1s);
  }
  for (int i = 0; i < 100; ++i) ana.write(line);
  ana.send(Bye{});
  CHECK(ana.closed());
}

TEST_CASE("a flood is read slowly, and eight busy seats are not") {
  PretendServer server;
  Guest& busy = server.join(Strings(8));
  Duration delay{};
  for (int i = 0; i < 240; ++i) {
    for (Seat seat = 0; seat < 8; ++seat)
      delay += busy.write(encode_client(Play{seat, Action::right, 100000, 1000}));
    server.pass(Duration{1s} / 240);
  }
  CHECK(delay == Duration::zero());
  CHECK(server.join({}).write(std::string(1 << 20, '\n')) > 1s);
}

TEST_CASE("a connection has a minute to say hello, however it trickles") {
  PretendServer server;
  Guest& slow = server.connect();
  server.pass(59s);
  slow.write("{");
  CHECK(!slow.closed());
  server.pass(1300ms);
  CHECK(slow.take_errors() == "timeout!");
}

TEST_CASE("only a connection that has pinged is closed for silence") {
  PretendServer server{{.rules = slow_rules(), .timeout = 2s}};
  const Guest& typist = server.join({"Ana"});
  Guest& bo = server.join({"Bo"});
  bo.send(Start{});
  bo.send(Ping{"a"});
  for (const char* noise : {"\n", "{\"type\":", "\"start\"}\n"}) {
    server.pass(1900ms);
    bo.write(noise);
  }
  CHECK(!bo.closed());
  server.pass(2300ms);
  CHECK(bo.take_errors() == "timeout!");
  CHECK(typist.seat(1).away);
  CHECK(!typist.closed());
}

TEST_CASE("a client that does not read is owed one merged update") {
  PretendServer server;
  Guest& ana = server.join({"Ana"});
  Guest& slow = server.join({});
  ana.send(Start{});
  slow.forget();
  slow.stop_reading();
  for (int i = 0; i < 300; ++i) ana.play(i % 100 == 0 ? Action::drop : Action::left);
  slow.read_on();
  CHECK(slow.types() == Strings{"update"});
  CHECK(slow.view().board == ana.view().board);
  CHECK(slow.view().seats == ana.view().seats);
}

TEST_CASE("chat does not pile up for a client that does not read") {
  PretendServer server;
  Guest& ana = server.join({"Ana"});
  Guest& slow = server.join({});
  slow.stop_reading();
  for (int i = 0; i < 400; ++i) {
    ana.send(Say{std::string(200, 'x')});
    server.pass(50ms);
  }
  CHECK(slow.congested());
  slow.read_on();
  CHECK(ana.heard<Chat>().size() == 400);
  CHECK(slow.heard<Chat>().size() < 300);
}

TEST_CASE("a client that slept through a change of shapes gets no event that names an old one") {
  PretendServer server;
  Guest& ana = server.join({"Ana"});
  Guest& slow = server.join({});
  ana.send(Start{});
  slow.stop_reading();
  for (int i = 0; i < 7; ++i) ana.play(Action::drop);
  ana.send(Reset{});
  ana.say(R"({"type":"configure","rules":{"pieces":"large"}})");
  ana.send(Start{});
  slow.forget();
  slow.read_on();
  REQUIRE(slow.types() == Strings{"snapshot"});
  CHECK(slow.heard<State>().at(0).events.empty());
}

}  // namespace interlace::test
