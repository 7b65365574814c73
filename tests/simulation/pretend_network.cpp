#include "tests/simulation/pretend_network.hpp"

namespace interlace::test {
namespace {

constexpr Duration time_step = 10ms;
constexpr std::size_t packets_in_flight = 24;

bool is_due(const std::deque<Stream::Packet>& packets, Time now) {
  return !packets.empty() && packets.front().due <= now;
}

std::string take_first(std::deque<Stream::Packet>& packets) {
  std::string bytes = std::move(packets.front().bytes);
  packets.pop_front();
  return bytes;
}

}  // namespace

Laptop::Laptop(PretendNetwork& network, Hello hello, Duration delay)
    : network_(&network),
      delay_(delay),
      client_(
          *this, {}, std::move(hello), [&network] { return network.now(); },
          [this](News news) { inbox_.put(std::move(news)); }) {
  client_.begin();
}

void Laptop::stall(Duration time) {
  stream_->stalled_until = network_->now() + time;
}

void Laptop::cut_off(Duration time) {
  stream_->stalled_until = cut_until_ = network_->now() + time;
}

void Laptop::reset(bool server_notices) {
  const auto stream = stream_;
  if (!std::exchange(stream->client_open, false)) return;
  stream->up.clear();
  stream->up.push_back({network_->now() + (server_notices ? 0s : 15s), {}});
  stream->handlers.on_fault(TransportFault::broken);
}

void Laptop::look() {
  for (const News& news : inbox_.take()) model.hear(news);
}

void Laptop::dial(const Address& /*address*/, Handlers handlers) {
  hang_up();
  stream_ = std::make_shared<Stream>();
  stream_->handlers = std::move(handlers);
  stream_->delay = delay_;
  stream_->stalled_until = cut_until_;
  network_->carry(stream_);
}

void Laptop::write(std::string_view bytes) {
  if (stream_->client_open) stream_->up.push_back({network_->now() + delay_, std::string{bytes}});
}

void Laptop::hang_up() {
  write({});
  stream_->client_open = false;
}

PretendNetwork::PretendNetwork(RoomConfig config, std::uint64_t seed, const Recorder& record)
    : random_(seed),
      rooms_(std::move(config), [this] { return random_.draw(); },
             {.of_room = [record](const std::string& room) {
               return Hub::Hooks{.record = std::bind_front(record, room)};
             }}) {}

Laptop& PretendNetwork::add(Hello hello, Duration delay) {
  hello.features = all_features();
  return laptops_.emplace_back(*this, std::move(hello), delay);
}

void PretendNetwork::pass(Duration time) {
  for (const Time end = now_ + time; now_ < end;) {
    now_ = std::min(end, now_ + time_step);
    const bool awake = now_ >= asleep_until_;
    for (Hub* hub : rooms_.hubs()) {
      if (const auto wake = hub->next_wake(); awake && !dead_ && wake && *wake <= now_) hub->advance(now_);
    }
    for (const auto& stream : streams_) {
      if (now_ < stream->stalled_until) continue;
      if (awake) serve(*stream);
      deliver(*stream);
    }
    std::erase_if(streams_,
                  [](const auto& it) { return !it->client_open && !(it->peer && it->server_open); });
    if (now_ < next_beat_) continue;
    next_beat_ = now_ + 100ms;
    for (Laptop& laptop : laptops_) {
      laptop.client().beat();
      laptop.look();
    }
  }
}

/// The work of a Connection.
void PretendNetwork::serve(Stream& stream) {
  if (!stream.server_open) return;
  if (dead_) {
    stream.server_open = false;
    stream.down.push_back({now_, {}});
    return;
  }
  if (!stream.peer) {
    if (!stream.client_open) return;
    stream.peer.emplace(rooms_, [] {}).open("127.0.0.1", now_);
    stream.handlers.on_open();
  }
  JsonConnection& peer = *stream.peer;
  while (is_due(stream.up, now_) && !peer.congested()) {
    const std::string bytes = take_first(stream.up);
    if (bytes.empty()) {
      peer.close(now_);
    } else {
      const std::size_t cut = random_.below(4) == 0 ? random_.below(static_cast<int>(bytes.size())) : 0;
      if (cut > 0) peer.receive(bytes.substr(0, cut), now_);
      peer.receive(bytes.substr(cut), now_);
    }
  }
  while (stream.down.size() < packets_in_flight && !peer.outgoing().empty()) {
    const std::string bytes{peer.outgoing().substr(0, 1 + random_.below(1500))};
    peer.wrote(bytes.size());
    stream.down.push_back({now_ + stream.delay, bytes});
  }
  if (peer.finished() && peer.outgoing().empty()) {
    stream.server_open = false;
    stream.down.push_back({now_ + stream.delay, {}});
  }
}

void PretendNetwork::deliver(Stream& stream) {
  while (is_due(stream.down, now_)) {
    const std::string bytes = take_first(stream.down);
    if (!stream.client_open) continue;
    if (bytes.empty()) {
      stream.client_open = false;
      stream.handlers.on_fault(stream.peer ? TransportFault::broken : TransportFault::refused);
    } else {
      stream.handlers.on_bytes(bytes);
    }
  }
}

}  // namespace interlace::test
