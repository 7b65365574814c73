#include "client/ui/widgets.hpp"

#include <cmath>

#include "common/base/text.hpp"

namespace interlace {
namespace {

/// The side of a slab that shows under its face.
float lip_of(const Rect& slab) {
  return std::clamp(std::round(slab.h / 12), 2.F, 5.F);
}

Color fill_of(const ButtonStyle& style) {
  if (!style.enabled) return faded(palette::panel, 0.85F);
  if (style.tone == Tone::primary) return palette::accent;
  if (style.tone == Tone::danger) return palette::bad;
  return style.tone == Tone::done ? palette::good : palette::control;
}

Color ink_of(const ButtonStyle& style) {
  if (!style.enabled) return palette::faint;
  return style.tone == Tone::plain ? palette::text : palette::night;
}

/// The start of a row with a label on the left. Returns what is left of it.
Rect draw_labelled(Ui& ui, const Rect& area, const std::string& label, bool focused, float value_width) {
  draw_control(ui, area, focused, faded(palette::control, 0.6F));
  Rect rest = area.inset(12, 0);
  const Rect value = rest.cut_right(value_width, 6);
  ui.canvas.text(label, rest, {text_size::body, focused ? palette::text : palette::dim});
  return value;
}

/// Of the value with its arrows. It is the same down a list, unless a long label needs the room.
float stepper_width(Canvas& canvas, const Rect& area, const std::string& label, const std::string& value) {
  const float usual = std::min(240.F, area.w * 0.48F);
  const float least = std::max(usual / 2, canvas.width_of(value, {.bold = true}) + 2 * icon_size + tight_gap);
  return std::min(usual, std::max(least, area.w - 3 * gap - canvas.width_of(label, {})));
}

}  // namespace

void draw_control(Ui& ui, const Rect& area, bool focused, Color fill) {
  const bool is_bright = fill.r > palette::edge.r || fill.g > palette::edge.g;
  const Color face = focused && !is_bright ? palette::control_lit : fill;
  // What is see-through lies flat, as a row of a list does.
  if (fill.a < palette::white.a) {
    ui.canvas.rounded(area, control_radius, face);
  } else {
    draw_slab(ui.canvas, area, control_radius, face);
  }
  if (focused)
    ui.canvas.frame(is_bright ? area.inset(-3) : area, is_bright ? control_radius + 3 : control_radius, 3,
                    palette::text);
}

void draw_slab(Canvas& canvas, const Rect& area, float radius, Color color) {
  constexpr float outline = 2;
  Rect face = area.inset(outline);
  canvas.rounded(area, radius, palette::night);
  canvas.rounded(face, radius - outline, mixed(color, palette::night, 0.38F));
  face.h -= lip_of(area);
  canvas.rounded(face, radius - outline, mixed(color, palette::white, 0.2F));
  face.cut_top(outline);
  canvas.rounded(face, radius - outline, color);
}

void draw_keycap(Canvas& canvas, const Rect& area, std::string_view label, bool lit) {
  canvas.rounded(area, 5, lit ? palette::good : palette::edge);
  const Rect face{area.x + 1, area.y + 1, area.w - 2, area.h - 4};
  canvas.rounded(face, 4, lit ? palette::good : palette::night);
  const Color ink = lit ? palette::night : palette::text;
  for (const auto& [arrow, action] :
       {std::pair{"←", Action::left}, {"→", Action::right}, {"↑", Action::up}, {"↓", Action::down}}) {
    if (label != arrow) continue;
    canvas.sprite(arrow_of(action), face.inset(face.h * 0.2F), ink);
    return;
  }
  TextStyle style{area.h * 0.58F, ink, Align::centre, true};
  const float room = face.w - std::min(12.F, face.w * 0.12F);
  // Whole sizes, since each size has letters of its own in the atlas.
  style.size =
      std::min(style.size, std::floor(style.size * room / std::max(1.F, canvas.width_of(label, style))));
  canvas.text(label, face, style);
}

bool button(Ui& ui, const Rect& area, const std::string& label, const ButtonStyle& style) {
  const Ui::Hit hit = style.enabled ? ui.item(style.id.empty() ? label : style.id, area,
                                              {.preferred = style.preferred, .repeats = style.repeats})
                                    : Ui::Hit{};
  draw_control(ui, area, hit.focused, fill_of(style));
  const TextStyle text{style.size, ink_of(style), Align::left, true};
  // A label that is much too long takes the icon's place.
  const bool has_icon =
      style.icon && (label.empty() || 0.75F * ui.canvas.width_of(label, text) + 2 * style.size < area.w);
  const float icon = has_icon ? style.size : 0;
  const float icon_gap = has_icon && !label.empty() ? 7 : 0;
  const float key = style.key.empty() ? 0 : std::max(30.F, 14 + 8 * real(length_of(style.key)));
  const float extras = icon + icon_gap + (key > 0 ? key + 10 : 0);
  const float words = std::min(ui.canvas.width_of(label, text), area.w - extras - 8);
  Rect rest = area.centred(words + extras, area.h).moved({0, -lip_of(area) / 2});
  if (has_icon) ui.canvas.sprite(*style.icon, rest.cut_left(icon, icon_gap), text.color);
  if (key > 0) draw_keycap(ui.canvas, rest.cut_right(key, 10).centred(key, 23), style.key);
  ui.canvas.text(label, rest, text);
  if (hit.activated) ui.cue(Sound::accept);
  return hit.activated;
}

bool row(Ui& ui, const Rect& area, const std::string& id, bool preferred) {
  const Ui::Hit hit = ui.item(id, area, {preferred});
  draw_control(ui, area, hit.focused, faded(palette::control, 0.6F));
  return hit.activated;
}

int stepper(Ui& ui, const Rect& area, const std::string& label, const std::string& value, bool enabled,
            const std::string& id) {
  const Ui::Hit hit = ui.item(id.empty() ? label : id, area, {.repeats = true});
  const float width = label.empty() ? area.w - 2 * gap : stepper_width(ui.canvas, area, label, value);
  Rect rest = draw_labelled(ui, area, label, hit.focused, width);
  const Rect back = rest.cut_left(16);
  const Rect forward = rest.cut_right(16);
  ui.canvas.text(value, rest, {text_size::body, palette::text, enabled ? Align::centre : Align::right, true});
  if (!enabled) return 0;
  ui.canvas.sprite(Sprite::back, back, hit.focused ? palette::accent : palette::faint);
  ui.canvas.sprite(Sprite::forward, forward, hit.focused ? palette::accent : palette::faint);
  int step = hit.activated || (hit.focused && ui.take(Nav::right)) ? 1 : 0;
  if ((hit.clicked && ui.points_at(back.inset(-16, 0))) || (hit.focused && ui.take(Nav::left))) step = -1;
  if (step != 0) ui.cue(Sound::tick);
  return step;
}

int next_stop(const std::vector<int>& stops, int value, int step) {
  if (step > 0) {
    const auto above = std::ranges::upper_bound(stops, value);
    return above == stops.end() ? *stops.begin() : *above;
  }
  const auto here = std::ranges::lower_bound(stops, value);
  return *std::prev(here == stops.begin() ? stops.end() : here);
}

bool toggle(Ui& ui, const Rect& area, const std::string& label, bool on, bool enabled) {
  const Ui::Hit hit = ui.item(label, area, {});
  Rect track = draw_labelled(ui, area, label, hit.focused, 42).centred(42, 22);
  ui.canvas.rounded(track, 11, faded(on ? palette::good : palette::night, enabled ? 1 : 0.6F));
  const Rect knob = (on ? track.cut_right(22) : track.cut_left(22)).inset(3);
  ui.canvas.rounded(knob, 8, on ? palette::white : palette::faint);
  if (on) ui.canvas.sprite(Sprite::check, track.inset(5), palette::night);
  if (hit.activated && enabled) ui.cue(Sound::tick);
  return hit.activated && enabled;
}

std::optional<int> slider(Ui& ui, const Rect& area, const Slider& slider) {
  const std::string id = "slider " + slider.label;
  const Ui::Hit hit = ui.item(id, area, {.preferred = slider.preferred, .repeats = true});
  const bool bare = slider.label.empty();
  Rect track = draw_labelled(ui, area, slider.label, hit.focused, bare ? area.w - 24 : area.w * 0.55F);
  ui.canvas.text(slider.text, track.cut_right(bare ? 170 : 76, 14),
                 {text_size::body, palette::text, Align::right, true});
  track = track.inset(8, 0).centred(track.w - 16, 6);
  const int low = static_cast<int>(slider.range.min);
  const int high = static_cast<int>(slider.range.max);
  const float filled = track.w * real(slider.value - low) / real(std::max(1, high - low));
  ui.canvas.rounded(track, 3, palette::night);
  ui.canvas.rounded({track.x, track.y, filled, track.h}, 3, palette::accent);
  for (const SliderMark& mark : slider.marks) {
    const float x = track.x + track.w * real(mark.value - low) / real(std::max(1, high - low));
    ui.canvas.fill({x - 1, track.y - 2, 2, track.h + 4}, palette::white);
    ui.canvas.sprite(mark.sprite, {x - 7, track.y - 16, 14, 14}, mark.color);
  }
  ui.canvas.rounded({track.x + filled - 8, track.y - 5, 16, 16}, 8, palette::white);

  int value = slider.value;
  if (hit.focused && ui.take(Nav::left)) value -= slider.step;
  if (hit.focused && ui.take(Nav::right)) value += slider.step;
  if (hit.clicked && ui.points_at(track.inset(-14, -area.h))) ui.focus.dragging = id;
  if (ui.focus.dragging == id && (hit.clicked || ui.event.kind == InputEvent::Kind::pointer_move)) {
    const float wanted =
        std::lerp(real(low), real(high), std::clamp((ui.pointer().x - track.x) / track.w, 0.F, 1.F));
    value = static_cast<int>(std::lround(wanted / real(slider.drag_step))) * slider.drag_step;
  }
  value = std::clamp(value, low, high);
  return value == slider.value ? std::nullopt : std::optional{value};
}

void list(Ui& ui, const Rect& area, const std::string& id, int count, float height,
          const std::function<void(int, Rect)>& show_row) {
  constexpr float between = 4;
  const int fitting = std::max(1, static_cast<int>((area.h + between) / height));
  const int last_first = std::max(0, count - fitting);
  Rect rows{area.x, area.y, area.w, real(fitting) * height - between};
  const Rect bar = last_first > 0 ? rows.cut_right(scroll_bar_room / 2, scroll_bar_room / 2) : Rect{};
  int first = ui.focus.first_row[id];
  if (ui.event.kind == InputEvent::Kind::pointer_down && ui.points_at(bar.inset(-5, 0)))
    ui.focus.dragging = id;
  if (ui.focus.dragging == id && ui.event.kind != InputEvent::Kind::none) {
    first = static_cast<int>((ui.pointer().y - bar.y) / bar.h * real(count)) - fitting / 2;
    ui.focus.by_keys = false;
  } else if (ui.event.kind == InputEvent::Kind::wheel && ui.points_at(area)) {
    first += ui.event.notches > 0 ? -2 : 2;
    ui.focus.by_keys = false;
  }
  first = std::clamp(first, 0, last_first);

  // One row beyond each end is laid out unseen, so that the focus can move on to it.
  int next_first = first;
  ui.canvas.clipped(rows.inset(-between / 2), [&] {
    for (int index = std::max(0, first - 1); index < std::min(count, first + fitting + 1); ++index) {
      const int seen = ui.focus_seen();
      show_row(index, {rows.x, rows.y + real(index - first) * height, rows.w, height - between});
      if (ui.focus_seen() != seen && ui.focus.by_keys)
        next_first = std::clamp(first, index - fitting + 1, index);
    }
  });
  ui.focus.first_row[id] = next_first;
  if (next_first != first) ui.animate();
  if (last_first == 0) return;
  const float thumb = std::max(20.F, bar.h * real(fitting) / real(count));
  ui.canvas.rounded(bar, 3, faded(palette::control, 0.6F));
  ui.canvas.rounded({bar.x, bar.y + (bar.h - thumb) * real(first) / real(last_first), bar.w, thumb}, 3,
                    palette::faint);
}

}  // namespace interlace
