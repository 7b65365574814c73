#pragma once

#include <cstdint>

#include "tests/support/process.hpp"

namespace interlace::test {

/// The real interlace-server, ready on a free port of 127.0.0.1, with no countdown and a data folder of its
/// own. Options and variables override all of these.
class ServerProcess : public Process {
 public:
  /// `wrapper` goes before the program, as in {"prlimit", "--nofile=20"}.
  explicit ServerProcess(const Words& options = {}, const Variables& variables = {},
                         const Words& wrapper = {});

  std::uint16_t port() const { return port_; }
  /// As `join` and `status` take it.
  std::string address() const { return "127.0.0.1:" + std::to_string(port_); }
  std::filesystem::path data_folder() const { return home() / ".local/share/interlace"; }

 private:
  std::uint16_t port_ = 0;
};

}  // namespace interlace::test
