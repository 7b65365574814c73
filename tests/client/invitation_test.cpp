#include "common/base/qr_code.hpp"
#include "tests/client/rig.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {
namespace {

/// The pixels a module with which the frame holds exactly this text's code, or 0 if it does not.
int module_size(Rig& rig, const std::string& text) {
  const QrCode code = qr_code_of(text).value();
  const auto vertices = rig.frame().triangles();
  const auto quad = [&](std::size_t first) {
    return std::pair{vertices[first].at, vertices[first + 5].at - vertices[first].at};
  };
  for (std::size_t first = 0; first < vertices.size(); first += 6) {
    const auto [corner, size] = quad(first);
    if (vertices[first].color != palette::white || size.x != size.y || size.x < real(code.size)) continue;
    const float module = size.x / real(code.size);
    std::vector<bool> drawn(code.modules.size());
    for (std::size_t next = first + 6; next < vertices.size() && vertices[next].color == palette::black;
         next += 6) {
      const auto [at, side] = quad(next);
      if (side != Vec{module, module}) return 0;
      const Vec place = (at - corner + side * 0.5F) * (1 / module);
      drawn.at(static_cast<int>(place.y) * code.size + static_cast<int>(place.x)) = true;
    }
    if (drawn == code.modules) return static_cast<int>(module);
  }
  return 0;
}

void join_two_networks(Rig& rig, Phase phase, int local_players) {
  rig.script.addresses = {{"192.168.1.20"}, {"10.0.0.5"}};
  rig.script.urls = {"http://192.168.1.20:27464/", "http://10.0.0.5:27464/"};
  rig.join(crowd_in(phase, 2), std::vector<LocalPlayer>(local_players), std::vector<Seat>(local_players));
}

}  // namespace

TEST_CASE("the lobby shows the page's URL and its code, for each network in turn") {
  Rig rig;
  join_two_networks(rig, Phase::lobby, 1);
  CHECK(rig.shows(rig.script.urls[0]));
  CHECK(module_size(rig, rig.script.urls[0]) == 6);
  rig.click("Network 1 of 2");
  CHECK(rig.shows(rig.script.urls[1]));
  CHECK(module_size(rig, rig.script.urls[1]) == 6);
  rig.click("Enlarge");
  CHECK(rig.shows("Or join 10.0.0.5 in Interlace."));
  CHECK(module_size(rig, rig.script.urls[1]) >= 12);
}

TEST_CASE("a projector shows the code in every phase, in whole pixels at any size") {
  const auto [phase, least] =
      GENERATE(table<Phase, int>({{Phase::lobby, 11}, {Phase::playing, 6}, {Phase::over, 4}}));
  const auto [wide, high] = GENERATE(table<int, int>({{1280, 720}, {1366, 768}, {1920, 1080}}));
  Rig rig;
  rig.app().resize(wide, high);
  join_two_networks(rig, phase, 0);
  CHECK(rig.shows("192.168.1.20:27464"));
  CHECK(module_size(rig, rig.script.urls[0]) >= least);
}

TEST_CASE("the code follows a laptop that joins another network, unless a public URL was given") {
  Rig rig;
  const bool is_public = GENERATE(false, true);
  rig.script.urls = {is_public ? "https://club.example/play/" : "http://192.0.2.7:27464/"};
  rig.join(crowd_in(Phase::lobby, 2), keyboard_players(1, {}), {0});
  rig.script.addresses = {{"10.0.0.5"}};
  rig.wait(3s);
  CHECK(module_size(rig, is_public ? "https://club.example/play/" : "http://10.0.0.5:27464/") >= 4);
}

TEST_CASE("with no page the lobby shows the address") {
  Rig rig;
  rig.join(crowd_in(Phase::lobby, 2), keyboard_players(1, {}), {0});
  CHECK(rig.shows("\n192.0.2.7\n"));
  CHECK(!rig.shows("Scan"));
}

}  // namespace interlace::test
