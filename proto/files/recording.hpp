#pragma once

#include <functional>
#include <istream>
#include <optional>
#include <string>

#include "common/game/game.hpp"
#include "proto/files/scores.hpp"
#include "proto/json/json_value.hpp"
#include "proto/json/text_source.hpp"
#include "proto/migrations/stored_rules.hpp"

namespace interlace {

inline constexpr int recording_format = 3;

/// The first line of a recording. `date` is in UTC, as 2026-01-31T20:15:00Z, or empty for none.
/// `file` is the name under which the program saves it, by which it knows its own files later.
std::string encode_header(const Setup& setup, std::string_view date = {}, std::string_view file = {});
std::string encode_step(const Step& step);
/// A last step that only lets time pass, and says how the round ended for those who do not play it through.
std::string encode_result(int tick, const RoundResult& result);

/// Reads a recording as a stream. The constructor and `play_next` throw FileError.
class RecordingReader {
 public:
  /// `name` stands for the file in messages.
  RecordingReader(std::istream& in, std::string name);

  const Setup& setup() const { return setup_; }
  /// For the keys that the round does not depend on, such as a title.
  const JsonValue& header() const { return header_; }

  /// Reads a step, and plays the game up to and through it. Nothing at the end of the file.
  /// `prepare` is given the step first. It may mend it, and may run the game up to its tick.
  std::optional<Step> play_next(Game& game, const std::function<void(Step&)>& prepare = {});
  /// The line of the latest step.
  int line() const { return line_; }
  /// 0 once the last step has turned out to be cut short.
  std::size_t bytes_read() const { return source_ ? source_->bytes_taken() : 0; }
  /// Set once the last step has turned out to be cut short.
  const std::optional<std::string>& warning() const { return warning_; }
  /// What the latest step says of how the round ended.
  const std::optional<RoundResult>& result() const { return result_; }

 private:
  std::optional<JsonValue> next_value();

  std::string name_;
  std::optional<TextSource> source_;
  JsonValue header_;
  Setup setup_;
  RecordedRules recorded_;
  int tick_ = 0;
  int line_ = 0;
  std::optional<std::string> warning_;
  std::optional<RoundResult> result_;
};

}  // namespace interlace
