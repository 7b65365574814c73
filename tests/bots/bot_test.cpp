#include "common/bot/bot.hpp"

#include "common/bot/bot_players.hpp"
#include "common/bot/errands.hpp"
#include "common/bot/stack.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/picture.hpp"

namespace interlace::test {
namespace {

Rules bot_rules(Mode mode = Mode::coop) {
  Rules rules = still_rules();
  rules.mode = mode;
  rules.hard_drop = true;
  return rules;
}

/// The actions of seat 0's bot, up to the lock of its piece or until it waits. Nobody else moves.
std::vector<Action> play_one_piece(Game& game) {
  Bot bot{0};
  std::vector<Action> actions;
  const std::int64_t serial = game.serial(0);
  while (game.serial(0) == serial && actions.size() < 100) {
    const auto action = bot.decide(game.view(), style_of(Strength::normal, game.rules()));
    if (!action) break;
    game.apply(0, actions.emplace_back(*action));
  }
  return actions;
}

}  // namespace

TEST_CASE("a bot keeps out of a person's delivery, but fetches a crate that is going astray") {
  Rules rules = rules_of(Preset::cargo);
  Setup setup = setup_from(
      {"...a................", "....................", "......b**...........", ".......**...........",
       "....................", "....................", "....................", "....................",
       "....................", "....................", "....................", "...................."},
      rules);
  const bool person_is_behind_it = GENERATE(true, false);
  setup.rules.gravity_ticks = 120;
  setup.position->crates[0].dock = person_is_behind_it ? Columns{14, 18} : Columns{0, 4};
  setup.position->crates[0].handlers = {1};
  const Game game{setup};
  View view = game.view();
  view.seats[0].bot = true;
  const auto errand = errand_for(view, game.field(), view.seats[0], style_of(Strength::normal, rules));
  CHECK(errand.has_value() == !person_is_behind_it);
}

TEST_CASE("a bot takes the shortest way to clear rows") {
  Game game = game_from({".a......",  //
                         "aAa.....",  //
                         "........",  //
                         "........",  //
                         "####...#",  //
                         "#####.##"},
                        bot_rules());
  CHECK(play_one_piece(game).size() == 7);
  CHECK(game.lines() == 2);
}

TEST_CASE("a stack counts the rows of each section alone") {
  Rules rules = bot_rules();
  rules.section_width = 5;
  const Game game = game_from({"....aa....",  //
                               "....aa....",  //
                               "####..####",  //
                               "####...###"},
                              rules);
  const Stack stack{game.field().board(), game.rules(), {}};
  CHECK(stack.judge(game.field().landing(game.field().piece(0))).rows == 3);
}

TEST_CASE("in co-op a bot leaves a person's landing place alone") {
  Game game = game_from({"....a.....",  //
                         "....a.....",  //
                         "..........",  //
                         ".....b....",  //
                         ".....b....",  //
                         "..........",  //
                         "#..##.####",  //
                         "#..##.####"},
                        bot_rules());
  const Piece person = game.field().piece(1);
  CHECK(play_one_piece(game).back() == Action::drop);
  CHECK(game.field().piece(1) == person);
  CHECK(game.field().board().is_free({game.field().board().height() - 1, 5}));
}

TEST_CASE("only in versus does a bot shove its way to a gap") {
  const Mode mode = GENERATE(Mode::coop, Mode::versus);
  Game game = game_from({"...aabb...",  //
                         "...aabb...",  //
                         "..........",  //
                         "#####..###",  //
                         "#####..###"},
                        bot_rules(mode));
  const Piece rival = game.field().piece(1);
  play_one_piece(game);
  CHECK((game.field().piece(1) != rival) == (mode == Mode::versus));
  CHECK(game.lines() == (mode == Mode::versus ? 2 : 0));
}

TEST_CASE("in versus a bot shoves a rival off its rows once, and then gets on with its own piece") {
  const Game game = game_from({"....abb...",  //
                               "....abb...",  //
                               "..........",  //
                               "#####..###",  //
                               ".#########"},
                              bot_rules(Mode::versus));
  Bot bot{0};
  const View view = game.view();
  Style style = style_of(Strength::normal, game.rules());
  style.shove_cost = 10'000;
  CHECK(bot.decide(view, style) == Action::right);
  CHECK(bot.decide(view, style) != Action::right);
}

TEST_CASE("a bot never comes down on another piece") {
  Game game = game_from({"#a###",  //
                         "#a###",  //
                         "#.###",  //
                         "#b###",  //
                         "#.###"},
                        bot_rules());
  CHECK(play_one_piece(game).empty());
}

TEST_CASE("a bot that was sent away comes back, and none acts in a pause") {
  Game game{Setup{{}, 1, {{0, "Bot"}}, {}}};
  game.apply(Away{0});
  View view = game.view();
  CHECK(Bot{0}.decide(view, {}));
  view.paused = true;
  CHECK_FALSE(Bot{0}.decide(view, {}));
}

TEST_CASE("two bots that decide at once do not step into the same gap") {
  Game game = game_from({".a.b.", ".a.b.", ".....", ".....", "##.##", "##.##"}, bot_rules());
  View view = game.view();
  for (SeatView& seat : view.seats) seat.strength = Strength::normal;
  const std::vector<BotMove> moves = BotPlayers{}.decide(view, {0, 1});
  CHECK(moves.at(0).action == Action::right);
  CHECK(moves.at(1).action != Action::left);
}

}  // namespace interlace::test
