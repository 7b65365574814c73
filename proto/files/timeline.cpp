#include "proto/files/timeline.hpp"

#include <algorithm>

#include "proto/files/recording.hpp"
#include "proto/json/json_file.hpp"

namespace interlace {
namespace {

constexpr std::size_t most_checkpoints = 1000;

/// Passes on how far the reading has come. One step may stand for a day of ticks, so both count as work.
class Meter {
 public:
  Meter(std::streambuf& file, const RecordingReader& reader, const Timeline::Progress& progress)
      : reader_(&reader), progress_(&progress) {
    // A pipe has no position, and then no size either.
    const std::streamoff here = file.pubseekoff(0, std::ios::cur, std::ios::in);
    if (here < 0) return;
    size_ = file.pubseekoff(0, std::ios::end, std::ios::in);
    file.pubseekpos(here, std::ios::in);
  }

  /// `goal` is the tick of the last step that has been read.
  void count_work(int tick, int goal) {
    constexpr int work_between_reports = 16;
    if (!*progress_ || work_++ % work_between_reports != 0) return;
    const auto read = static_cast<std::int64_t>(reader_->bytes_read());
    if (size_ > 0) share_ = std::max(share_, ratio(read, size_) * ratio(tick + 1, goal + 1));
    if (!(*progress_)(share_)) throw Timeline::Stopped{};
  }

 private:
  static float ratio(std::int64_t part, std::int64_t whole) {
    return std::min(static_cast<float>(part) / static_cast<float>(whole), 1.F);
  }

  const RecordingReader* reader_;
  const Timeline::Progress* progress_;
  std::streamoff size_ = 0;
  std::int64_t work_ = 0;
  float share_ = 0;
};

Setup with_clean_names(Setup setup) {
  for (auto& [seat, name] : setup.players) name = clean_name(name);
  return setup;
}

}  // namespace

Timeline::Timeline(const std::filesystem::path& path, const Progress& progress)
    : Timeline(open_to_read(path), path.string(), progress) {}

Timeline::Timeline(std::istream& in, const std::string& name, const Progress& progress)
    : Timeline(RecordingReader{in, name}, in, progress) {}

Timeline::Timeline(RecordingReader&& reader, std::istream& in, const Progress& progress)
    : now_{Game{with_clean_names(reader.setup())}} {
  Meter meter{*in.rdbuf(), reader, progress};
  Game& game = now_.game;
  const std::function<void(Step&)> prepare = [&](Step& step) {
    if (auto* join = std::get_if<Join>(&step.deed)) join->name = clean_name(join->name);
    while (game.tick() < step.tick && !game.over()) {
      // A second at a time, in which the game can skip the ticks when nothing happens.
      game.run_until(std::min(step.tick, (game.tick() / ticks_per_second + 1) * ticks_per_second));
      if (game.tick() % spacing_ == 0) keep_checkpoint(tape_.size());
      meter.count_work(game.tick(), step.tick);
    }
  };
  keep_checkpoint(0);
  while (const auto step = reader.play_next(game, prepare)) {
    if (step->tick <= game.tick()) tape_.add(*step);
    meter.count_work(game.tick(), game.tick());
  }
  warning_ = reader.warning();
  length_ = game.tick();
  now_ = checkpoints_.front();
  seek(0);
}

Timeline::Timeline(const Setup& setup, Tape tape, int length) : tape_(std::move(tape)), now_{Game{setup}} {
  keep_checkpoint(0);
  while (tick() < length && !now_.game.over()) {
    play_until(std::min(length, (tick() / spacing_ + 1) * spacing_), nullptr);
    if (tick() % spacing_ == 0) keep_checkpoint(now_.steps_taken);
  }
  length_ = tick();
  now_ = checkpoints_.front();
  seek(0);
}

void Timeline::seek_before(int tick) {
  if (tick > 0) {
    seek(tick - 1);
  } else {
    now_ = checkpoints_.front();
  }
}

void Timeline::seek(int tick) {
  tick = std::clamp(tick, 0, length_);
  const Checkpoint& checkpoint = checkpoints_[tick / spacing_];
  if (tick < this->tick() || checkpoint.game.tick() > this->tick()) now_ = checkpoint;
  play_until(tick, nullptr);
}

std::vector<Event> Timeline::advance(int ticks) {
  std::vector<Event> events;
  play_until(tick() + std::clamp(ticks, 0, length_ - tick()), &events);
  return events;
}

void Timeline::keep_checkpoint(std::size_t steps_taken) {
  checkpoints_.push_back({now_.game, steps_taken});
  if (checkpoints_.size() <= most_checkpoints) return;
  for (std::size_t i = 2; i < checkpoints_.size(); i += 2) checkpoints_[i / 2] = std::move(checkpoints_[i]);
  checkpoints_.erase(checkpoints_.begin() + most_checkpoints / 2 + 1, checkpoints_.end());
  spacing_ *= 2;
}

void Timeline::play_until(int tick, std::vector<Event>* events) {
  Game& game = now_.game;
  while (true) {
    if (now_.steps_taken < tape_.size() && tape_.tick_of(now_.steps_taken) == game.tick()) {
      game.apply(tape_.deed_of(now_.steps_taken++));
    } else if (game.tick() < tick && !game.over()) {
      game.run_tick();
    } else {
      return;
    }
    if (events != nullptr) events->insert(events->end(), game.events().begin(), game.events().end());
  }
}

}  // namespace interlace
