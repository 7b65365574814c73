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

std::pair<std::size_t, std::size_t> kind_of(const News& news) {
  const auto* message = std::get_if<ServerMessage>(&news);
  return {news.index(), message != nullptr ? message->index() : 0};
}

bool is_passing(const News& news) {
  const auto* message = std::get_if<ServerMessage>(&news);
  return std::holds_alternative<Latency>(news) || std::holds_alternative<Reconnecting>(news) ||
         std::get_if<Chat>(message) != nullptr || std::get_if<Error>(message) != nullptr ||
         std::get_if<State>(message) != nullptr || std::get_if<YardState>(message) != nullptr ||
         std::get_if<Role>(message) != nullptr;
}

}  // namespace

void Inbox::put(News news) {
  const std::scoped_lock lock{mutex_};
  State* newer = state_in(news);
  State* older = news_.empty() ? nullptr : state_in(news_.back());
  if (newer != nullptr && older != nullptr && newer->view->phase == older->view->phase &&
      newer->view->rules == older->view->rules) {
    older->view = std::move(newer->view);
    if (older->events.size() > most_merged_events) older->events.clear();
    std::ranges::move(newer->events, std::back_inserter(older->events));
    if (older->moments.size() > most_merged_events) older->moments.clear();
    std::ranges::copy(newer->moments, std::back_inserter(older->moments));
    return;
  }
  if (news_.size() >= most_news) {
    // What is said again and again is superseded, all but the last of its kind.
    const auto is_superseded = [&](auto it) {
      const auto is_alike = [&](const News& later) { return kind_of(later) == kind_of(*it); };
      return is_passing(*it) && std::any_of(std::next(it), news_.end(), is_alike);
    };
    auto oldest = news_.begin();
    while (oldest != news_.end() && !is_superseded(oldest)) ++oldest;
    news_.erase(oldest == news_.end() ? news_.begin() : oldest);
  }
  news_.push_back(std::move(news));
}

std::vector<News> Inbox::take() {
  const std::scoped_lock lock{mutex_};
  return std::exchange(news_, {});
}

}  // namespace interlace
