#include "client/draw/callouts/callout.hpp"

#include <algorithm>

#include "client/draw/board/layers.hpp"
#include "client/languages/labels.hpp"
#include "common/base/overloaded.hpp"

namespace interlace {
namespace {

constexpr std::int64_t many_points = 1000;

std::string name_in(const View& view, Seat seat, const Translator& tr) {
  const SeatView* found = view.find(seat);
  return found != nullptr ? name_label(tr, found->name) : "?";
}

std::string clear_label(const Translator& tr, std::int64_t rows) {
  switch (rows) {
    case 1: return tr.plural("{} row", "{} rows", rows);
    case 2: return tr("Double!");
    case 3: return tr("Triple!");
    case 4: return tr("Quadruple!");
    default: return tr("{} rows!", rows);
  }
}

Wording delivery_wording(std::string text, std::optional<Team> team) {
  return team ? Wording{std::move(text), team_color(*team), team_mark(*team)}
              : Wording{std::move(text), palette::good, Sprite::check};
}

}  // namespace

int rank_of(const Moment& moment) {
  const int count = static_cast<int>(std::min<std::int64_t>(moment.count, 5));
  switch (moment.kind) {
    case Moment::Kind::landing:
    case Moment::Kind::last_seconds: return 0;
    case Moment::Kind::points: return moment.count < many_points ? 1 : 3;
    case Moment::Kind::clear: return count == 1 ? 1 : 3 + count;
    case Moment::Kind::chain: return 2 + count;
    case Moment::Kind::steal:
    case Moment::Kind::assist:
    case Moment::Kind::delivery: return 4;
    case Moment::Kind::streak: return 5;
    case Moment::Kind::danger: return 6;
    case Moment::Kind::knockout: return 7;
    case Moment::Kind::level:
    case Moment::Kind::leader: return 9;
  }
  return 0;
}

Color clear_color(std::int64_t rows) {
  if (rows <= 2) return rows == 2 ? rgb(0x5CD6FF) : palette::dim;
  return rows == 3 ? rgb(0xB6F05A) : rgb(0xFF8AD0);
}

Wording wording_of(const Event& event, const View& view, const Translator& tr) {
  return std::visit(
      Overloaded{
          [&](const Delivered& it) { return delivery_wording('+' + score_label(it.points), it.team); },
          [&](const Stole& it) {
            return Wording{tr("Steal by {}", name_in(view, it.seat, tr)), palette::accent, Sprite::bolt};
          },
          [&](const Assisted& it) {
            return Wording{tr("Assist by {}", name_in(view, it.seat, tr)), palette::good, Sprite::plus};
          },
          [&](const KnockedOut& it) {
            const std::string cost = it.points > 0 ? " −" + score_label(it.points) : "";
            return Wording{tr("{} is knocked out!", name_in(view, it.seat, tr)) + cost, palette::bad,
                           Sprite::burst};
          },
          [&](const SuddenDeath&) {
            return Wording{tr("Sudden death! The next score wins."), palette::bad, Sprite::bolt};
          },
          [&](const LanesMoved&) {
            return Wording{tr("The lanes have moved"), palette::text, Sprite::arrow_right};
          },
          [&](const LifeWon&) { return Wording{tr("A life won back!"), palette::good, Sprite::heart}; },
          [&](const StarEarned&) { return Wording{tr("A star earned!"), palette::gold, Sprite::star}; },
          [&](const auto&) {
            return Wording{tr("Lost"), view.haul ? palette::bad : palette::dim,
                           view.lives ? Sprite::broken_heart : Sprite::cross};
          }},
      event);
}

Wording wording_of(const Moment& moment, const View& view, const Translator& tr) {
  const Seat seat = moment.seat.value_or(0);
  const Color own = mixed(seat_color(seat), palette::white, 0.15F);
  switch (moment.kind) {
    case Moment::Kind::clear:
      return {clear_label(tr, moment.count), clear_color(moment.count), Sprite::diamond};
    case Moment::Kind::streak: return {tr("Streak ×{}", moment.count), palette::flame, Sprite::flame};
    case Moment::Kind::chain: return {tr("Chain of {}!", moment.count), own, Sprite::link};
    case Moment::Kind::steal: return {tr("Steal"), palette::accent, Sprite::bolt};
    case Moment::Kind::assist: return {tr("Assist"), palette::good, Sprite::plus};
    case Moment::Kind::delivery: return delivery_wording(tr("Delivered!"), moment.team);
    case Moment::Kind::knockout: return {tr("Knocked out"), palette::bad, Sprite::burst};
    case Moment::Kind::leader:
      return {tr("{} takes the lead!", moment.team ? team_label(tr, *moment.team) : name_in(view, seat, tr)),
              palette::gold, Sprite::crown};
    case Moment::Kind::level:
      return {tr("Level {}", moment.count), level_color(static_cast<int>(moment.count)), Sprite::arrow_up};
    case Moment::Kind::danger:
      return moment.seat ? Wording{tr("Danger!"), palette::bad, Sprite::triangle}
                         : Wording{tr("Last life!"), palette::bad, Sprite::heart};
    default: return {'+' + score_label(moment.count), own, seat_mark(seat)};
  }
}

Wording deed_of(const Moment& moment, const View& view, const Translator& tr) {
  Wording wording = wording_of(moment, view, tr);
  if (moment.kind == Moment::Kind::leader) wording.text = tr("In the lead");
  if (moment.kind == Moment::Kind::delivery) wording.text = '+' + score_label(moment.count);
  return wording;
}

}  // namespace interlace
