#include "tests/support/server_process.hpp"

namespace interlace::test {
namespace {

Words server_command(Words wrapper, const Words& options) {
  wrapper.emplace_back(server_program);
  wrapper.insert(wrapper.end(), options.begin(), options.end());
  return wrapper;
}

Variables server_variables(Variables variables) {
  variables.insert({{"INTERLACE_BIND", "127.0.0.1"}, {"INTERLACE_PORT", "0"}, {"INTERLACE_COUNTDOWN", "0"}});
  return variables;
}

}  // namespace

ServerProcess::ServerProcess(const Words& options, const Variables& variables, const Words& wrapper)
    : Process(server_command(wrapper, options), server_variables(variables)) {
  const std::string line = await_out("listening on ");
  port_ = static_cast<std::uint16_t>(std::stoi(line.substr(line.rfind(':') + 1)));
}

}  // namespace interlace::test
