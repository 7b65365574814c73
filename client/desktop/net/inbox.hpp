#pragma once

#include <mutex>
#include <vector>

#include "client/model/link.hpp"

namespace interlace {

/// Carries news from a link's thread to the window's. While the window does not look, states are merged and
/// the oldest chat goes, so it stays small.
class Inbox {
 public:
  void put(News news);
  std::vector<News> take();

 private:
  std::mutex mutex_;
  std::vector<News> news_;
};

}  // namespace interlace
