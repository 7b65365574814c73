#include "proto/files/timeline.hpp"

#include <algorithm>

#include "proto/files/recording.hpp"
#include "proto/json/json_file.hpp"

namespace interlace {
namespace {

constexpr int least_spacing = 10 * ticks_per_second;
constexpr int most_checkpoints = 1000;

Setup with_clean_names(Setup setup) {
  for (auto& [seat, name] : setup.players) name = clean_name(name);
  return setup;
}

}  // namespace

Timeline::Timeline(const std::filesystem::path& path) : Timeline(open_to_read(path), path.string()) {}

Timeline::Timeline(std::istream& in, const std::string& name) : Timeline(RecordingReader{in, name}) {}

Timeline::Timeline(RecordingReader&& reader) : now_{Game{with_clean_names(reader.setup())}} {
  Game trial = now_.game;
  while (const auto step = reader.play_next(trial)) {
    if (step->tick <= trial.tick()) keep(*step);
  }
  warning_ = reader.warning();
  length_ = trial.tick();
  spacing_ = std::max(least_spacing, length_ / most_checkpoints);
  for (int tick = 0; tick <= length_; tick += spacing_) {
    play_until(tick, nullptr);
    checkpoints_.push_back(now_);
  }
  seek(0);
}

void Timeline::seek(int tick) {
  tick = std::clamp(tick, 0, length_);
  const Moment& checkpoint = checkpoints_[tick / spacing_];
  if (tick < this->tick() || checkpoint.game.tick() > this->tick()) now_ = checkpoint;
  play_until(tick, nullptr);
}

std::vector<Event> Timeline::advance(int ticks) {
  std::vector<Event> events;
  play_until(tick() + std::clamp(ticks, 0, length_ - tick()), &events);
  return events;
}

void Timeline::keep(const Step& step) {
  if (const auto* act = std::get_if<Act>(&step.deed)) {
    steps_.push_back({step.tick, static_cast<std::uint8_t>(act->seat), act->action});
  } else if (!std::holds_alternative<Wait>(step.deed)) {
    steps_.push_back({step.tick, 0, std::nullopt});
    if (auto* join = std::get_if<Join>(&rare_deeds_.emplace_back(step.deed)))
      join->name = clean_name(join->name);
  }
}

void Timeline::play_until(int tick, std::vector<Event>* events) {
  Game& game = now_.game;
  while (true) {
    if (now_.steps_taken < steps_.size() && steps_[now_.steps_taken].tick == game.tick()) {
      const PackedStep step = steps_[now_.steps_taken++];
      step.action ? game.apply(step.seat, *step.action) : game.apply(rare_deeds_[now_.rare_deeds_taken++]);
    } else if (game.tick() < tick && !game.over()) {
      game.run_tick();
    } else {
      return;
    }
    if (events != nullptr) events->insert(events->end(), game.events().begin(), game.events().end());
  }
}

}  // namespace interlace
