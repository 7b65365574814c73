#include <csignal>

#include "tests/support/catch.hpp"
#include "tests/support/eventually.hpp"
#include "tests/support/server_process.hpp"
#include "tests/support/tcp_client.hpp"
#include "tests/support/temp_dir.hpp"

namespace interlace::test {

TEST_CASE("a cup survives a killed server") {
  const TempDir data;
  const Words options{"--cup", "3", "--cup-mix", "--data-dir", data.path().string()};
  const Hello hello{.players = {"Ana", "Bo"}, .features = all_features(), .id = "sofa"};
  const auto file = data.path() / "cups/hosted-1.json";
  Cup before;
  {
    ServerProcess server{options};
    TcpClient sofa{server.port()};
    sofa.join(hello);
    sofa.send(Start{});
    sofa.send(End{});
    before = *sofa.sync().cup;
    REQUIRE(before.played == 1);
    REQUIRE(eventually(
        [&] { return exists(file) && read_file(file).find(R"("played":1)") != std::string::npos; }));
    server.signal(SIGKILL);
  }
  const ServerProcess server{options};
  TcpClient sofa{server.port()};
  sofa.join(hello);
  CHECK(*sofa.view().cup == before);
  CHECK(sofa.view().rules == rules_of(Preset::tug));
}

}  // namespace interlace::test
