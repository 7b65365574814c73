#include "proto/files/puzzle_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <sstream>

#include "common/content/content.hpp"
#include "common/puzzle/move_count.hpp"
#include "proto/files/recording.hpp"
#include "proto/files/translations_codec.hpp"
#include "proto/json/fields.hpp"
#include "proto/json/json_file.hpp"

namespace interlace {
namespace {

constexpr std::size_t max_solution_steps = 100'000;
constexpr Range goal_count{1, 10'000};

std::vector<Cell> read_cover(const JsonValue& json, const Board& board) {
  std::vector<Cell> cells;
  std::set<Cell> seen;
  for (const JsonValue& item : json.items({1, goal_count.max})) {
    const std::vector<JsonValue>& pair = item.items({2, 2});
    const Cell cell{pair[0].integer({0, board.height() - 1}), pair[1].integer({0, board.width() - 1})};
    if (seen.insert(cell).second) cells.push_back(cell);
  }
  return cells;
}

Goal read_goal(const JsonValue& json, const Board& board) {
  Goal goal;
  for (const JsonValue& part : json.members()) {
    if (part.key == "rows") {
      goal.rows = part.integer(goal_count);
    } else if (part.key == "cover") {
      goal.cover = read_cover(part, board);
    } else if (part.key == "deliveries") {
      goal.deliveries = part.integer(goal_count);
    } else if (part.key == "push") {
      goal.push = part.keyword<PushKind>();
      goal.pushes = std::max(goal.pushes, 1);
    } else if (part.key == "pushes") {
      goal.pushes = part.integer(goal_count);
    } else if (part.key == "pieces_each") {
      goal.pieces_each = part.integer(goal_count);
    } else {
      part.refuse("unknown key " + in_quotes(part.key) +
                  "; a goal has rows, cover, deliveries, push, pushes and pieces_each");
    }
  }
  const bool to_cover = std::ranges::any_of(goal.cover, [&](Cell cell) { return board.is_free(cell); });
  if (goal.rows == 0 && goal.pushes == 0 && goal.deliveries == 0 && !to_cover) {
    json.refuse("the goal needs rows to clear, an empty cell to cover, a crate to deliver or a push to make");
  }
  return goal;
}

SeatSet read_people(const JsonValue* json, SeatSet occupied) {
  if (json == nullptr) return occupied;
  SeatSet people;
  for (const JsonValue& item : json->items({1, max_seats})) {
    const Seat seat = item.integer(seat_range);
    if (!occupied.contains(seat)) item.refuse(fmt::format("\"people\" names seat {}, which is free", seat));
    people.insert(seat);
  }
  return people;
}

/// The name's leading number gives the order alone, so a puzzle can move without losing anyone's progress.
std::vector<Puzzle> read_embedded(std::string_view folder) {
  std::vector<Puzzle> puzzles;
  for (const EmbeddedFile& file : content_in(folder)) {
    std::istringstream in{std::string{file.bytes}};
    puzzles.push_back(read_puzzle(in, std::string{file.stem()}));
    puzzles.back().id = fmt::format("{}/{}", folder, file.stem().substr(file.stem().find('-') + 1));
  }
  return puzzles;
}

}  // namespace

Puzzle read_puzzle(std::istream& in, const std::string& name) {
  RecordingReader reader{in, name};
  Puzzle puzzle;
  puzzle.setup = reader.setup();
  for (auto& [seat, player] : puzzle.setup.players) player = clean_name(player);
  Game game{puzzle.setup};
  reading_file(name, [&] {
    const JsonValue& header = reader.header();
    if (header.find("goal") == nullptr) header.refuse(R"(this recording is no puzzle: it has no "goal")");
    puzzle.goal = read_goal(header.at("goal"), game.field().board());
    puzzle.title = read_translations(header.at("title"), max_title_length);
    if (const JsonValue* hint = header.find("hint")) puzzle.hint = read_translations(*hint, max_hint_length);
    puzzle.people = read_people(header.find("people"), game.seats());
  });
  // The round is played only to tell a step for a free seat from one after its end, which may name any.
  MoveCount moves;
  const auto approach = [&](const Step& step) {
    for (moves.add(game); game.tick() < step.tick && !game.over() && !moves.is_too_many(); moves.add(game)) {
      game.skip_idle_ticks(step.tick);
      game.run_tick();
    }
    if (moves.is_too_many()) game.stop();
  };
  while (const auto step = reader.play_next(game, approach)) {
    if (std::holds_alternative<Join>(step->deed) || std::holds_alternative<Leave>(step->deed)) {
      throw FileError{name, "nobody joins or leaves in a puzzle", reader.line()};
    }
    if (puzzle.solution.size() == max_solution_steps) {
      throw FileError{name, fmt::format("a solution has at most {} steps", max_solution_steps),
                      reader.line()};
    }
    puzzle.solution.push_back(*step);
  }
  puzzle.warning = reader.warning();
  return puzzle;
}

Puzzle read_puzzle(const std::filesystem::path& path) {
  std::ifstream in = open_to_read(path);
  return read_puzzle(in, path.string());
}

const std::vector<Puzzle>& built_in_puzzles() {
  static const std::vector<Puzzle> puzzles = read_embedded("puzzles");
  return puzzles;
}

const std::vector<Puzzle>& tutorial_lessons() {
  static const std::vector<Puzzle> lessons = read_embedded("tutorial");
  return lessons;
}

}  // namespace interlace
