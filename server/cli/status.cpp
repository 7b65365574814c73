#include <fmt/format.h>

#include <future>
#include <iostream>
#include <optional>

#include "proto/json/json_value.hpp"
#include "proto/wire/client_codec.hpp"
#include "proto/wire/line_splitter.hpp"
#include "proto/wire/server_codec.hpp"
#include "server/cli/commands.hpp"
#include "server/net/dialer.hpp"

namespace interlace {
namespace {

struct Answer {
  bool is_server = false;
  std::string text;
};

std::string summary_of(Phase phase, int players) {
  return fmt::format("{}, {} {}", keyword_of(phase), players, players == 1 ? "player" : "players");
}

/// Nothing for the list of rooms, which comes first and is kept in `rooms`.
std::optional<Answer> answer_in(std::string_view line, std::string& rooms) {
  constexpr const char* other_program = "what answers is not an Interlace server";
  try {
    const auto message = Mirror{}.decode(line);
    if (const auto* list = message ? std::get_if<RoomList>(&*message) : nullptr) {
      for (const RoomEntry& it : list->rooms)
        rooms += fmt::format("\nroom {}: {}{}", it.room, summary_of(it.phase, it.players),
                             it.host.empty() ? "" : ", hosted by " + it.host);
      return std::nullopt;
    }
    if (const auto* info = message ? std::get_if<ServerInfo>(&*message) : nullptr)
      return Answer{true, fmt::format("{}: {}{}", info->name, summary_of(info->phase, info->players), rooms)};
    if (const auto* error = message ? std::get_if<Error>(&*message) : nullptr) {
      const bool is_refusal = error->code == error_code::full || error->code == error_code::not_allowed;
      return Answer{is_refusal, error->code + ": " + error->message};
    }
    return Answer{false, other_program};
  } catch (const BadValue&) {
    return Answer{false, other_program};
  }
}

std::string cause_of(TransportFault fault) {
  switch (fault) {
    case TransportFault::unknown_host: return "no machine has that name";
    case TransportFault::refused: return "nothing listens on that port";
    case TransportFault::unreachable: return "the machine cannot be reached";
    case TransportFault::broken: break;
  }
  return "the connection closed without an answer";
}

Answer ask(const Address& address, const Discover& question) {
  std::string rooms;
  std::promise<Answer> promise;
  auto answer = promise.get_future();
  LineSplitter lines{max_server_line};
  Dialer dialer;
  const Transport::Handlers handlers{
      [&] { dialer.write(encode_client(question)); },
      [&](std::string_view bytes) {
        lines.feed(bytes);
        while (const auto line = lines.next()) {
          if (const auto whole = answer_in(*line, rooms)) {
            promise.set_value(*whole);
            dialer.hang_up();
            return;
          }
        }
      },
      [&](TransportFault fault) { promise.set_value({false, cause_of(fault)}); }};
  dialer.post([&dialer, address, handlers] { dialer.dial(address, handlers); });
  if (answer.wait_for(5s) != std::future_status::ready) return {false, "nothing was said for 5 seconds"};
  return answer.get();
}

}  // namespace

int status(const std::vector<Address>& addresses, const std::string& admin_password) {
  const Discover question{.rooms = true,
                          .admin = admin_password.empty() ? std::nullopt : std::optional{admin_password}};
  std::string first_failure;
  for (const Address& address : addresses) {
    const Answer answer = ask(address, question);
    if (answer.is_server) {
      std::cout << answer.text << '\n';
      return 0;
    }
    if (first_failure.empty())
      first_failure = fmt::format("no server at {}: {}", with_port(address), answer.text);
  }
  throw std::runtime_error{first_failure};
}

}  // namespace interlace
