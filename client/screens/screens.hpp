#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "client/screens/screen.hpp"
#include "client/settings/controls.hpp"
#include "proto/wire/address.hpp"

// Every screen, by the function that makes it. The classes stay in their own files.

namespace interlace {

class Link;
class Match;

struct Hosting;
struct LocalPlayer;
struct Puzzle;

using ScreenPtr = std::unique_ptr<Screen>;
/// Who is playing with each layout.
using LayoutOwners = std::map<Layout, std::string>;

/// A server, and how to introduce this window to it.
struct Destination {
  Address address;
  bool spectate = false;
  std::string password;
  std::string admin_password;
  std::string room;  // a code, `new_room`, or empty for the main one
};

ScreenPtr title_screen(App& app);
ScreenPtr message_screen(App& app, std::string headline, std::string text);
/// Calls `proceed` if the person agrees.
ScreenPtr question_screen(App& app, std::string headline, std::string text, std::string yes,
                          std::function<void()> proceed);

/// A question that comes up by itself, while people may still be hammering the game's keys. They answer
/// nothing.
ScreenPtr interruption_screen(App& app, std::string headline, std::string text, std::string yes = {},
                              std::function<void()> proceed = {});
ScreenPtr host_screen(App& app);
ScreenPtr join_screen(App& app);
/// A new room, one by its code, or one that is listed.
ScreenPtr rooms_screen(App& app, Destination server);
ScreenPtr password_screen(App& app, Destination destination, std::string complaint = {});
/// `destination` is where the link leads, unless that is a room of this window's own.
ScreenPtr match_screen(App& app, std::unique_ptr<Link> link, const std::vector<LocalPlayer>& players,
                       std::optional<Destination> destination);
/// Without rules, under those of the command line or the last game.
ScreenPtr local_match(App& app, const std::optional<Rules>& rules = std::nullopt);
/// Throws std::runtime_error if it cannot listen.
ScreenPtr hosted_match(App& app, const Hosting& hosting, bool spectate = false);
ScreenPtr joined_match(App& app, const Destination& destination);

ScreenPtr settings_screen(App& app, LayoutOwners owners = {});
ScreenPtr controls_screen(App& app, LayoutOwners owners);
ScreenPtr key_test_screen(App& app);
/// Asks for each button of a gamepad of this model.
ScreenPtr teach_pad_screen(App& app, std::string model);

/// Every demo, beginning with this one.
ScreenPtr demos_screen(App& app, std::string_view first = {});

ScreenPtr replays_screen(App& app);
/// A message if the file is missing or broken.
ScreenPtr replay_screen(App& app, const std::filesystem::path& file);
ScreenPtr replay_screen(App& app, const std::shared_ptr<const std::string>& text);
ScreenPtr scores_screen(App& app);

/// Without a match, the choice opens a lobby of its own.
ScreenPtr stages_screen(App& app, Match* match = nullptr);
/// The stages that people have made, and those that are offered.
ScreenPtr shelf_screen(App& app, Match& match);
/// In a browser: that of the room, if there is one and it has a page.
void open_workshop(App& app, const Match* match = nullptr);
ScreenPtr puzzles_screen(App& app);
/// When one is solved, the rest of the series follows.
ScreenPtr puzzle_screen(App& app, std::span<const Puzzle> series, int people);
/// A message if the file is missing or broken.
ScreenPtr puzzle_screen(App& app, const std::filesystem::path& file, int people);

}  // namespace interlace
