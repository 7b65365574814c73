#pragma once

#include <deque>
#include <list>
#include <memory>

#include "client/desktop/net/inbox.hpp"
#include "client/desktop/net/visit.hpp"
#include "common/game/split_mix.hpp"
#include "server/hub/json_connection.hpp"
#include "tests/simulation/model_client.hpp"

namespace interlace::test {

class PretendNetwork;

/// One TCP connection: in order and whole, but late, in odd pieces, and with little room.
struct Stream {
  struct Packet {
    Time due;
    std::string bytes;  // empty for the end of the stream
  };

  Transport::Handlers handlers;
  std::optional<JsonConnection> peer;  // the server's end, once it has accepted
  std::deque<Packet> up;
  std::deque<Packet> down;
  Duration delay{};
  Time stalled_until;
  bool client_open = true;
  bool server_open = true;
};

/// A player's machine: the real Visit and Prediction, on a pretend transport.
class Laptop final : public Transport {
 public:
  Laptop(PretendNetwork& network, Hello hello, Duration delay);

  /// Nothing gets through on the present connection for this long, and then all of it does.
  void stall(Duration time);
  /// The same for every connection, new ones too.
  void cut_off(Duration time);
  /// The client's end fails at once. Unless `server_notices`, the other end stays open for a while.
  void reset(bool server_notices);
  /// Takes the news, as a window does for each frame.
  void look();

  void dial(const Address& address, Handlers handlers) override;
  void write(std::string_view bytes) override;
  void hang_up() override;

  Visit& client() { return client_; }
  Stream& stream() { return *stream_; }
  ModelClient model;

 private:
  PretendNetwork* network_;
  Duration delay_;
  Time cut_until_;
  std::shared_ptr<Stream> stream_ = std::make_shared<Stream>();
  Inbox inbox_;
  Visit client_;
};

/// A server's rooms and the laptops that call them, on a pretend clock.
class PretendNetwork {
 public:
  using Recorder = std::function<void(const std::string& room, TableNumber, const Record&)>;

  PretendNetwork(RoomConfig config, std::uint64_t seed, const Recorder& record = [](const auto&...) {});

  Laptop& add(Hello hello, Duration delay = 5ms);
  void pass(Duration time);
  /// The server's machine does nothing for this long, while the others go on.
  void put_server_to_sleep(Duration time) { asleep_until_ = now_ + time; }
  /// As after kill -9: connections end, and new ones are refused.
  void kill_server() { dead_ = true; }

  Time now() const { return now_; }
  Hub& hub() { return rooms_.main(); }
  Rooms& rooms() { return rooms_; }
  std::list<Laptop>& laptops() { return laptops_; }
  void carry(std::shared_ptr<Stream> stream) { streams_.push_back(std::move(stream)); }

 private:
  void serve(Stream& stream);
  void deliver(Stream& stream);

  Time now_{1000h};
  Time next_beat_;
  Time asleep_until_;
  bool dead_ = false;
  SplitMix random_;
  Rooms rooms_;
  std::list<std::shared_ptr<Stream>> streams_;
  std::list<Laptop> laptops_;
};

}  // namespace interlace::test
