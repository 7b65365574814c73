#include <algorithm>

#include "common/base/every.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/picture.hpp"
#include "tests/support/random_round.hpp"

namespace interlace::test {
namespace {

using Awards = std::vector<Award>;

Contender contender(Seat seat, const std::map<AwardKind, int>& counts, bool bot = false) {
  Contender made{seat, bot, {}};
  for (const auto& [kind, count] : counts) made.feats.add(kind, count);
  return made;
}

std::int64_t count_awarded(const Game& game, Seat seat, AwardKind kind) {
  for (const Award& award : game.awards({})) {
    if (award.seat == seat && award.kind == kind) return award.count;
  }
  return 0;
}

}  // namespace

TEST_CASE("nothing earns no award, and neither does a chain of two, or a clear or a streak of one") {
  CHECK(deal_awards({}).empty());
  CHECK(game_from({"a.b.."}).awards({}).empty());
  CHECK(deal_awards(std::array{contender(
                        0, {{AwardKind::chain, 2}, {AwardKind::big_clear, 1}, {AwardKind::streak, 1}})})
            .empty());
}

TEST_CASE("one who leads in everything leaves the others their awards") {
  using enum AwardKind;
  const std::array contenders{contender(0, {{bully, 9}, {helper, 9}, {spinner, 9}, {builder, 9}}),
                              contender(1, {{bully, 8}, {helper, 8}}), contender(2, {{spinner, 2}}),
                              contender(3, {{bully, 1}, {builder, 9}}), contender(4, {})};
  CHECK(deal_awards(contenders) ==
        Awards{{bully, 0, 9, 1}, {builder, 3, 9, 1}, {helper, 1, 8, 2}, {spinner, 2, 2, 2}});
}

TEST_CASE("a person who is close to a bot gets the award, but not the bot's place") {
  using enum AwardKind;
  const auto kind_of_person = [](int shoves) {
    return deal_awards(std::array{contender(0, {{bully, 10}, {builder, 5}}, true),
                                  contender(1, {{bully, shoves}, {spinner, 5}}),
                                  contender(2, {{spinner, 10}}, true), contender(3, {{planner, 1}}, true)})
        .front();
  };
  CHECK(kind_of_person(10) == Award{bully, 1, 10, 1});
  CHECK(kind_of_person(8) == Award{bully, 1, 8, 2});
  CHECK(kind_of_person(2) == Award{spinner, 1, 5, 2});
}

TEST_CASE("in a crowd everyone gets one true award, and the kinds are spread") {
  const int players = GENERATE(4, 12, 40, 64);
  SplitMix random{static_cast<std::uint64_t>(players)};
  std::vector<Contender> crowd;
  for (Seat seat = 0; seat < players; ++seat) {
    crowd.push_back({seat, seat % 3 == 0, {}});
    // The later seats are better at everything.
    for (const AwardKind kind : every<AwardKind>()) crowd.back().feats.add(kind, random.below(5 + seat));
  }
  const Awards awards = deal_awards(crowd);
  SeatSet seats;
  std::map<AwardKind, int> kinds;
  for (const Award& award : awards) {
    seats.insert(award.seat);
    CHECK(++kinds[award.kind] <= 1 + players / 12);
    CHECK(award.count > 0);
    CHECK(award.count == crowd[award.seat].feats[award.kind]);
    CHECK(award.place == 1 + std::ranges::count_if(
                                 crowd, [&](const auto& it) { return it.feats[award.kind] > award.count; }));
  }
  CHECK(std::ssize(awards) == players);
  CHECK(seats.size() == players);
  CHECK(std::ranges::is_partitioned(awards, [&](const Award& award) { return !crowd[award.seat].bot; }));
}

TEST_CASE("in random rounds, the awards for pushing agree with the events") {
  int checked = 0;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    RandomRound round{seed};
    BySeat<std::map<AwardKind, int>> counts;
    round.play(150, [&](const Step& /*step*/) {
      for (Seat seat = 0; seat < max_seats; ++seat) {
        if (!round.game().seats().contains(seat)) counts[seat].clear();
      }
      for (const Pushed& push : events_of<Pushed>(round.game())) {
        auto& own = counts[push.seat];
        own[AwardKind::bully] += push.moved.empty() ? 0 : 1;
        own[AwardKind::forklift] += push.crates.empty() ? 0 : 1;
        own[AwardKind::chain] = std::max(own[AwardKind::chain], 1 + push.moved.size() + push.crates.size());
      }
    });
    for (const Award& award : round.game().awards({})) {
      if (!counts[award.seat].contains(award.kind)) continue;
      CHECK(award.count == counts[award.seat][award.kind]);
      ++checked;
    }
  }
  CHECK(checked > 10);
}

// clang-format off: the pictures are drawn row by row.
TEST_CASE("pushes count for the bully, the chain, the pushed and those in the way") {
  auto game = game_from({"abc..",
                         "....."});
  for (const Seat seat : {1, 2}) game.apply(seat, Action::hold);  // which these rules lack
  for (int i = 0; i < 3; ++i) game.apply(Seat{0}, Action::right);
  CHECK(game.awards({}) == Awards{{AwardKind::bully, 0, 2, 1}, {AwardKind::pinball, 1, 2, 1},
                                  {AwardKind::wall, 2, 1, 1}, {AwardKind::chain, 0, 3, 1}});
}

TEST_CASE("a player who never pressed a key gets no award") {
  auto game = game_from({"abc..",
                         "....."});
  for (int i = 0; i < 3; ++i) game.apply(Seat{0}, Action::right);
  REQUIRE(!game.awards({}).empty());
  for (const Award& award : game.awards({})) CHECK(award.seat == 0);
}

TEST_CASE("a clear counts for the piece that made it") {
  auto game = game_from({"a####",
                         "a####"});
  game.apply(Seat{0}, Action::down);
  CHECK(game.awards({}) == Awards{{AwardKind::big_clear, 0, 2, 1}, {AwardKind::finisher, 0, 2, 1},
                                  {AwardKind::sweeper, 0, 2, 1}, {AwardKind::builder, 0, 1, 1}});
}
// clang-format on

TEST_CASE("a streak ends with a piece that clears nothing") {
  Rules rules = still_rules();
  rules.hard_drop = true;
  auto game = game_from({"..a..", "##.##", "##.##", "##.##"}, rules);
  for (int i = 0; i < 2; ++i) game.apply(Seat{0}, Action::drop);
  game.apply(Seat{0}, Action::left);
  for (int i = 0; i < 2; ++i) game.apply(Seat{0}, Action::drop);
  CHECK(count_awarded(game, 0, AwardKind::finisher) == 3);
  CHECK(count_awarded(game, 0, AwardKind::streak) == 2);
}

TEST_CASE("only moves that were made count") {
  Rules rules = still_rules();
  rules.hold = true;
  auto game = game_from({"...a.", "....."}, rules);
  for (const Action action : {Action::right, Action::up, Action::cw, Action::hold}) {
    for (int i = 0; i < 2; ++i) game.apply(Seat{0}, action);
  }
  CHECK(game.awards({}) == Awards{{AwardKind::spinner, 0, 2, 1},
                                  {AwardKind::traveller, 0, 1, 1},
                                  {AwardKind::climber, 0, 2, 1},
                                  {AwardKind::planner, 0, 1, 1}});
}

}  // namespace interlace::test
