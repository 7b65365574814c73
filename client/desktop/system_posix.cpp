#include <fcntl.h>
#include <unistd.h>

#include "client/desktop/system.hpp"

namespace interlace::platform {

void without_stderr(const std::function<void()>& work) {
  const int saved = dup(STDERR_FILENO);
  const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
  const bool shut = saved >= 0 && nowhere >= 0 && dup2(nowhere, STDERR_FILENO) >= 0;
  work();
  if (shut) dup2(saved, STDERR_FILENO);
  for (const int descriptor : {saved, nowhere}) {
    if (descriptor >= 0) close(descriptor);
  }
}

}  // namespace interlace::platform
