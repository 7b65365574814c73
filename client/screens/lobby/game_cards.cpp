#include <algorithm>
#include <array>

#include "client/draw/board/tiles.hpp"
#include "client/languages/labels.hpp"
#include "client/model/campaign.hpp"
#include "client/screens/hud/game_pictures.hpp"
#include "client/screens/lobby/lobby_parts.hpp"
#include "client/ui/page.hpp"
#include "common/game/catalogue.hpp"
#include "common/game/game_picture.hpp"
#include "proto/files/stage_file.hpp"

namespace interlace {
namespace {

constexpr float game_card_gap = 10;
constexpr float game_card_padding = 7;
constexpr float card_picture_height = 96;
constexpr float card_name_height = 28;
/// It has the way to its stages.
constexpr float staged_card_width = 232;
constexpr float stages_button_width = 96;

/// A game, or with none the card for settings of one's own.
using Card = std::optional<Preset>;

std::string card_name(const Translator& tr, Card card) {
  return card ? label_of(tr, *card) : tr("Custom");
}

std::string stage_label(const Translator& tr, const SharedStage& stage) {
  const int place = place_of(stage);
  const std::string title = text_of(tr, stage->title);
  return place < std::ssize(built_in_stages()) ? tr("Stage {}: {}", place + 1, title) : title;
}

Card chosen_card(const Match& match) {
  return match.game().custom ? Card{} : match.game().key;
}

std::string card_sentence(const Translator& tr, Card card, const Match& match) {
  if (card != chosen_card(match))
    return card ? text_of(tr, game_entry(*card).about) : tr("Change any setting, and make your own game.");
  return card && match.rules().stage ? stage_label(tr, match.rules().stage) : text_of(tr, match.game().about);
}

void draw_card_picture(Ui& ui, const Rect& area, Card card, const App& app) {
  const std::int64_t beat = picture_beat(ui.now, app.settings().reduced_motion);
  if (card) {
    draw_game_picture(ui.canvas, area, *card, app.look(picture_of(*card).front().view, {}), beat);
  } else {
    draw_custom_picture(ui.canvas, area, beat);
  }
}

void show_stages_button(Ui& ui, const Rect& area, Preset game, App& app, Match& match) {
  const ButtonStyle style{
      .icon = Sprite::star, .id = fmt::format("stages {}", keyword_of(game)), .size = text_size::note};
  if (button(ui, area, ui.tr("Stages"), style)) app.open(stages_screen(app, &match));
}

void draw_card_frame(Canvas& canvas, const Rect& area, bool chosen, bool focused) {
  const Color ground = focused ? palette::control : palette::panel;
  canvas.rounded(area, panel_radius, chosen ? palette::control_lit : ground);
  if (chosen) canvas.frame(area, panel_radius, 3, palette::accent);
  if (focused) canvas.frame(area.inset(-4), panel_radius + 4, 2, palette::white);
}

void show_game_card(Ui& ui, const Rect& area, Card card, App& app, Match& match) {
  const bool chosen = card == chosen_card(match);
  const bool chooses = match.may(Right::configure);
  const bool offers_stages = card && has_stages(*card) && chooses;
  Rect rest = area.inset(game_card_padding);
  const Rect picture = rest.cut_top(card_picture_height, tight_gap);
  rest = rest.inset(3, 0);
  Rect name = rest.cut_top(card_name_height);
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
  draw_card_picture(ui, picture, card, app);
  if (chosen) ui.canvas.sprite(Sprite::check, name.cut_left(icon_size, tight_gap), palette::accent);
  ui.canvas.text(card_name(ui.tr, card), name,
                 {text_size::large, chosen ? palette::accent : palette::text, Align::left, true});
  if (chosen && match.rules().stage && match.view().campaign) {
    const int stars = stars_at(*match.view().campaign, place_of(match.rules().stage));
    draw_stars(ui.canvas, rest.cut_bottom(label_height).cut_left(max_stars * label_height), stars);
  }
  ui.canvas.paragraph(card_sentence(ui.tr, card, match), rest,
                      {text_size::note, chosen ? palette::text : palette::dim});
  if (!chooses && !chosen && !hit.focused)
    ui.canvas.rounded(area, panel_radius, faded(palette::night, 0.45F));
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

void show_game_cards(Ui& ui, Rect area, App& app, Match& match) {
  std::vector<Card> cards;
  for (const Preset game : offered_games(match.view())) {
    if (has_stages(game)) {
      show_game_card(ui, area.cut_left(staged_card_width, game_card_gap), game, app, match);
    } else {
      cards.emplace_back(game);
    }
  }
  cards.emplace_back();
  const int count = static_cast<int>(cards.size());
  for (int index = 0; index < count; ++index)
    show_game_card(ui, area.column(index, count, game_card_gap), cards[index], app, match);
}

void draw_chosen_game(Ui& ui, Rect area, const App& app, const Match& match) {
  const GameBrief& game = match.game();
  ui.canvas.rounded(area, panel_radius, palette::panel);
  area = area.inset(gap, small_gap);
  Rect top = area.cut_top(card_picture_height - small_gap, tight_gap);
  draw_card_picture(ui, top.cut_right(1.8F * top.h, small_gap), game.key, app);
  const SharedStage& stage = match.rules().stage;
  if (stage)
    ui.canvas.text(text_of(ui.tr, stage->title), top.cut_bottom(label_height),
                   {text_size::body, palette::accent});
  ui.canvas.text(text_of(ui.tr, game.name), top, {text_size::display, palette::text, Align::left, true});
  ui.canvas.paragraph(stage ? text_of(ui.tr, stage->hint) : card_sentence(ui.tr, chosen_card(match), match),
                      area, {text_size::large, palette::dim});
}

}  // namespace interlace
