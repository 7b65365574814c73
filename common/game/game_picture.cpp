#include "common/game/game_picture.hpp"

#include "common/game/catalogue.hpp"
#include "common/game/game.hpp"

namespace interlace {
namespace {

constexpr int picture_height = 8;

Position picture_position(const PictureScript& script, const ShapeSet& shapes) {
  Position position{Board{static_cast<int>(script.floor.front().size()), picture_height}};
  Cell at{picture_height - static_cast<int>(script.floor.size()), 0};
  for (const std::string& row : script.floor) {
    for (at.col = 0; at.col < std::ssize(row); ++at.col) {
      if (row[at.col] != '.') position.board.set(at, tile_of(row[at.col] - 'A'));
    }
    ++at.row;
  }
  for (Seat seat = 0; seat < std::ssize(script.pieces); ++seat) {
    const PicturePiece& piece = script.pieces[seat];
    position.pieces[seat] = {shapes.find(piece.shape).value(), piece.row, piece.col, piece.rotation};
  }
  for (const PictureCrate& crate : script.crates) {
    position.crates.push_back({static_cast<int>(position.crates.size()),
                               crate_at(box_crate, {crate.row, crate.col}),
                               crate.dock == Columns{} ? std::nullopt : std::optional{crate.dock}});
  }
  return position;
}

Setup setup_of_picture(const GameEntry& entry) {
  Setup setup{.rules = entry.rules};
  // A beat is a tick.
  setup.rules.gravity_ticks = 3;
  setup.rules.lock_delay_ticks = 2;
  setup.rules.shove_ticks = 0;
  setup.rules.winch_ticks.reset();
  setup.rules.section_width.reset();
  for (Seat seat = 0; seat < std::ssize(entry.picture.pieces); ++seat) setup.players[seat] = "";
  setup.position = picture_position(entry.picture, entry.rules.pieces);
  return setup;
}

std::vector<PictureBeat> played_picture(const GameEntry& entry) {
  constexpr std::string_view signs = "<>vc!";
  constexpr std::array actions{Action::left, Action::right, Action::down, Action::cw, Action::drop};
  const PictureScript& script = entry.picture;
  Game game{setup_of_picture(entry)};
  std::vector<PictureBeat> beats(script.beats);
  for (int beat = 0; beat < script.beats; ++beat) {
    std::vector<Event>& events = beats[beat].events;
    for (Seat seat = 0; seat < std::ssize(script.pieces); ++seat) {
      const std::string& moves = script.pieces[seat].moves;
      if (beat >= std::ssize(moves) || moves[beat] == '.') continue;
      game.apply(seat, actions.at(signs.find(moves[beat])));
      events.insert(events.end(), game.events().begin(), game.events().end());
    }
    game.run_tick();
    events.insert(events.end(), game.events().begin(), game.events().end());
    beats[beat].view = game.view();
  }
  return beats;
}

}  // namespace

const std::vector<PictureBeat>& picture_of(Preset preset) {
  static const auto pictures = [] {
    std::vector<std::vector<PictureBeat>> played;
    for (const GameEntry& entry : catalogue().games) played.push_back(played_picture(entry));
    return played;
  }();
  return pictures[static_cast<std::size_t>(preset)];
}

}  // namespace interlace
