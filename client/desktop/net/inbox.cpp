#include "client/desktop/net/inbox.hpp"

#include <algorithm>
#include <utility>

namespace interlace {
namespace {

constexpr std::size_t most_news = 256;
constexpr std::size_t most_merged_events = 256;

State* state_in(News& news) {
  return std::get_if<State>(std::get_if<ServerMessage>(&news));
}

bool is_passing(const News& news) {
  const auto* message = std::get_if<ServerMessage>(&news);
  return std::holds_alternative<Latency>(news) || std::get_if<Chat>(message) != nullptr ||
         std::get_if<Error>(message) != nullptr || std::get_if<State>(message) != nullptr;
}

}  // namespace

void Inbox::put(News news) {
  const std::lock_guard lock{mutex_};
  State* newer = state_in(news);
  State* older = news_.empty() ? nullptr : state_in(news_.back());
  if (newer != nullptr && older != nullptr && newer->view->phase == older->view->phase &&
      newer->view->rules == older->view->rules) {
    older->view = std::move(newer->view);
    if (older->events.size() > most_merged_events) older->events.clear();
    std::ranges::move(newer->events, std::back_inserter(older->events));
    return;
  }
  if (news_.size() >= most_news) {
    // Any state but the last is superseded.
    const News* kept = nullptr;
    for (News& it : news_) {
      if (state_in(it) != nullptr) kept = &it;
    }
    const auto oldest =
        std::ranges::find_if(news_, [&](const News& it) { return &it != kept && is_passing(it); });
    news_.erase(oldest == news_.end() ? news_.begin() : oldest);
  }
  news_.push_back(std::move(news));
}

std::vector<News> Inbox::take() {
  const std::lock_guard lock{mutex_};
  return std::exchange(news_, {});
}

}  // namespace interlace
