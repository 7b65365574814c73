#pragma once

#include <functional>
#include <utility>

#include "server/hub/connection.hpp"
#include "server/hub/hub.hpp"

namespace interlace {

/// The connection of the window that embeds the server. It takes values, not text.
class OwnerConnection final : public Connection {
 public:
  OwnerConnection(Hub& hub, std::function<void(ServerMessage)> deliver)
      : feed_(&hub.feed()), yard_(&hub.yard_feed()), deliver_(std::move(deliver)) {}

  void send(const ServerMessage& message) override {
    refresh();
    deliver_(message);
  }
  void answer() override {
    deliver_(feed_->state_since(seen_));
    seen_ = feed_->latest();
    refresh_yard();
  }
  void refresh() override {
    if (seen_.shows_view()) feed_->has_news_since(seen_) ? answer() : refresh_yard();
  }
  void hang_up() override {}

 private:
  void refresh_yard() {
    if (yard_->has_news_since(seen_yard_)) deliver_(YardState{yard_->state_since(seen_yard_)});
    seen_yard_ = yard_->latest();
  }

  Feed* feed_;
  Feed* yard_;
  std::function<void(ServerMessage)> deliver_;
  Frame seen_;
  Frame seen_yard_;
};

}  // namespace interlace
