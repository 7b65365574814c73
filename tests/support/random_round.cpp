#include "tests/support/random_round.hpp"

#include "proto/json/json_parse.hpp"
#include "proto/migrations/stored_rules.hpp"

namespace interlace::test {
namespace {

template <Keyword E>
E any_keyword(SplitMix& random) {
  return static_cast<E>(random.below(keyword_count<E>));
}

ShapeSet any_shapes(SplitMix& random) {
  if (random.below(4) > 0) return ShapeSet{any_keyword<BuiltInSet>(random)};
  std::vector<Shape> shapes;
  for (const char* name : {"o", "i", "波"}) {
    Drawing drawing = drawing_of(Shape{});
    for (int cells = 1 + random.below(4); cells > 0; --cells) {
      const int cell = random.below(box_size * box_size);
      drawing[cell / box_size][cell % box_size] = '#';
    }
    shapes.push_back(shape_from(name, drawing));
  }
  return ShapeSet{std::move(shapes)};
}

Rules any_rules(SplitMix& random) {
  // A stored preset does not change with the catalogue, so neither does the fingerprint.
  constexpr std::array presets{"original", "standard", "versus"};
  Rules rules =
      read_stored_rules(parse_line(std::string{R"({"preset": ")"} + presets.at(random.below(3)) + "\"}"));
  rules.width = 8 + random.below(16);
  rules.height = 12 + random.below(10);
  rules.section_width = 5 + random.below(4);
  rules.pieces = any_shapes(random);
  rules.randomizer = any_keyword<Randomizer>(random);
  rules.previews = 1 + random.below(max_previews);
  rules.gravity_ticks = 1 + random.below(12);
  rules.lock_delay_ticks = 3 * random.below(3);
  if (random.below(2) == 0) rules.max_lifts = random.below(3);
  if (random.below(8) == 0) rules.time_limit_ticks = 1 + random.below(200);
  for (bool* flag :
       {&rules.speed_up, &rules.push, &rules.kicks, &rules.hard_drop, &rules.hold, &rules.revive}) {
    *flag = random.below(5) > 0;
  }
  return rules;
}

/// Random play seldom fills a row, so the bottom rows lack one cell in each section.
Board nearly_full_board(const Rules& rules, SplitMix& random) {
  Board board{*rules.width, rules.height};
  for (const Columns section : sections_of(board.width(), rules.section_width)) {
    const int gap = section.first + random.below(section.last - section.first);
    for (int row = board.height() - 4; row < board.height(); ++row) {
      for (int col = section.first; col < section.last; ++col) {
        if (col != gap) board.set({row, col}, static_cast<Tile>(1 + random.below(8)));
      }
    }
  }
  return board;
}

SharedStage any_stage(const Rules& rules, SplitMix& random) {
  Stage stage{.title = {{{"en", "Any"}}},
              .bay = Board{10 + random.below(5), rules.height},
              .gravity_ticks = rules.gravity_ticks,
              .stars = {{{10, 0}, {20, 1}, {30, 1}}}};
  stage.bay.set({rules.height - 6, 9}, Tile::unowned);
  for (int second = 0; second < 12; ++second) {
    const Cell corner{random.below(4), random.below(5)};
    const int dock = random.below(5);
    // Each draw has a statement of its own, since compilers evaluate arguments in different orders.
    const ShapeId shape = box_crate + random.below(crate_shapes().size());
    const int rotation = random.below(rotation_count);
    stage.crates.push_back({second / 2, crate_at(shape, corner, rotation), {dock, dock + 6}, 1 + second % 2});
  }
  return SharedStage{std::move(stage)};
}

/// Any mode, with any of the settings that make it a party game.
void add_party_rules(Setup& setup, SplitMix& random) {
  Rules& rules = setup.rules;
  rules.mode = std::array{Mode::coop, Mode::versus, Mode::cargo, Mode::tug}.at(random.below(4));
  rules.shove_ticks = 1 + random.below(7);
  if (random.below(2) == 0) rules.lane_ticks = 1 + random.below(60);
  if (random.below(4) > 0) rules.knockout_ticks = 1 + random.below(40);
  rules.steals_and_assists = random.below(4) > 0;
  rules.crate_ticks = 30 + random.below(60);
  if (random.below(2) == 0) rules.lives = 1 + random.below(20);
  for (const auto& [seat, name] : setup.players) {
    if (random.below(3) == 0) setup.teams[seat] = random.below(max_teams);
    if (random.below(3) == 0) setup.handicaps[seat] = random.below(max_handicap + 1);
  }
  if (rules.mode == Mode::cargo && random.below(2) == 0) {
    rules = changed(rules, {.values = {.stage = any_stage(rules, random)}, .named = {"stage"}});
    setup.position.reset();
  }
}

/// A small bay that has every kind of thing, in which all of it happens quickly.
SharedStage any_harbour(const Rules& rules, SplitMix& random) {
  const int floor = rules.height - 1;
  Stage stage{.title = {{{"en", "Any"}}},
              .bay = Board{12, rules.height},
              .gravity_ticks = rules.gravity_ticks,
              .stars = {{{10, 0}, {20, 0}, {30, 0}}},
              .crew = 4,
              .time_limit_ticks = 2000,
              .hook_ticks = 1 + random.below(60),
              .winch_ticks = 1 + random.below(10),
              .teamwork = true,
              .water = {{floor, 4}, {floor, 5}},
              .rubble = {{floor, 6}}};
  stage.bay.set({floor, 7}, Tile::unowned);
  stage.fixtures = {{.kind = ThingKind::plate, .row = floor, .columns = {0, 4}, .ticks = 10},
                    {.kind = ThingKind::gate, .row = floor - 2, .columns = {8, 12}}};
  stage.machines = {{.piece = crate_at(crate_shapes().find("plank").value(), {7, 4}),
                     .kind = ThingKind::cog,
                     .wire = 1,
                     .ticks = 20},
                    {.piece = crate_at(box_crate, {5, 10}),
                     .kind = ThingKind::ram,
                     .ticks = 120,
                     .move = Action::left,
                     .reach = 6,
                     .beat_at = 120}};
  for (int number = 0; number < 24; ++number) {
    const auto kind =
        std::array{ThingKind::crate, ThingKind::safe, ThingKind::glass, ThingKind::powder}.at(number % 4);
    const Cell corner{random.below(4), random.below(8)};
    const int dock = random.below(8);
    stage.crates.push_back({.second = number / 4,
                            .piece = crate_at(box_crate, corner),
                            .dock = kind == ThingKind::powder ? Columns{} : Columns{dock, dock + 4},
                            .kind = kind,
                            .weight = kind == ThingKind::safe ? 2 + random.below(2) : 1});
  }
  return SharedStage{std::move(stage)};
}

void add_things(Setup& setup, SplitMix& random) {
  add_party_rules(setup, random);
  Rules& rules = setup.rules;
  if (rules.mode == Mode::coop || rules.mode == Mode::versus) {
    rules.mode = Mode::cargo;
    rules = with_stage(rules, any_harbour(rules, random));
    setup.position.reset();
  } else if (!rules.stage) {
    rules.hook_ticks = rules.winch_ticks = 1 + random.below(30);
    rules.teamwork = true;
  }
}

Setup any_setup(SplitMix& random, RandomRound::With with) {
  Setup setup{any_rules(random), static_cast<std::uint32_t>(random.draw()), {}, {}};
  for (int seats = 2 + random.below(6); seats > 0; --seats) setup.players[random.below(10)] = "Zoë \"Z\"";
  setup.position = Position{nearly_full_board(setup.rules, random), {}};
  if (with == RandomRound::With::party && random.below(2) == 0) add_party_rules(setup, random);
  if (with == RandomRound::With::things) add_things(setup, random);
  return setup;
}

}  // namespace

RandomRound::RandomRound(std::uint64_t seed, With with)
    : random_(seed), setup_(any_setup(random_, with)), game_(setup_) {}

Step RandomRound::choose() {
  const int tick = game_.tick() + random_.below(3);
  game_.run_until(tick);
  const SeatSet seats = game_.seats();
  if (seats.empty()) return {tick, Wait{}};
  const Seat seat = *std::ranges::next(seats.begin(), random_.below(seats.size()));
  switch (random_.below(60)) {
    case 0: return {tick, Join{"Cy", std::nullopt}};
    case 1: return {tick, seats.contains(max_seats - 1) ? Deed{Wait{}} : Deed{Join{"Di", max_seats - 1}}};
    case 2: return {tick, Leave{seat}};
    case 3: return {tick, Away{seat}};
    case 4:
    case 5:
    case 6: return {tick, Back{game_.away().empty() ? seat : *game_.away().begin()}};
    default: return {tick, Act{seat, any_keyword<Action>(random_)}};
  }
}

void RandomRound::play(int steps, const std::function<void(const Step&)>& after) {
  for (; steps > 0 && !game_.over(); --steps) {
    const Step step = choose();
    apply(step);
    after(step);
  }
}

}  // namespace interlace::test
