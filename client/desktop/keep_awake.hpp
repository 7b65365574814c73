#pragma once

#include <memory>

#include "common/base/time.hpp"

namespace interlace {

/// For as long as it lives, the screen neither blanks nor locks for want of input, and the machine stays up.
class KeepAwake {
 public:
  KeepAwake();
  KeepAwake(const KeepAwake&) = delete;
  KeepAwake& operator=(const KeepAwake&) = delete;
  ~KeepAwake();

  /// To be called at each turn of the window's loop. It never waits.
  void renew(Time now);

 private:
  struct Requests;
  std::unique_ptr<Requests> requests_;
};

}  // namespace interlace
