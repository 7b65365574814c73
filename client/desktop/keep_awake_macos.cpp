#include <IOKit/pwr_mgt/IOPMLib.h>

#include "client/desktop/keep_awake.hpp"

namespace interlace {

struct KeepAwake::Requests {
  IOPMAssertionID assertion = kIOPMNullAssertionID;
};

KeepAwake::KeepAwake() : requests_(std::make_unique<Requests>()) {
  IOPMAssertionCreateWithName(kIOPMAssertionTypePreventUserIdleDisplaySleep, kIOPMAssertionLevelOn,
                              CFSTR("A game is on the screen"), &requests_->assertion);
}

KeepAwake::~KeepAwake() {
  if (requests_->assertion != kIOPMNullAssertionID) IOPMAssertionRelease(requests_->assertion);
}

void KeepAwake::renew(Time /*now*/) {}

}  // namespace interlace
