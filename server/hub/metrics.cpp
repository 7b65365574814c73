#include "server/hub/metrics.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <string_view>

namespace interlace {
namespace {

std::string heading(std::string_view name, std::string_view type, std::string_view help) {
  return fmt::format("# HELP interlace_{0} {2}\n# TYPE interlace_{0} {1}\n", name, type, help);
}

std::string figure_line(std::string_view name, std::string_view type, std::string_view help,
                        std::int64_t value) {
  return heading(name, type, help) + fmt::format("interlace_{} {}\n", name, value);
}

double in_seconds(Duration time) {
  return std::chrono::duration<double>{time}.count();
}

}  // namespace

void Metrics::note_actions(int count, Duration taken) {
  actions_.at(std::ranges::lower_bound(bounds, taken) - bounds.begin()) += count;
  answer_time_ += count * taken;
}

std::string Metrics::text(const Occupancy& now) const {
  const std::int64_t actions = std::accumulate(actions_.begin(), actions_.end(), std::int64_t{0});
  std::string text =
      figure_line("rooms", "gauge", "Rooms that are open, with the main one.", now.rooms) +
      figure_line("tables", "gauge", "Boards in those rooms.", now.tables) +
      figure_line("players", "gauge", "Seats that are taken or kept.", now.players) +
      figure_line("connections", "gauge", "Connections to the rooms.", now.connections) +
      figure_line("actions_total", "counter", "Actions read from the network.", actions) +
      figure_line("failed_saves_total", "counter", "Warnings that something was not saved.", failed_saves_);
  text += heading("drops_total", "counter", "Connections that the server has closed, by cause.");
  for (const auto& [cause, count] : drops_)
    text += fmt::format("interlace_drops_total{{cause=\"{}\"}} {}\n", cause, count);
  text += heading("answer_seconds", "histogram", "From reading an action to having written its answer.");
  std::int64_t so_far = 0;
  for (std::size_t i = 0; i < bounds.size(); ++i) {
    so_far += actions_.at(i);
    text +=
        fmt::format("interlace_answer_seconds_bucket{{le=\"{}\"}} {}\n", in_seconds(bounds.at(i)), so_far);
  }
  return text + fmt::format(
                    "interlace_answer_seconds_bucket{{le=\"+Inf\"}} {0}\ninterlace_answer_seconds_sum {1}\n"
                    "interlace_answer_seconds_count {0}\n",
                    actions, in_seconds(answer_time_));
}

}  // namespace interlace
