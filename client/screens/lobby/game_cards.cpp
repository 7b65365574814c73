#include <algorithm>
#include <vector>

#include "client/draw/board/tiles.hpp"
#include "client/languages/labels.hpp"
#include "client/model/campaign.hpp"
#include "client/screens/lobby/lobby_parts.hpp"
#include "client/ui/page.hpp"
#include "common/game/catalogue.hpp"
#include "proto/files/stage_file.hpp"

namespace interlace {
namespace {

constexpr float card_name_height = 36;
constexpr float card_sentence_height = 46;
constexpr float stages_button_width = 112;

/// A game, or with none the card for settings of one's own.
using Card = std::optional<Preset>;

std::string card_name(const Translator& tr, Card card) {
  return card ? label_of(tr, *card) : tr("Custom");
}

Card chosen_card(const Match& match) {
  return match.game().custom ? Card{} : match.game().key;
}

std::string card_sentence(const Translator& tr, Card card, const Match& match) {
  if (card != chosen_card(match))
    return card ? text_of(tr, game_entry(*card).about) : tr("Change any setting, and make your own game.");
  return card && match.rules().stage ? stage_label(tr, match.rules().stage) : text_of(tr, match.game().about);
}

/// For a game of one's own.
void draw_sliders(Canvas& canvas, const Rect& area) {
  canvas.rounded(area, control_radius, palette::well);
  Rect rest = area.centred(0.6F * area.w, 0.7F * area.h);
  const float height = rest.h / 3;
  Seat seat = 0;
  for (const float share : {0.3F, 0.8F, 0.55F}) {
    const Rect track = rest.cut_top(height).centred(rest.w, height / 4);
    const Rect filled{track.x, track.y, share * track.w, track.h};
    canvas.rounded(track, track.h / 2, palette::control_lit);
    canvas.rounded(filled, track.h / 2, seat_color(seat++));
    canvas.sprite(Sprite::disc, Rect{filled.right(), track.centre().y}.centred(0.7F * height, 0.7F * height),
                  palette::text);
  }
}

/// With reduced motion a picture that nobody has asked for stands still.
void draw_card_picture(Ui& ui, const Rect& area, Preset game, const App& app, DemoPlayer& demo, bool moves) {
  moves && !app.settings().reduced_motion ? demo.draw(ui, area, app, keyword_of(game))
                                          : demo.draw_still(ui, area, app, keyword_of(game));
}

void show_stages_button(Ui& ui, const Rect& area, Preset game, App& app, Match& match) {
  const ButtonStyle style{.icon = Sprite::star, .id = fmt::format("stages {}", keyword_of(game))};
  if (button(ui, area, ui.tr("Stages"), style)) app.open(stages_screen(app, &match));
}

void draw_card_frame(Canvas& canvas, const Rect& area, bool chosen, bool focused) {
  panel(canvas, area);
  if (chosen) canvas.frame(area, panel_radius, 3, palette::accent);
  if (focused) canvas.frame(area.inset(-4), panel_radius + 4, 3, palette::text);
}

void show_game_card(Ui& ui, const Rect& area, Card card, App& app, Match& match, CardDemos& demos) {
  const bool chosen = card == chosen_card(match);
  const bool chooses = match.may(Right::configure);
  const bool offers_stages = card && has_stages(*card) && chooses;
  Rect picture = area.inset(small_gap);
  const Rect sentence = picture.cut_bottom(card_sentence_height).inset(tight_gap, 0);
  Rect name = picture.cut_bottom(card_name_height, tight_gap).inset(tight_gap, 0);
  const Rect stages = offers_stages ? name.cut_right(stages_button_width, tight_gap).inset(0, 1) : Rect{};

  // Guests may read the settings. The focus moves between areas that do not overlap, so it skirts the button.
  const bool enabled = chooses || !card;
  const std::string id = fmt::format("game {}", card ? keyword_of(*card) : "custom");
  Ui::Hit hit = enabled ? ui.item(id, offers_stages ? picture : area, {}) : Ui::Hit{};
  if (offers_stages && ui.event.kind == InputEvent::Kind::pointer_down && ui.points_at(area) &&
      !ui.points_at(stages)) {
    ui.focus.move_to(id);
    ui.note_action();
    hit.activated = true;
  }

  draw_card_frame(ui.canvas, area, chosen, hit.focused);
  if (card) {
    draw_card_picture(ui, picture, *card, app, demos[*card], chosen || hit.focused);
  } else {
    draw_sliders(ui.canvas, picture);
  }
  if (chosen) ui.canvas.sprite(Sprite::check, name.cut_left(label_height, tight_gap), palette::accent);
  ui.canvas.text(card_name(ui.tr, card), name,
                 {text_size::heading, chosen ? palette::accent : palette::text, Align::left, true});
  Rect rest = sentence;
  if (chosen && match.rules().stage && match.view().campaign) {
    const int stars = stars_at(*match.view().campaign, place_of(match.rules().stage));
    draw_stars(ui.canvas, rest.cut_right(max_stars * label_height, tight_gap).cut_top(label_height), stars);
  }
  ui.canvas.paragraph(card_sentence(ui.tr, card, match), rest,
                      {text_size::body, chosen ? palette::text : palette::dim});
  if (offers_stages) show_stages_button(ui, stages, *card, app, match);

  if (!hit.activated) return;
  ui.cue(Sound::accept);
  if (!card) {
    app.open(rules_screen(app, match));
  } else if (rules_of(*card) != match.rules()) {
    match.configure(rules_of(*card), ui.now);
  }
}

}  // namespace

std::string stage_label(const Translator& tr, const SharedStage& stage) {
  const int place = place_of(stage);
  const std::string title = text_of(tr, stage->title);
  return place < std::ssize(built_in_stages()) ? tr("Stage {}: {}", place + 1, title) : title;
}

std::string chosen_game_sentence(const Translator& tr, const Match& match) {
  const SharedStage& stage = match.rules().stage;
  const std::string hint = stage ? text_of(tr, stage->hint) : "";
  return hint.empty() ? text_of(tr, match.game().about) : hint;
}

void show_game_cards(Ui& ui, const Rect& area, App& app, Match& match, CardDemos& demos) {
  std::vector<Card> cards;
  for (const Preset game : offered_games(match.view())) cards.emplace_back(game);
  cards.emplace_back();
  const int count = static_cast<int>(cards.size());
  const int across = (count + 1) / 2;
  Rect lower = area;
  const Rect upper = lower.cut_top((area.h - gap) / 2, gap);
  for (int index = 0; index < count; ++index) {
    const Rect place = (index < across ? upper : lower).column(index % across, across, gap);
    show_game_card(ui, place, cards[index], app, match, demos);
  }
}

}  // namespace interlace
