#include "server/log.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

#include "common/text.hpp"
#include "server/worker.hpp"

namespace interlace {
namespace {

class Log {
 public:
  Log() { logger_.set_pattern("%Y-%m-%d %H:%M:%S %l: %v"); }

  void write(spdlog::level::level_enum level, std::string_view text) {
    worker_.post([this, level, line = printable(text)] { logger_.log(level, spdlog::string_view_t{line}); });
  }

 private:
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
