#include "client/screens/replays/clip_saver.hpp"

#include "common/base/text.hpp"

namespace interlace {

ClipSaver::ClipSaver(Machine& machine, ClipOrder order)
    : order_(std::move(order)), job_(machine.start([this, &machine] { save(machine); })) {}

std::string ClipSaver::outcome(const Translator& tr) const {
  return path_.empty() ? tr("The clip could not be saved: {}", printable(problem_))
                       : tr("The clip is saved as {}", printable(path_.string()));
}

void ClipSaver::save(Machine& machine) {
  order_.progress = [this](float share) {
    percent_ = static_cast<int>(share * 100);
    return wanted_.load();
  };
  try {
    path_ = machine.save_clip(order_);
  } catch (const std::exception& error) {
    problem_ = error.what();
  }
}

}  // namespace interlace
