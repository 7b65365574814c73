#include "server/room/people/names.hpp"

#include <array>
#include <string>
#include <utility>

#include "common/base/text.hpp"

namespace interlace {
namespace {

/// No pair is a taunt, or longer than a name may be with a number after it.
std::string made_up_name(std::uint64_t bits) {
  constexpr std::array traits{"Amber",  "Bold",   "Brave", "Brisk", "Calm",   "Coral", "Daring",
                              "Eager",  "Fleet",  "Glad",  "Jade",  "Jolly",  "Keen",  "Kind",
                              "Lucky",  "Merry",  "Misty", "Noble", "Nimble", "Proud", "Quick",
                              "Silver", "Steady", "Sunny", "Swift", "Tidal",  "True",  "Wise"};
  constexpr std::array things{"Anchor", "Beacon", "Comet",  "Crane",  "Falcon", "Ferry", "Gull",
                              "Heron",  "Kayak",  "Kite",   "Lagoon", "Marlin", "Mast",  "Orca",
                              "Osprey", "Otter",  "Pearl",  "Pilot",  "Puffin", "Reef",  "Robin",
                              "Rudder", "Sail",   "Salmon", "Seal",   "Swan",   "Tern",  "Wave"};
  return std::string{traits.at(bits % traits.size())} + ' ' + things.at(bits / traits.size() % things.size());
}

}  // namespace

void Names::ask(const Person& person, Player& player, std::string_view name) {
  if (is_trusted(person)) {
    give(person, player, name);
    return;
  }
  give(person, player, player.name.empty() ? made_up_name((*random_)()) : player.name);
  const std::string wish = clean_name(name);
  if (house_->crowd.names != Naming::approved || wish.empty() || wish == player.name) return;
  player.asked = wish;
  if (person.connection) output_->send(*person.connection, notice_for("name_waits"));
}

std::optional<Reason> Names::approve(const Approve& approval) {
  for (Person& person : people_->all()) {
    for (Player& player : person.players) {
      // The name is given too, so that nobody can slip another in while the host reads.
      if (player.line != approval.line || !player.seat || player.asked != approval.name) continue;
      player.asked.reset();
      if (approval.approved) give(person, player, approval.name);
      return std::nullopt;
    }
  }
  return Reason{"name_changed"};
}

void Names::follow_rule() {
  if (house_->crowd.names == Naming::approved) return;
  for (Person& person : people_->all()) {
    for (Player& player : person.players) {
      const auto wish = std::exchange(player.asked, std::nullopt);
      if (!is_trusted(person)) {
        give(person, player, made_up_name((*random_)()));
      } else if (wish) {
        give(person, player, *wish);
      }
    }
  }
}

bool Names::is_trusted(const Person& person) const {
  return house_->crowd.names == Naming::own || person.bot || person.is_owner || person.is_admin;
}

void Names::give(const Person& person, Player& player, std::string_view name) {
  if (player.seat) {
    tables_->of(person).seating.rename(*player.seat, name);
  } else {
    player.name = name;
    player.look = look_of(name);
  }
}

}  // namespace interlace
