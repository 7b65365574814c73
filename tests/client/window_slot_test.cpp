#include "client/desktop/net/window_slot.hpp"

#include <set>

#include "client/desktop/desktop_machine.hpp"
#include "client/model/match.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/server_process.hpp"

namespace interlace::test {
namespace {

Stay stay_of(const std::string& player, const std::string& server = "192.0.2.7:27464") {
  return {server, {player}};
}

/// The id of a window that is killed during its stay.
std::string crash(const TempDir& folder, const Stay& stay, const std::string& token) {
  WindowSlot slot{folder.path(), stay};
  slot.keep(token);
  return slot.id();
}

/// A guest's window, without its screens.
struct GuestWindow {
  GuestWindow(const TempDir& config, const ServerProcess& server)
      : machine({}, config.path()),
        match(machine.join(parse_address(server.address()), hello_for({{}})), {LocalPlayer{}}) {
    REQUIRE(eventually([&] {
      match.update(now += 1min);
      return match.arrived() || match.trouble();
    }));
    REQUIRE(match.arrived());
  }

  DesktopMachine machine;
  Match match;
  Time now;
};

}  // namespace

TEST_CASE("a window's slot of format 1 opens whole, and is written back the same") {
  const TempDir folder;
  const std::string sample = read_file(INTERLACE_SOURCE_DIR "/tests/migrations/samples/window-1.json");
  const auto file = folder.write("1.json", sample);
  const WindowSlot slot{folder.path(), stay_of("Ana")};
  CHECK(slot.id() == "5f0c9a1be2d477315f0c9a1be2d47731");
  CHECK(slot.token() == "290a60ec4e0ec62b7fb3bfbe5600f558");
  CHECK(read_file(file) == sample);
}

TEST_CASE("the id outlasts a stay for the same command alone, the device for all, and the token for none") {
  const TempDir folder;
  Hello first;
  {
    WindowSlot slot{folder.path(), stay_of("Ana")};
    slot.keep("token");
    slot.end_stay({"Ana"});
    first = slot.introduced({});
  }
  const Hello other = WindowSlot{folder.path(), stay_of("Bo")}.introduced({});
  CHECK(other.id != first.id);
  CHECK(other.device == first.device);
  CHECK(other.device->size() == 32);

  const Hello again = WindowSlot{folder.path(), stay_of("Ana")}.introduced({});
  CHECK(again.id == first.id);
  CHECK(!again.resume);
}

TEST_CASE("two windows that were opened alike do not swap when they come back in the other order") {
  const TempDir folder;
  std::string ana;
  std::string bo;
  {
    WindowSlot first{folder.path(), stay_of("")};
    WindowSlot second{folder.path(), stay_of("")};
    first.end_stay({"Ana"});
    second.end_stay({"Bo"});
    ana = first.id();
    bo = second.id();
  }
  const WindowSlot bo_again{folder.path(), stay_of(""), {"Bo"}};
  CHECK(bo_again.id() == bo);
  CHECK(WindowSlot{folder.path(), stay_of(""), {"Bo"}}.id() == ana);
}

TEST_CASE("after a crash each command finds its own slot, and a newcomer takes neither") {
  const TempDir folder;
  const std::string ana = crash(folder, stay_of("Ana"), "hers");
  const std::string bo = crash(folder, stay_of("Bo"), "his");
  const WindowSlot cy{folder.path(), stay_of("Cy")};
  CHECK(std::set{ana, bo, cy.id()}.size() == 3);
  const WindowSlot bo_again{folder.path(), stay_of("Bo")};
  CHECK(bo_again.id() == bo);
  CHECK(bo_again.token() == "his");
  const WindowSlot ana_elsewhere{folder.path(), stay_of("Ana", "den:27464")};
  CHECK(ana_elsewhere.id() == ana);
  CHECK(!ana_elsewhere.token());
}

TEST_CASE("a later version's slot is left whole, a broken one is used afresh, and none at all will do") {
  const TempDir folder;
  const auto later = folder.write("1.json", R"({"format": 2, "key": "new"})");
  const auto broken = folder.write("2.json", R"({"format": 1, "i)");
  const auto device = folder.write("device.json", R"({"format": 2})");
  const WindowSlot slot{folder.path(), stay_of("Ana")};
  CHECK(read_file(device) == R"({"format": 2})");
  CHECK(read_file(later) == R"({"format": 2, "key": "new"})");
  CHECK(read_file(broken).find(slot.id()) != std::string::npos);
  CHECK(WindowSlot{later, stay_of("Ana")}.id().size() == 32);
}

TEST_CASE("two windows on one machine are two players, even with a token that has expired") {
  const ServerProcess server;
  const TempDir config;
  WindowSlot{config / "windows", stay_of("", server.address())}.keep("expired");
  const GuestWindow first{config, server};
  const GuestWindow second{config, server};
  CHECK(second.match.view().seats.size() == 2);
  CHECK(first.match.lineup().seats() != second.match.lineup().seats());
}

TEST_CASE("a guest of a server that is bound to loopback is shown no other address") {
  const ServerProcess server{GENERATE(Words{}, Words{"--no-web"})};
  const TempDir config;
  GuestWindow guest{config, server};
  guest.match.say("By now the server has said where it listens.");
  REQUIRE(eventually([&] {
    guest.match.update(guest.now += 1min);
    return !guest.match.chat().empty();
  }));
  CHECK(guest.match.join_addresses() == std::vector{parse_address(server.address())});
}

}  // namespace interlace::test
