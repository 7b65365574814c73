#pragma once

#include <functional>
#include <utility>

#include "server/hub/connection.hpp"

namespace interlace {

/// The connection of the window that embeds the server. It takes values, not text.
class OwnerConnection final : public Connection {
 public:
  explicit OwnerConnection(std::function<void(ServerMessage)> deliver) : deliver_(std::move(deliver)) {}

  void show(TableFeeds& feeds) override {
    feeds_ = &feeds;
    seen_ = seen_yard_ = {};
  }
  void send(const ServerMessage& message) override {
    refresh(true);
    deliver_(message);
  }
  void answer() override {
    deliver_(feeds_->board.state_since(seen_));
    seen_ = feeds_->board.latest();
    refresh_yard();
  }
  void refresh(bool /*is_urgent*/) override {
    if (seen_.shows_view()) feeds_->board.has_news_since(seen_) ? answer() : refresh_yard();
  }
  void hang_up() override {}

 private:
  void refresh_yard() {
    if (feeds_->yard.has_news_since(seen_yard_)) deliver_(YardState{feeds_->yard.state_since(seen_yard_)});
    seen_yard_ = feeds_->yard.latest();
  }

  std::function<void(ServerMessage)> deliver_;
  TableFeeds* feeds_ = nullptr;
  Frame seen_;
  Frame seen_yard_;
};

}  // namespace interlace
