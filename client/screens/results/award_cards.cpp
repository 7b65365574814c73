#include <algorithm>
#include <array>
#include <vector>

#include "client/draw/board/dockhand.hpp"
#include "client/draw/board/tiles.hpp"
#include "client/draw/callouts/catalogue_look.hpp"
#include "client/languages/labels.hpp"
#include "client/screens/results/results_pass.hpp"
#include "common/game/catalogue.hpp"

namespace interlace {
namespace {

constexpr Duration first_award_due = 900ms;
constexpr Duration between_awards = 700ms;
constexpr Duration further_awards_turn = 4s;
constexpr float award_text_height = 80;
constexpr float award_medal_side = 30;
constexpr float further_award_width = 400;
constexpr int further_awards_abreast = 2;

void draw_medal(Canvas& canvas, const Rect& area, const Award& award) {
  const float side = std::min(area.w, area.h);
  const Rect disc = area.centred(side, side);
  canvas.rounded(disc, side, palette::night);
  canvas.rounded(disc.inset(2), side, medal_color(award.place));
  canvas.sprite(sprite_named(award_entry(award.kind).icon), disc.inset(side * 0.24F), palette::night);
}

/// The dockhand stands over the words, or on a low card beside them.
void draw_award_card(const ResultsPass& pass, const Rect& area, const Award& award, const SeatView& holder) {
  Canvas& canvas = pass.ui.canvas;
  const Translator& tr = pass.ui.tr;
  const Color color = holder.team ? team_color(*holder.team) : seat_color(award.seat);
  const bool is_own = pass.match.lineup().seats().contains(award.seat);
  canvas.rounded(area, panel_radius, mixed(palette::panel, color, 0.1F));
  canvas.frame(area, panel_radius, 2, is_own ? color : palette::night);

  Rect rest = area.inset(gap, tight_gap);
  const bool is_tall = rest.h > 1.5F * award_text_height;
  const Rect stand =
      is_tall ? rest.cut_top(rest.h - award_text_height - tight_gap) : rest.cut_left(84, small_gap);
  const Rect body = stand.centred(84, 56);
  draw_portrait(canvas, body, award.seat, Expression::glad, holder.team);
  draw_medal(canvas,
             {body.right() - (is_tall ? 0 : 20), body.bottom() - award_medal_side + tight_gap,
              award_medal_side, award_medal_side},
             award);
  rest = rest.centred(rest.w, award_text_height);
  canvas.text(text_of(tr, award_title(award)), rest.cut_top(30),
              {text_size::heading, medal_color(award.place), Align::centre, true});
  canvas.text(name_label(tr, holder.name), rest.cut_top(26),
              {text_size::large, palette::text, Align::centre, true});
  canvas.text(text_of(tr, award_deed(award)), rest, {text_size::body, palette::dim, Align::centre});
}

std::vector<Award> held_awards(const View& view) {
  std::vector<Award> awards = view.awards;
  std::erase_if(awards, [&](const Award& award) { return view.find(award.seat) == nullptr; });
  return awards;
}

}  // namespace

Color medal_color(int place) {
  constexpr std::array metals{palette::gold, rgb(0xD5DCF0), rgb(0xE8A068)};
  return place <= std::ssize(metals) ? metals.at(place - 1) : palette::good;
}

void draw_awards(const ResultsPass& pass, const Rect& area) {
  const std::vector<Award> awards = held_awards(pass.view);
  const int count = std::min(announced_awards, static_cast<int>(awards.size()));
  for (int index = 0; index < count; ++index) {
    const float arrived =
        pass.page == ResultsPage::story ? pass.arrival(first_award_due + index * between_awards) : 1;
    if (arrived == 0) return;
    const Rect card = area.column(index, announced_awards, gap);
    const Vec shift{(card.w + gap) * real(announced_awards - count) / 2, 2 * gap * (1 - arrived)};
    draw_award_card(pass, card.moved(shift), awards[index], *pass.view.find(awards[index].seat));
  }
}

std::vector<Award> own_further_awards(const ResultsPass& pass) {
  std::vector<Award> awards = held_awards(pass.view);
  awards.erase(awards.begin(),
               awards.begin() + std::min<std::ptrdiff_t>(announced_awards, std::ssize(awards)));
  std::erase_if(awards,
                [&](const Award& award) { return !pass.match.lineup().seats().contains(award.seat); });
  return awards;
}

void draw_further_awards(const ResultsPass& pass, const Rect& area, std::span<const Award> awards) {
  if (awards.empty() || pass.arrival(story_length - 400ms) == 0) return;
  Canvas& canvas = pass.ui.canvas;
  const int leaves = (static_cast<int>(awards.size()) + further_awards_abreast - 1) / further_awards_abreast;
  awards = awards.subspan(static_cast<std::size_t>(pass.leaf(leaves, further_awards_turn)) *
                          further_awards_abreast);
  awards = awards.first(std::min<std::size_t>(awards.size(), further_awards_abreast));
  const int count = static_cast<int>(awards.size());
  const Rect row = area.centred(std::min(area.w, real(count) * further_award_width), area.h);
  for (int index = 0; index < count; ++index) {
    const Award& award = awards[index];
    Rect chip = row.column(index, count, gap);
    canvas.rounded(chip, panel_radius, palette::panel);
    canvas.frame(chip, panel_radius, 2, seat_color(award.seat));
    chip = chip.inset(gap, 0);
    draw_badge(canvas, chip.cut_left(label_height, small_gap), award.seat);
    draw_medal(canvas, chip.cut_left(award_medal_side, small_gap), award);
    canvas.text(text_of(pass.ui.tr, award_title(award)), chip.column(0, 2),
                {text_size::large, medal_color(award.place), Align::left, true});
    canvas.text(text_of(pass.ui.tr, award_deed(award)), chip.column(1, 2),
                {text_size::body, palette::dim, Align::right});
  }
}

}  // namespace interlace
