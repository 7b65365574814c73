#include "server/store/archive.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <ctime>
#include <system_error>
#include <utility>

#include "common/overloaded.hpp"
#include "proto/recording.hpp"
#include "server/platform/platform.hpp"

namespace interlace {
namespace {

constexpr std::size_t most_waiting_writes = 8192;

}  // namespace

Archive::Archive(ArchiveConfig config, std::function<void(std::string)> warn)
    : config_(std::move(config)), warn_(std::move(warn)), worker_(most_waiting_writes) {}

void Archive::record(const Record& record) {
  std::visit(Overloaded{[&](const Setup& setup) {
                          last_tick_ = 0;
                          fell_behind_ = false;
                          hand_over([this, setup] { begin(setup); });
                        },
                        [&](const Step& step) {
                          const bool same_tick = std::exchange(last_tick_, step.tick) == step.tick;
                          if (!same_tick || !std::holds_alternative<Wait>(step.deed))
                            steps_ += encode_step(step);
                          // A round marks the time twice a second, and actions travel with that.
                          if (!std::holds_alternative<Act>(step.deed)) hand_over_steps();
                        },
                        [&](const RoundEnded&) { hand_over([this] { finish(); }); }},
             record);
}

void Archive::hand_over(std::function<void()> job) {
  if (fell_behind_) return;
  fell_behind_ = !worker_.post([this, job = std::move(job)] {
    try {
      job();
    } catch (const std::system_error& error) {
      give_up(error.what());
    }
  });
  if (fell_behind_) warn_("The disk is too slow, so the rest of this round is not recorded.");
}

void Archive::hand_over_steps() {
  if (!steps_.empty()) hand_over([this, text = std::exchange(steps_, {})] { append(text); });
}

void Archive::begin(const Setup& setup) {
  const std::string date = fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(std::time(nullptr)));
  std::string stem = date;
  std::ranges::replace(stem, ':', '-');
  file_.emplace(config_.folder / "replays", stem, ".jsonl");
  last_sync_ = platform::now();
  append(encode_header(setup, date));
}

void Archive::append(const std::string& text) {
  if (!file_) return;
  file_->write(text);
  if (platform::now() - last_sync_ < 900ms) return;
  file_->sync();
  last_sync_ = platform::now();
}

void Archive::finish() {
  if (!file_) return;
  file_->sync();
  file_.reset();
  warned_ = false;
}

void Archive::give_up(const std::string& cause) {
  file_.reset();
  if (!std::exchange(warned_, true)) warn_("Play goes on, but rounds are not being recorded: " + cause);
}

}  // namespace interlace
