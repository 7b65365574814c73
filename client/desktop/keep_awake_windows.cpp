#include <windows.h>

#include <string>

#include "client/desktop/keep_awake.hpp"

namespace interlace {

/// Closing the handle ends them.
struct KeepAwake::Requests {
  std::unique_ptr<void, decltype(&CloseHandle)> handle{nullptr, CloseHandle};
};

KeepAwake::KeepAwake() : requests_(std::make_unique<Requests>()) {
  std::wstring words = L"A game is on the screen";
  REASON_CONTEXT reason{.Version = POWER_REQUEST_CONTEXT_VERSION,
                        .Flags = POWER_REQUEST_CONTEXT_SIMPLE_STRING,
                        .Reason = {.SimpleReasonString = words.data()}};
  HANDLE handle = PowerCreateRequest(&reason);
  if (handle == INVALID_HANDLE_VALUE) return;
  requests_->handle.reset(handle);
  // The first also holds off the screen saver and the lock.
  PowerSetRequest(handle, PowerRequestDisplayRequired);
  PowerSetRequest(handle, PowerRequestSystemRequired);
}

KeepAwake::~KeepAwake() = default;

void KeepAwake::renew(Time /*now*/) {}

}  // namespace interlace
