#pragma once

#include <functional>
#include <utility>

#include "server/hub/connection.hpp"
#include "server/hub/feed.hpp"

namespace interlace {

/// The connection of the window that embeds the server. It takes values, not text.
class OwnerConnection final : public Connection {
 public:
  OwnerConnection(const Feed& feed, std::function<void(ServerMessage)> deliver)
      : feed_(&feed), deliver_(std::move(deliver)) {}

  void send(const ServerMessage& message) override {
    refresh();
    deliver_(message);
  }
  void answer() override {
    deliver_(feed_->state_since(seen_));
    seen_ = feed_->latest();
  }
  void refresh() override {
    if (seen_.view && seen_.version != feed_->latest().version) answer();
  }
  void hang_up() override {}

 private:
  const Feed* feed_;
  std::function<void(ServerMessage)> deliver_;
  Frame seen_;
};

}  // namespace interlace
