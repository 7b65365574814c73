#include <algorithm>
#include <cmath>

#include "client/draw/callouts/catalogue_look.hpp"
#include "client/languages/labels.hpp"
#include "client/screens/hud/hud.hpp"
#include "client/screens/results/results_pass.hpp"
#include "common/game/catalogue.hpp"

namespace interlace {
namespace {

/// At which its letters have their plain sizes.
constexpr Vec award_card_size{190, 84};
constexpr Duration award_turn = 4s;

void draw_award_card(const ResultsPass& pass, const Rect& area, const Award& award) {
  Canvas& canvas = pass.ui.canvas;
  const float scale = std::min(area.w / award_card_size.x, area.h / award_card_size.y);
  const auto sized = [&](float size) { return std::round(size * scale); };

  const Color medal = medal_color(award.place);
  canvas.rounded(area, panel_radius, mixed(palette::panel, seat_color(award.seat), 0.14F));
  if (pass.match.lineup().seats().contains(award.seat))
    canvas.frame(area, panel_radius, 2, seat_color(award.seat));

  Rect rest = area.centred(area.w - sized(16), sized(74));
  Rect top = rest.cut_top(sized(27));
  const float side = sized(22);
  const Rect disc = top.cut_left(side, sized(7)).centred(side, side);
  canvas.rounded(disc, side, medal);
  canvas.sprite(sprite_named(award_entry(award.kind).icon), disc.inset(side * 0.19F), palette::night);
  canvas.text(text_of(pass.ui.tr, award_title(award)), top,
              {sized(text_size::body), medal, Align::left, true});

  SeatView who = *pass.view.find(award.seat);
  who.handicap = 0;
  who.team.reset();
  draw_name(pass.ui, rest.cut_top(sized(26)), who,
            {sized(text_size::large - 2), palette::text, Align::left, true});
  canvas.text(text_of(pass.ui.tr, award_deed(award)), rest, {sized(text_size::note), palette::dim});
}

/// Those that are up now. A window's own stay, if they leave room for the rest.
std::vector<Award> awards_up(const ResultsPass& pass, int places) {
  std::vector<Award> awards = pass.view.awards;
  std::erase_if(awards, [&](const Award& award) { return pass.view.find(award.seat) == nullptr; });
  const SeatSet own = pass.audience == Audience::room ? SeatSet{} : pass.match.lineup().seats();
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
