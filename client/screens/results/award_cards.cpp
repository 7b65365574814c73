#include <algorithm>
#include <cmath>

#include "client/screens/hud/hud.hpp"
#include "client/screens/results/results.hpp"

namespace interlace {
namespace {

/// At which its letters have their plain sizes.
constexpr Vec award_card_size{190, 84};
constexpr Duration award_turn = 4s;

struct AwardWords {
  Sprite icon;
  std::string title;
  std::string deed;
};

AwardWords words_for(const Translator& tr, const Award& award) {
  const int count = static_cast<int>(std::min<std::int64_t>(award.count, 1'000'000'000));
  const bool best = award.place == 1;
  switch (award.kind) {
    case AwardKind::bully:
      return {Sprite::burst, best ? tr.as("award", "Biggest bully") : tr.as("award", "Bully"),
              tr.plural("{} shove", "{} shoves", count)};
    case AwardKind::helper:
      return {Sprite::heart, best ? tr.as("award", "Best helper") : tr.as("award", "Helper"),
              tr.plural("{} assist", "{} assists", count)};
    case AwardKind::chain:
      return {Sprite::link, best ? tr.as("award", "Longest chain") : tr.as("award", "Chain pusher"),
              tr("{} pieces in one push", count)};
    case AwardKind::thief:
      return {Sprite::bolt, tr.as("award", "Pickpocket"), tr.plural("{} steal", "{} steals", count)};
    case AwardKind::courier:
      return {Sprite::brace, tr.as("award", "Courier"), tr.plural("{} delivery", "{} deliveries", count)};
    case AwardKind::big_clear:
      return {Sprite::star, tr.as("award", "Demolisher"), tr("{} rows at once", count)};
    case AwardKind::streak:
      return {Sprite::flame, tr.as("award", "On a roll"), tr("{} clears running", count)};
    case AwardKind::finisher:
      return {Sprite::check, tr.as("award", "Finisher"),
              tr.plural("{} row finished", "{} rows finished", count)};
    case AwardKind::sweeper:
      return {Sprite::diamond, tr.as("award", "Sweeper"),
              tr.plural("{} cell cleared", "{} cells cleared", count)};
    case AwardKind::forklift:
      return {Sprite::forward, tr.as("award", "Forklift"),
              tr.plural("{} crate push", "{} crate pushes", count)};
    case AwardKind::comeback:
      return {Sprite::sun, tr.as("award", "Phoenix"), tr.plural("{} comeback", "{} comebacks", count)};
    case AwardKind::pinball:
      return {Sprite::ring, tr.as("award", "Pinball"), tr.plural("Pushed {} time", "Pushed {} times", count)};
    case AwardKind::wall:
      return {Sprite::lock, tr.as("award", "Roadblock"),
              tr.plural("In the way {} time", "In the way {} times", count)};
    case AwardKind::builder:
      return {Sprite::bar, tr.as("award", "Bricklayer"), tr.plural("{} piece laid", "{} pieces laid", count)};
    case AwardKind::slammer:
      return {Sprite::arrow_down, tr.as("award", "Sledgehammer"),
              tr.plural("{} hard drop", "{} hard drops", count)};
    case AwardKind::spinner:
      return {Sprite::turn_cw, tr.as("award", "Whirlwind"), tr.plural("{} turn", "{} turns", count)};
    case AwardKind::traveller:
      return {Sprite::arrow_right, tr.as("award", "Wanderer"),
              tr.plural("{} step sideways", "{} steps sideways", count)};
    case AwardKind::climber:
      return {Sprite::arrow_up, tr.as("award", "High flyer"), tr.plural("{} lift", "{} lifts", count)};
    case AwardKind::planner: break;
  }
  return {Sprite::pause, tr.as("award", "Planner"), tr.plural("{} piece held", "{} pieces held", count)};
}

void draw_award_card(const ResultsPass& pass, const Rect& area, const Award& award) {
  Canvas& canvas = pass.ui.canvas;
  const float scale = std::min(area.w / award_card_size.x, area.h / award_card_size.y);
  const auto sized = [&](float size) { return std::round(size * scale); };
  const AwardWords words = words_for(pass.ui.tr, award);
  const Color medal = medal_color(award.place);
  canvas.rounded(area, panel_radius, mixed(palette::panel, seat_color(award.seat), 0.14F));
  if (pass.context.match.lineup().seats().contains(award.seat))
    canvas.frame(area, panel_radius, 2, seat_color(award.seat));

  Rect rest = area.centred(area.w - sized(16), sized(74));
  Rect top = rest.cut_top(sized(27));
  const float side = sized(22);
  const Rect disc = top.cut_left(side, sized(7)).centred(side, side);
  canvas.rounded(disc, side, medal);
  canvas.sprite(words.icon, disc.inset(side * 0.19F), palette::night);
  canvas.text(words.title, top, {sized(text_size::body), medal, Align::left, true});

  SeatView who = *pass.view.find(award.seat);
  who.handicap = 0;
  who.team.reset();
  draw_name(pass.ui, rest.cut_top(sized(26)), who,
            {sized(text_size::large - 2), palette::text, Align::left, true});
  canvas.text(words.deed, rest, {sized(text_size::note), palette::dim});
}

/// Those that are up now. A window's own stay, if they leave room for the rest.
std::vector<Award> awards_up(const ResultsPass& pass, int places) {
  std::vector<Award> awards = pass.view.awards;
  std::erase_if(awards, [&](const Award& award) { return pass.view.find(award.seat) == nullptr; });
  const SeatSet own = pass.audience == Audience::room ? SeatSet{} : pass.context.match.lineup().seats();
  const auto others =
      std::ranges::stable_partition(awards, [&](const Award& it) { return own.contains(it.seat); });
  const int count = static_cast<int>(awards.size());
  if (count <= places) return awards;
  const int owned = count - static_cast<int>(others.size());
  const int staying = owned < places ? owned : 0;
  const int turns = pass.page == ResultsPage::celebration ? 0 : pass.leaf(count - staying, award_turn);
  std::rotate(awards.begin() + staying,
              awards.begin() + staying + turns * (places - staying) % (count - staying), awards.end());
  awards.resize(places);
  return awards;
}

}  // namespace

Color medal_color(int place) {
  constexpr std::array metals{palette::gold, rgb(0xD5DCF0), rgb(0xE8A068)};
  return place <= std::ssize(metals) ? metals.at(place - 1) : palette::good;
}

void draw_awards(const ResultsPass& pass, const Rect& area, const AwardGrid& grid) {
  const std::vector<Award> awards = awards_up(pass, grid.columns * grid.rows);
  const float height = (area.h + gap) / real(grid.rows);
  const bool make_entrance = pass.page <= ResultsPage::awards;
  for (int index = 0; index < std::ssize(awards); ++index) {
    const float arrived = make_entrance ? pass.arrival(grid.due + index * 1200ms / std::ssize(awards)) : 1;
    if (arrived == 0) continue;
    const int row = index / grid.columns;
    Rect card = Rect{area.x, area.y + real(row) * height, area.w, height - gap}.column(index % grid.columns,
                                                                                       grid.columns, gap);
    if (pass.page == ResultsPage::celebration)
      card.x += (card.w + gap) * real(grid.columns - std::ssize(awards)) / 2;
    draw_award_card(pass, card.moved({0, gap * (1 - arrived)}), awards[index]);
  }
}

}  // namespace interlace
