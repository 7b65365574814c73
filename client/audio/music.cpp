#include "client/audio/music.hpp"

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>

#include "common/base/range.hpp"
#include "common/content/content.hpp"
#include "proto/json/json_parse.hpp"

namespace interlace::audio {
namespace {

constexpr int octave = 12;

/// Takes what comes before the separator, and that too, from the text.
std::string_view cut(std::string_view& text, char separator) {
  const std::string_view first = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), first.size() + 1));
  return first;
}

int count_in(std::string_view digits) {
  const auto count = parse_decimal(digits, {0, INT32_MAX});
  if (!count) throw BadValue{in_quotes(digits) + " is not a number"};
  return static_cast<int>(*count);
}

/// A name such as "F#4", or a place in the chord with a ' for each octave up.
int pitch_of(std::string_view name, std::span<const int> chord) {
  if (name.ends_with('\'')) return octave + pitch_of(name.substr(0, name.size() - 1), chord);
  const std::size_t letter = std::string_view{"C D EF G A B"}.find(name.substr(0, 1));
  if (letter == std::string_view::npos || name.empty()) {
    const auto place = static_cast<std::size_t>(count_in(name));
    if (place >= chord.size()) throw BadValue{"the chord has no note " + in_quotes(name)};
    return chord[place];
  }
  const int sharp = name.substr(1).starts_with('#') ? 1 : 0;
  return static_cast<int>(letter) + sharp + octave * (1 + count_in(name.substr(1 + sharp)));
}

float number_in(const JsonValue& json) {
  return json.is<double>() ? static_cast<float>(std::get<double>(json.content))
                           : static_cast<float>(json.integer({-1000, 1000}));
}

void read_if_given(const JsonValue& json, std::string_view key, float& value) {
  if (const JsonValue* given = json.find(key)) value = number_in(*given);
}

Instrument instrument_in(const JsonValue& file, std::string_view name) {
  const JsonValue& json = file.at("instruments").at(name);
  Instrument it;
  for (const auto& [key, value] : {std::pair{"level", &it.level},
                                   {"ratio", &it.ratio},
                                   {"bright", &it.bright},
                                   {"dull", &it.dull},
                                   {"bend", &it.bend},
                                   {"settle", &it.settle},
                                   {"attack", &it.attack},
                                   {"decay", &it.decay},
                                   {"release", &it.release},
                                   {"noise", &it.noise}})
    read_if_given(json, key, *value);
  return it;
}

std::vector<Phrase> read_phrases(const JsonValue& file) {
  std::vector<Phrase> phrases;
  for (const std::string_view name : keywords(Sound{})) {
    const std::span items = file.at("effects").at(name).items({2, 9});
    Phrase& phrase = phrases.emplace_back(Phrase{number_in(items.front())});
    for (const JsonValue& item : items.subspan(1)) {
      std::string_view line = item.text();
      const Note like{instrument_in(file, cut(line, ' '))};
      phrase.steps = std::max(phrase.steps, read_notes(line, like, {}, phrase.notes));
    }
  }
  return phrases;
}

void read_bar(const JsonValue& line, const Note& like, std::span<const int> chord, std::vector<Note>& notes) {
  if (read_notes(line.text(), like, chord, notes) != steps_per_bar) line.expected("16 steps long");
}

void read_part(const JsonValue& file, const JsonValue& part, std::span<Bar> bars) {
  Note like{instrument_in(file, part.at("instrument").text())};
  read_if_given(part, "pan", like.pan);
  read_if_given(part, "from", like.from);
  read_if_given(part, "until", like.until);
  const auto& lines = part.at("bars").items({1, std::ssize(bars)});
  for (std::size_t index = 0; index < bars.size(); ++index)
    read_bar(lines[index % lines.size()], like, bars[index].chord, bars[index].backing);
}

std::vector<Bar> read_passage(const JsonValue& file, const JsonValue& passage) {
  const JsonValue& tune = file.at("tunes").at(passage.at("tune").text());
  std::string_view chords = tune.at("chords").text();
  std::vector<Bar> bars;
  for (const JsonValue& line : tune.at("bars").items()) {
    Bar& bar = bars.emplace_back();
    for (std::string_view names = file.at("chords").at(cut(chords, ' ')).text(); !names.empty();)
      bar.chord.push_back(pitch_of(cut(names, ' '), {}));
    if (const JsonValue* lead = passage.find("lead"))
      read_bar(line, {instrument_in(file, lead->text())}, bar.chord, bar.melody);
  }
  for (const JsonValue& part : file.at("bands").at(passage.at("band").text()).items())
    read_part(file, file.at("parts").at(part.text()), bars);
  return bars;
}

Theme read_theme(const JsonValue& file, std::string_view name) {
  const JsonValue& json = file.at("themes").at(name);
  const auto& tempo = json.at("tempo").items({2, 2});
  Theme theme{number_in(tempo.front()), number_in(tempo.back())};
  for (const JsonValue& passage : json.at("passages").items()) {
    for (Bar& bar : read_passage(file, passage)) theme.bars.push_back(std::move(bar));
  }
  return theme;
}

}  // namespace

int read_notes(std::string_view line, const Note& like, std::span<const int> chord,
               std::vector<Note>& notes) {
  Note note = like;
  for (; !line.empty(); note.step += note.steps) {
    std::string_view word = cut(line, ' ');
    std::string_view names = cut(word, ':');
    note.steps = word.empty() ? 1 : count_in(word);
    while (!names.empty() && names != ".") {
      note.pitch = pitch_of(cut(names, '+'), chord);
      notes.push_back(note);
    }
  }
  return note.step;
}

const Phrase& phrase_of(Sound sound) {
  static const std::vector<Phrase> phrases = read_phrases(parse_line(content_text("sound/effects.json")));
  return phrases[static_cast<int>(sound)];
}

const Theme& theme_of(Music music) {
  static const auto themes = [] {
    const JsonValue file = parse_line(content_text("sound/music.json"));
    return std::pair{read_theme(file, "calm"), read_theme(file, "round")};
  }();
  return music == Music::calm ? themes.first : themes.second;
}

}  // namespace interlace::audio
