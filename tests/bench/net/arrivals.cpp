#include "tests/bench/net/arrivals.hpp"

#include <deque>
#include <functional>
#include <stdexcept>

#include "common/base/time.hpp"
#include "proto/json/json_writer.hpp"
#include "proto/wire/client_codec.hpp"
#include "proto/wire/line_splitter.hpp"
#include "proto/wire/server_codec.hpp"
#include "tests/bench/net/wire.hpp"

namespace interlace::bench {
namespace {

struct Phone {
  LineSplitter lines{max_server_line};
  std::unique_ptr<Wire> wire;
  Seated seated;
  int pongs = 0;

  void read(std::string_view bytes) {
    lines.feed(bytes);
    while (const auto line = lines.next()) {
      if (line->starts_with(R"({"type":"snapshot")") || line->starts_with(R"({"type":"update")")) continue;
      const ServerMessage message = Mirror{}.decode(*line).value();
      if (const auto* welcome = std::get_if<Welcome>(&message)) seated = {welcome->seats, welcome->table};
      if (const auto* moved = std::get_if<Seated>(&message)) seated = *moved;
      if (const auto* error = std::get_if<Error>(&message)) throw std::runtime_error{error->message};
      pongs += std::holds_alternative<Pong>(message) ? 1 : 0;
    }
  }
};

}  // namespace

std::string run_arrivals(std::uint16_t port, int phones) {
  asio::io_context io{1};
  std::deque<Phone> all;
  const Time start = std::chrono::steady_clock::now();
  for (int number = 0; number < phones; ++number) {
    Phone& phone = all.emplace_back();
    phone.wire = web_wire(io, port, [&phone](std::string_view bytes) { phone.read(bytes); });
    const std::string name = "Guest " + std::to_string(number);
    phone.wire->write(encode_client(
        Hello{.players = {name}, .features = all_features(), .id = name, .updates_per_second = 30}));
    io.poll();
  }
  // The first answers show that all are in, and the second that each has heard of its last move.
  for (int round = 1; round <= 2; ++round) {
    for (Phone& phone : all) phone.wire->write(encode_client(Ping{}));
    for (const Phone& phone : all) {
      while (phone.pongs < round) {
        if (io.run_one_until(start + 60s) == 0) throw std::runtime_error{"someone was not let in"};
      }
    }
  }
  const Duration elapsed = std::chrono::steady_clock::now() - start;
  std::string places;
  for (const Phone& phone : all) places += encode_server(phone.seated);
  JsonWriter out;
  out.object([&] {
    out.key("elapsed_ns").number(elapsed.count());
    out.key("places").number(static_cast<std::int64_t>(std::hash<std::string>{}(places)));
  });
  return out.take_line();
}

}  // namespace interlace::bench
