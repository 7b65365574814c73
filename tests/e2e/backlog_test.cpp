#include "server/net/backlog.hpp"

#include "tests/support/catch.hpp"

namespace interlace::test {

TEST_CASE("a request that comes during a broadcast waits for little of it, and the rest follows") {
  asio::io_context io;
  Backlog backlog;
  int written = 0;
  int written_before_answer = 0;
  backlog.add([&] { asio::post(io, [&] { written_before_answer = written; }); }, io.get_executor());
  for (int socket = 0; socket < 63; ++socket) backlog.add([&] { ++written; }, io.get_executor());
  io.run();
  CHECK(written_before_answer == 3);
  CHECK(written == 63);
}

}  // namespace interlace::test
