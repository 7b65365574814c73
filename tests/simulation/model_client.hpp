#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/model/link.hpp"
#include "client/model/prediction.hpp"

namespace interlace::test {

/// What a window would know from a link's news.
struct ModelClient {
  Prediction prediction;
  std::vector<Seat> seats;
  std::string room;
  TableNumber table = 1;
  std::vector<std::string> chat;
  bool connected = false;
  int welcomes = 0;
  int seat_changes = 0;  // welcomes with another token than the one before
  std::string token;
  std::optional<Trouble> trouble;

  void hear(const News& news) {
    const auto* message = std::get_if<ServerMessage>(&news);
    if (const auto* welcome = std::get_if<Welcome>(message)) {
      if (welcomes++ > 0 && token != welcome->resume) ++seat_changes;
      token = welcome->resume;
      seats = welcome->seats;
      room = welcome->room.value_or("");
      table = welcome->table;
      connected = true;
      prediction.forget_pending();
    }
    if (const auto* seated = std::get_if<Seated>(message)) {
      seats = seated->seats;
      table = seated->table;
    }
    if (const auto* line = std::get_if<Chat>(message); line != nullptr && !line->reason)
      chat.push_back(line->text);
    if (const auto* state = std::get_if<State>(message)) prediction.confirm(*state);
    if (const auto* given_up = std::get_if<Trouble>(&news)) trouble = *given_up;
    if (trouble || std::holds_alternative<Reconnecting>(news)) connected = false;
  }
};

}  // namespace interlace::test
