#pragma once

#include <functional>
#include <optional>
#include <string>

// What the window needs from the operating system that SFML does not give.

namespace interlace::platform {

/// Why no window can be opened, if none can. SFML would abort.
std::optional<std::string> display_problem();
/// The language of messages, such as "zh_CN.UTF-8".
std::string locale_name();
/// Runs `work` with standard error shut, for libraries that complain there and cannot be told not to.
void without_stderr(const std::function<void()>& work);

}  // namespace interlace::platform
