#include "client/desktop/net/room_finder.hpp"

#include <mutex>
#include <utility>
#include <vector>

#include "common/system/platform.hpp"
#include "proto/wire/client_codec.hpp"
#include "proto/wire/line_splitter.hpp"
#include "proto/wire/server_codec.hpp"
#include "server/net/dialer.hpp"

namespace interlace {
namespace {

constexpr Duration room_list_interval = 3s;

class RoomFinder final : public RoomSearch {
 public:
  explicit RoomFinder(Address server) : server_(std::move(server)) {
    dialer_.beat([this] {
      if (platform::now() >= next_question_) ask();
    });
  }

  std::vector<RoomEntry> rooms() const override {
    const std::scoped_lock lock{mutex_};
    return rooms_;
  }

 private:
  void ask() {
    next_question_ = platform::now() + room_list_interval;
    lines_ = LineSplitter{max_server_line};
    dialer_.dial(server_, {[this] { dialer_.write(encode_client(Discover{.rooms = true})); },
                           [this](std::string_view bytes) { take(bytes); }, [](TransportFault /*fault*/) {}});
  }

  void take(std::string_view bytes) {
    lines_.feed(bytes);
    const auto line = lines_.next();
    if (line || lines_.overflowed()) dialer_.hang_up();
    try {
      const auto message = line ? Mirror{}.decode(*line) : std::nullopt;
      const std::scoped_lock lock{mutex_};
      if (const auto* list = message ? std::get_if<RoomList>(&*message) : nullptr) rooms_ = list->rooms;
    } catch (const BadValue&) {
      // Joining says what is wrong with such a server.
      next_question_ = Time::max();
    }
  }

  Address server_;
  Time next_question_;
  LineSplitter lines_{max_server_line};
  mutable std::mutex mutex_;
  std::vector<RoomEntry> rooms_;
  Dialer dialer_;  // last, since its thread uses the rest
};

}  // namespace

std::unique_ptr<RoomSearch> room_finder(const Address& server) {
  return std::make_unique<RoomFinder>(server);
}

}  // namespace interlace
