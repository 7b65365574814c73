#pragma once

#include <sstream>

#include "proto/files/recording.hpp"
#include "proto/json/json_file.hpp"

namespace interlace::test {

struct Playback {
  View view;
  std::optional<std::string> warning;
};

/// Plays these bytes as a recording named "r.jsonl".
inline Playback play_back(const std::string& bytes) {
  std::istringstream in{bytes};
  RecordingReader reader{in, "r.jsonl"};
  Game game{reader.setup()};
  while (reader.play_next(game)) {
  }
  return {game.view(), reader.warning()};
}

inline std::string refusal_of(const std::string& bytes) {
  try {
    play_back(bytes);
    return "it was accepted";
  } catch (const FileError& error) {
    return error.what();
  }
}

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

}  // namespace interlace::test
