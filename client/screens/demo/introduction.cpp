#include "client/screens/demo/introduction.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "client/draw/board/dockhand.hpp"
#include "client/languages/labels.hpp"
#include "client/ui/page.hpp"
#include "common/game/demos.hpp"

namespace interlace {
namespace {

constexpr std::size_t most_late_demos = 2;
/// The key that started the round may be pressed again.
constexpr Duration skip_grace = 700ms;
constexpr float who_height = 64;
constexpr float widest_who = 320;

bool has_seen_demo(const Settings& settings, const std::string& name) {
  return std::ranges::count(settings.seen_demos, name) > 0;
}

void draw_one_who_is_here(Ui& ui, Rect place, const SeatView& seat, bool is_alone) {
  const std::string name = name_label(ui.tr, seat.name);
  const std::string first = is_alone ? ui.tr("This is you") : name;
  std::string second = is_alone ? name : "";
  if (seat.team)
    second =
        is_alone ? ui.tr("You play for {}", team_label(ui.tr, *seat.team)) : team_label(ui.tr, *seat.team);
  draw_portrait(ui.canvas, place.cut_left(std::min(1.5F * place.h, place.w / 3), gap), seat.seat,
                Expression::glad, seat.team);
  const Color ink = seat.team ? team_color(*seat.team) : palette::dim;
  if (!second.empty()) ui.canvas.text(second, place.cut_bottom(place.h * 0.45F), {text_size::large, ink});
  ui.canvas.text(first, place,
                 {is_alone ? text_size::heading : text_size::large, palette::text, Align::left, true});
}

}  // namespace

void draw_who_is_here(Ui& ui, const Rect& area, const Match& match) {
  const auto& players = match.lineup().players();
  const int count = static_cast<int>(players.size());
  const Rect all = area.centred(std::min(area.w, widest_who * real(count)), area.h);
  for (int index = 0; index < count; ++index) {
    if (const SeatView* seat = match.view().find(players[index].seat))
      draw_one_who_is_here(ui, all.column(index, count, small_gap), *seat, count == 1);
  }
}

bool Introduction::update(Time now) {
  const View& view = match_->view();
  if (view.phase != Phase::playing) {
    has_begun_ = false;
    own_.clear();
  } else if (match_->is_seated() && !std::exchange(has_begun_, true)) {
    begin(now);
  }
  if (!own_.empty() && now - shown_since_ >= std::chrono::seconds{demo_seconds}) own_.pop_front();

  std::string name = own_.empty() ? view.demo.value_or("") : own_.front();
  if (find_demo(name) == nullptr) name.clear();
  if (name == shown_) return false;
  shown_ = name;
  shown_since_ = now;
  player_ = {};
  if (!name.empty() && !has_seen_demo(app_->settings(), name))
    app_->change_settings([&](Settings& settings) { settings.seen_demos.push_back(name); });
  return true;
}

void Introduction::begin(Time now) {
  const View& view = match_->view();
  const bool is_in_time = view.tick == 0;
  for (const std::string& name : match_->game().demos) {
    if (find_demo(name) == nullptr || has_seen_demo(app_->settings(), name)) continue;
    if (is_in_time && view.countdown > 0) match_->send(ShowDemo{name});
    if (!is_in_time && own_.size() < most_late_demos) own_.push_back(name);
  }
  shown_since_ = now;
}

bool Introduction::may_skip() const {
  return !own_.empty() || match_->is_host();
}

void Introduction::skip() {
  if (own_.empty()) match_->send(ShowDemo{});
  own_.clear();
}

bool Introduction::handle(const InputEvent& event, bool is_move, Time now) {
  if (shown_.empty() || !may_skip()) return false;
  const bool accepts = nav_of(event) == Nav::accept;
  if (accepts && (!own_.empty() || now - shown_since_ >= skip_grace)) skip();
  if (accepts) app_->note_action();
  if (is_move) own_.clear();
  return accepts;
}

void Introduction::show(Ui& ui) {
  const Demo* demo = find_demo(shown_);
  if (demo == nullptr) return;
  const Translator& tr = ui.tr;
  // A latecomer's leaves the top of the board in view, where their piece is.
  const Rect bounds = ui.canvas.bounds();
  const Rect card = hides_round() ? content_area(ui.canvas).inset(88, 0)
                                  : bounds.inset(0, gap).cut_bottom(450).centred(680, 450);
  Rect rest = panel(ui.canvas, card).inset(small_gap, 0);
  ui.canvas.frame(card, panel_radius, 2, palette::accent);
  const float size = hides_round() ? text_size::display : text_size::heading;
  ui.canvas.text(text_of(tr, demo->title), rest.cut_top(1.3F * size, small_gap),
                 {size, palette::accent, Align::centre, true});

  Rect foot = match_->is_seated() || may_skip() ? rest.cut_bottom(who_height, small_gap) : Rect{};
  if (may_skip()) {
    const Rect place = foot.cut_right(button_width + gap, gap).inset(0, small_gap);
    const ButtonStyle style{.tone = hides_round() ? Tone::plain : Tone::primary,
                            .key = ui.keymap.label("Space", Control::confirm)};
    if (button(ui, place, hides_round() ? tr("Skip") : tr.as("round", "Play"), style)) skip();
    if (hides_round() && match_->lineup().players().size() <= 2) foot.cut_left(place.w, gap);
  }
  draw_who_is_here(ui, foot, *match_);

  const TextStyle words{hides_round() ? text_size::heading : text_size::large, palette::text, Align::centre};
  const std::string caption = text_of(tr, demo->caption);
  ui.canvas.paragraph(caption, rest.cut_bottom(ui.canvas.height_of(caption, rest.w, words), small_gap),
                      words);
  Rect bar = rest.cut_bottom(4, tight_gap);
  player_.draw(ui, rest, *app_, shown_);
  ui.canvas.rounded(bar, 2, palette::control);
  const float share = std::min(1.F, seconds_of(ui.now - shown_since_) / demo_seconds);
  ui.canvas.rounded(bar.cut_left(bar.w * share), 2, palette::accent);
}

}  // namespace interlace
