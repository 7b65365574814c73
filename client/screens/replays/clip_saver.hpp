#pragma once

#include <atomic>
#include <filesystem>
#include <memory>
#include <string>

#include "client/languages/translator.hpp"
#include "client/model/machine.hpp"
#include "client/screens/replays/clip_order.hpp"

namespace interlace {

/// Saves one clip in the background. Destroying it before then gives the clip up.
class ClipSaver {
 public:
  ClipSaver(Machine& machine, ClipOrder order);
  ClipSaver(const ClipSaver&) = delete;
  ClipSaver& operator=(const ClipSaver&) = delete;
  ~ClipSaver() { wanted_ = false; }

  int percent() const { return percent_; }
  bool done() const { return job_->done(); }
  /// Once it is done: where the clip went, or why it did not.
  std::string outcome(const Translator& tr) const;

 private:
  void save(Machine& machine);

  ClipOrder order_;
  std::atomic<bool> wanted_ = true;
  std::atomic<int> percent_ = 0;
  std::filesystem::path path_;
  std::string problem_;
  std::unique_ptr<Job> job_;  // last, so that it ends before what it uses
};

}  // namespace interlace
