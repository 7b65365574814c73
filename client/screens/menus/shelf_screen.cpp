#include <algorithm>
#include <ranges>
#include <stdexcept>
#include <vector>

#include "client/draw/scenery.hpp"
#include "client/languages/labels.hpp"
#include "client/screens/people/people.hpp"
#include "client/ui/page.hpp"
#include "common/game/catalogue.hpp"
#include "proto/files/translations_codec.hpp"

namespace interlace {
namespace {

constexpr float shelf_line_height = 72;
constexpr float shelf_details_width = 480;
constexpr std::size_t most_faults_shown = 3;

std::string_view art_of_mark(char mark) {
  switch (mark) {
    case '#':
    case 'o': return "rock";
    case '~': return "water";
    case '*': return "crate_cell";
    case '=': return "gate";
    case '_': return "stripes";
    default: return {};
  }
}

void draw_stage_picture(Canvas& canvas, const Rect& area, const StageCard& card) {
  if (card.picture.empty() || card.picture.front().empty()) return;
  const Vec cells{real(card.picture.front().size()), real(card.picture.size())};
  const float side = std::min(area.w / cells.x, area.h / cells.y);
  const Rect bay = area.centred(side * cells.x, side * cells.y);
  const bool is_known = std::ranges::count(catalogue().harbours, card.harbour, &HarbourEntry::key) > 0;
  canvas.clipped(bay, [&] {
    draw_scenery(canvas, bay, is_known ? card.harbour : catalogue().harbours.front().key,
                 bay.y + 0.93F * bay.h);
    for (float y = bay.y; const std::string& row : card.picture) {
      for (float x = bay.x; const char mark : row) {
        if (const auto art = art_of_mark(mark); !art.empty()) canvas.art(artwork(art), {x, y, side, side});
        x += side;
      }
      y += side;
    }
  });
}

void draw_card_stars(Canvas& canvas, const Rect& area, int earned) {
  for (int star = 0; star < max_stars; ++star)
    canvas.sprite(Sprite::star, area.column(star, max_stars), star < earned ? palette::gold : palette::night);
}

class ShelfScreen final : public Screen {
 public:
  ShelfScreen(App& app, Match& match) : Screen(app), match_(&match) { match.follow_shelf(); }

  bool update(Time /*now*/) override {
    return std::exchange(shown_news_, match_->news_count()) != match_->news_count();
  }

  void show(Ui& ui) override {
    const Translator& tr = ui.tr;
    Page frame = page(ui, tr("Our stages"));
    if (frame.back) app().close(*this);
    if (button(ui, frame.header.cut_right(button_width, gap), tr("Workshop"))) open_workshop(app(), match_);
    if (button(ui, frame.header.cut_right(wide_button_width), tr("Paste a link")))
      app().take_stage(ui.devices.clipboard());
    std::vector<StageCard> cards = match_->offers();
    cards.insert(cards.end(), match_->shelf().stages.begin(), match_->shelf().stages.end());
    if (!cards.empty() && std::ranges::count(cards, selected_, &StageCard::id) == 0) select(cards.front());
    const Rect details = cards.empty() ? Rect{} : frame.body.cut_right(shelf_details_width, gap);
    show_list(ui, panel(ui.canvas, frame.body), cards);
    if (const auto card = std::ranges::find(cards, selected_, &StageCard::id); card != cards.end())
      show_details(ui, panel(ui.canvas, details), *card);
  }

 private:
  void select(const StageCard& card) {
    selected_ = card.id;
    title_ = text_of(app().tr(), card.title);
  }

  void show_list(Ui& ui, Rect area, const std::vector<StageCard>& cards) {
    const Translator& tr = ui.tr;
    const std::vector<std::string>& faults = match_->shelf().faults;
    const std::size_t first =
        faults.size() <= most_faults_shown ? 0 : ui.now.time_since_epoch() / 4s % faults.size();
    for (std::size_t shown = 0; shown < std::min(faults.size(), most_faults_shown); ++shown)
      ui.canvas.paragraph(faults[(first + shown) % faults.size()], area.cut_bottom(row_height),
                          {text_size::note, palette::bad});
    if (faults.size() > most_faults_shown) ui.animate();
    if (cards.empty())
      draw_placeholder(ui.canvas, area,
                       tr("Make a stage in the workshop, or drop its file or paste its link here."));
    list(ui, area, "stages", static_cast<int>(cards.size()), shelf_line_height, [&](int index, Rect line) {
      const StageCard& card = cards[index];
      if (row(ui, line, "stage " + card.id)) select(card);
      if (card.id == selected_) ui.canvas.frame(line, control_radius, 2, palette::accent);
      line = line.inset(small_gap, tight_gap);
      draw_stage_picture(ui.canvas, line.cut_left(shelf_line_height, gap), card);
      if (card.from.empty()) {
        draw_card_stars(ui.canvas, line.cut_right(shelf_line_height, gap), card.stars);
      } else {
        ui.canvas.text(tr("Offered by {}", name_label(tr, card.from)), line.cut_bottom(label_height),
                       {text_size::body, palette::good});
      }
      ui.canvas.text(text_of(tr, card.title), line, {text_size::large, palette::text, Align::left, true});
    });
  }

  void show_details(Ui& ui, Rect area, const StageCard& card) {
    const Translator& tr = ui.tr;
    card.from.empty() ? show_commands(ui, area, card) : show_answers(ui, area, card);
    for (const ScoreEntry& entry : card.scores | std::views::take(max_stars) | std::views::reverse) {
      Rect line = area.cut_bottom(label_height, tight_gap);
      ui.canvas.text(score_label(entry.score), line.cut_right(back_button_width),
                     {text_size::body, palette::gold, Align::right, true});
      ui.canvas.text(names_label(tr, entry.names), line, {text_size::body});
    }
    if (const std::string hint = text_of(tr, card.hint); !hint.empty())
      ui.canvas.paragraph(hint, area.cut_bottom(button_height, small_gap), {text_size::body, palette::dim});
    draw_stage_picture(ui.canvas, area, card);
  }

  void show_answers(Ui& ui, Rect& area, const StageCard& card) {
    const Rect line = area.cut_bottom(button_height, gap);
    if (button(ui, line.column(0, 2, gap), ui.tr("Refuse"), {.id = "refuse " + card.id}))
      match_->send(AnswerOffer{card.id, false});
    if (button(ui, line.column(1, 2, gap), ui.tr("Accept"),
               {.tone = Tone::primary, .id = "accept " + card.id})) {
      match_->send(AnswerOffer{card.id});
      if (match_->offers().size() == 1) app().close(*this);
    }
  }

  void show_commands(Ui& ui, Rect& area, const StageCard& card) {
    const Translator& tr = ui.tr;
    if (!match_->may(Right::moderate)) return;
    const Rect line = area.cut_bottom(button_height, small_gap);
    if (button(ui, line.column(0, 2, gap), tr("Remove"), {.enabled = card.may_change}))
      ask_to_send(app(), *match_, RemoveStage{card.id}, tr("Remove {}", text_of(tr, card.title)),
                  tr("It is taken off the shelf for everyone."), tr("Remove"));
    if (button(ui, line.column(1, 2, gap), tr("Choose"),
               {.tone = Tone::primary, .preferred = true, .enabled = match_->may(Right::configure)})) {
      match_->send(ChooseStage{card.id});
      app().close(*this);
    }
    if (!card.may_change) return;
    Rect naming = area.cut_bottom(field_height, gap);
    const Rect place = naming.cut_right(back_button_width, small_gap);
    bool renames = field(ui, naming, "title", title_, {.most = max_title_length});
    renames |= button(ui, place, tr("Rename"), {.enabled = title_ != text_of(tr, card.title)});
    if (renames && !title_.empty()) match_->send(RenameStage{card.id, title_});
  }

  Match* match_;
  std::string selected_;
  std::string title_;
  std::uint64_t shown_news_ = 0;
};

}  // namespace

ScreenPtr shelf_screen(App& app, Match& match) {
  return std::make_unique<ShelfScreen>(app, match);
}

void open_workshop(App& app, const Match* match) {
  try {
    const bool has_page = match != nullptr && !match->urls().empty();
    app.toast(app.tr()("The workshop is in your browser, at {}",
                       app.machine().open_workshop(has_page ? match->urls().front() : "")));
  } catch (const std::runtime_error& error) {
    app.toast(error.what());
  }
}

}  // namespace interlace
