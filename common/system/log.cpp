#include "common/system/log.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

#include <utility>

#include "common/base/text.hpp"
#include "common/system/platform.hpp"
#include "common/system/worker.hpp"

namespace interlace {
namespace {

/// In characters, so that a line fits what a pipe takes at once.
constexpr int longest_line = 1000;

class Log {
 public:
  Log() { logger_.set_pattern("%Y-%m-%d %H:%M:%S %l: %v"); }

  void write(spdlog::level::level_enum level, std::string_view text) {
    worker_.post([this, level, line = printable(text, longest_line)] { print(level, line); });
  }

 private:
  /// Skips lines while nobody reads them: a thread stuck in a write would keep the program from ending.
  void print(spdlog::level::level_enum level, std::string line) {
    if (!platform::await_standard_error(skipped_ == 0 ? 500ms : 0ms)) {
      ++skipped_;
      return;
    }
    if (skipped_ > 0)
      line += " (after " + std::to_string(std::exchange(skipped_, 0)) + " lines that nobody read)";
    logger_.log(level, spdlog::string_view_t{line});
  }

  std::int64_t skipped_ = 0;
  spdlog::logger logger_{"interlace", std::make_shared<spdlog::sinks::stderr_sink_st>()};
  // spdlog's own background thread wakes periodically, which an empty server must not.
  Worker worker_{1000};
};

Log& the_log() {
  static Log log;
  return log;
}

}  // namespace

void log_info(std::string_view text) {
  the_log().write(spdlog::level::info, text);
}

void log_warning(std::string_view text) {
  the_log().write(spdlog::level::warn, text);
}

}  // namespace interlace
