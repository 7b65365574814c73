#include "server/store/round_recorder.hpp"
#include "tests/store/rounds.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {

TEST_CASE("a round that goes on and on cannot fill the disk, unless there is no limit") {
  const TempDir data;
  const int limit_mb = GENERATE(0, 1);
  {
    Archive archive{{data.path(), limit_mb, 1}, [](const Error&) {}};
    RoundRecorder recorder{archive, [](int, const HighScores&) {}};
    recorder.record(ana_alone());
    for (int tick = 0; tick < 1000; ++tick) {
      for (int i = 0; i < 40; ++i) recorder.record(Step{tick, Act{0, Action::left}});
      recorder.record(Step{tick + 1, Wait{}});
    }
    recorder.record(RoundEnded{});
  }
  const std::string text = read_file(files_in(data / "replays").at(0));
  CHECK((text.size() > 1'010'000) == (limit_mb == 0));
  CHECK(text.size() > 990'000);
  CHECK(text.ends_with("}\n"));
}

}  // namespace interlace::test
