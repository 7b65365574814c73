#include <algorithm>
#include <cmath>
#include <span>
#include <string>

#include "client/draw/board/layers.hpp"
#include "client/draw/broadcast/shots.hpp"
#include "client/languages/labels.hpp"
#include "client/screens/hall/hall.hpp"
#include "client/screens/hud/hud.hpp"
#include "client/screens/hud/room_scores.hpp"
#include "client/screens/hud/stage_brief.hpp"
#include "client/screens/round/round_page.hpp"

// A round on the room's screen. The board comes first, and the rest stands wherever that leaves most for it.
// A board that is too wide is shown small, and its action large.

namespace interlace {
namespace {

constexpr float room_header_height = 48;
constexpr float room_column_width = 316;
constexpr float room_strip_height = 128;
constexpr float large_join_height = 290;
constexpr float small_room_line = 27;
constexpr float large_room_line = 38;
constexpr float least_card_width = 190;
constexpr float wall_width = 460;
constexpr float board_rim = 5;
constexpr float address_height = 34;
/// What can be made out from the back of a room.
constexpr float least_room_cell = 20;
constexpr float directed_column_width = 304;
constexpr float least_directed_column_width = 244;
constexpr float overview_strip_height = 40;
/// An overview with more columns for each row goes under the close-up, since it would be a sliver beside it.
constexpr float widest_overview_beside = 3.5F;
constexpr float least_replay_height = 150;
/// Up to so many, everyone's piece has its name.
constexpr int most_always_named = 8;

struct RoomLayout {
  Rect board;
  Rect scores;
  Rect feed;
  Rect join;
  Rect cards;
  Rect wall;
  Rect overview;  // of no size unless the director chooses what the board shows
  float line = small_room_line;
};

int pad_cards_across(float width, int cards) {
  return std::clamp(static_cast<int>(width / least_card_width), 1, std::max(1, cards));
}

float height_of_cards(float width, int cards) {
  const int across = pad_cards_across(width, cards);
  return real((cards + across - 1) / across) * (seat_card_height + small_gap);
}

/// A narrow board has a wing on each side.
RoomLayout with_wings(Rect area, float wing, const View& view, int cards, bool invites) {
  RoomLayout layout;
  Rect left = area.cut_left(wing, wide_gap);
  layout.feed = area.cut_right(wing, wide_gap);
  layout.board = area;
  layout.cards = left.cut_bottom(height_of_cards(wing, cards));
  if (wing >= 380 && room_scores_height(view, large_room_line) <= left.h) layout.line = large_room_line;
  layout.scores = left.cut_top(std::min(left.h, room_scores_height(view, layout.line)), gap);
  if (invites)
    layout.join = (left.h >= large_join_height ? left : layout.feed).cut_bottom(large_join_height, gap);
  return layout;
}

/// The scores go below the board if it leaves them room, and otherwise beside it.
RoomLayout with_column(Rect area, const View& view, int cards, bool invites, float scale) {
  RoomLayout layout;
  layout.feed = area.cut_right(room_column_width, gap);
  layout.cards = area.cut_bottom(height_of_cards(area.w, cards));
  const float spare =
      area.h - frame_whole(view.board, area.inset(board_rim), scale).bounds.h - 2 * board_rim - gap;
  const float all_scores = room_scores_height(view, small_room_line);
  if (spare >= room_strip_height) {
    layout.scores = area.cut_bottom(std::min(spare, all_scores), gap);
  } else {
    layout.scores = layout.feed.cut_top(std::min(all_scores, 9 * small_room_line + 2 * hud_padding), gap);
  }
  if (invites) layout.join = layout.feed.cut_bottom(layout.feed.h > 420 ? 236 : 190, gap);
  layout.board = area;
  return layout;
}

RoomLayout with_strip(Rect area, int cards, bool invites) {
  RoomLayout layout;
  layout.scores = area.cut_bottom(room_strip_height, gap);
  layout.cards = area.cut_bottom(height_of_cards(area.w, cards));
  layout.board = area;
  if (invites) layout.join = layout.scores.cut_right(330, small_gap);
  layout.feed = layout.scores.cut_right(296, small_gap);
  return layout;
}

RoomLayout with_overview(Rect area, const View& view, bool invites) {
  RoomLayout layout;
  // The column gives way if the whole board then fits.
  const float spare = area.w - tight_gap - 2 * board_rim - least_room_cell * real(view.board.width());
  const bool fits = spare >= least_directed_column_width;
  layout.feed =
      area.cut_right(fits ? std::min(spare, directed_column_width) : directed_column_width, tight_gap);
  const float aspect = real(view.board.width()) / real(view.board.height());
  if (aspect > widest_overview_beside) {
    const Rect strip = area.cut_bottom(overview_strip_height + board_rim).inset(board_rim, board_rim / 2);
    layout.overview = strip.centred(std::min(strip.w, 2.5F * aspect * strip.h), strip.h);
  } else {
    layout.overview = layout.feed.cut_top(layout.feed.w / aspect, small_gap).inset(board_rim);
  }
  if (invites) layout.join = layout.feed.cut_bottom(184, small_gap);
  const float lines = aspect > widest_overview_beside ? 8 : 6;
  layout.scores = layout.feed.cut_top(
      std::min(room_scores_height(view, small_room_line), lines * small_room_line + 2 * hud_padding),
      small_gap);
  layout.board = area;
  return layout;
}

/// In a hall, all tables stand beside the one that is visited.
RoomLayout with_wall(Rect area, bool is_directed) {
  RoomLayout layout;
  layout.wall = area.cut_right(wall_width, tight_gap);
  layout.scores = layout.wall.cut_bottom(5 * small_room_line + 2 * hud_padding, tight_gap);
  layout.join = layout.scores.cut_right(200, tight_gap);
  if (is_directed)
    layout.overview = area.cut_bottom(overview_strip_height + board_rim).inset(board_rim, board_rim / 2);
  layout.board = area;
  return layout;
}

float whole_cell_in(const RoomLayout& layout, const View& view, float scale) {
  return frame_whole(view.board, layout.board.inset(board_rim), scale).viewports.front().cell;
}

RoomLayout room_layout(const Rect& area, const View& view, int cards, bool invites, float scale) {
  const float wing =
      std::min(440.F, (area.w - frame_whole(view.board, area, scale).bounds.w) / 2 - wide_gap - 6);
  if (wing >= 280 && height_of_cards(wing, cards) < 0.8F * area.h)
    return with_wings(area, wing, view, cards, invites);
  const RoomLayout beside = with_column(area, view, cards, invites, scale);
  const RoomLayout below = with_strip(area, cards, invites);
  return whole_cell_in(below, view, scale) > 1.1F * whole_cell_in(beside, view, scale) ? below : beside;
}

/// A phone's browser needs neither the scheme nor the last slash.
std::string address_to_type(const Invitation& invitation) {
  std::string address = invitation.headline();
  if (address.starts_with("http://")) address.erase(0, std::string_view{"http://"}.size());
  if (address.ends_with('/')) address.pop_back();
  return address;
}

void draw_way_in(Ui& ui, const Rect& area, const Invitation& invitation, const Look& look) {
  Rect rest = draw_hud_panel(ui.canvas, area, look);
  const auto& code = invitation.code();
  const bool is_low = area.h <= room_strip_height;
  if (code && is_low) draw_qr_code(ui.canvas, rest.cut_left(rest.h, small_gap).inset(-5), *code);
  if (is_low || !code) rest = rest.centred(rest.w, 2 * address_height);
  // A long address takes two lines, rather than become too small.
  const std::string address = address_to_type(invitation);
  const TextStyle style{text_size::heading, palette::accent, Align::centre, true};
  if (ui.canvas.width_of(address, style) * 0.7F <= rest.w) {
    ui.canvas.text(address, rest.cut_bottom(address_height), style);
  } else {
    ui.canvas.paragraph(address, rest.cut_bottom(46),
                        {text_size::body, palette::accent, Align::centre, true});
  }
  if (code && !is_low)
    draw_qr_code(ui.canvas, rest.cut_left(std::min(rest.h, 0.62F * rest.w), small_gap), *code);
  const TextStyle words{is_low ? text_size::large : text_size::heading, palette::text, Align::centre, true};
  const std::string call = code ? ui.tr("Scan to join") : ui.tr("Join");
  ui.canvas.paragraph(call, rest.centred(rest.w, std::min(rest.h, ui.canvas.height_of(call, rest.w, words))),
                      words);
}

void draw_feed(Ui& ui, Rect area, float line, const Match& match, const Look& look, const Ticker& ticker,
               ChatField& chat) {
  const bool has_chat = !match.chat().empty() && ui.now - match.chat().back().at < chat_line_time;
  area = draw_hud_panel(ui.canvas, area, look);
  if (area.h >= 3 * small_room_line && ticker.empty() && !has_chat && !chat.is_open()) {
    const TextStyle style{line > small_room_line ? text_size::heading : text_size::large, palette::dim,
                          Align::centre};
    const std::string goal = text_of(ui.tr, match.game().goal);
    ui.canvas.paragraph(
        goal, area.centred(area.w, std::min(area.h, ui.canvas.height_of(goal, area.w, style))), style);
  }
  if (chat.is_open()) chat.show(ui, area.cut_bottom(compact_row_height, tight_gap));
  if (has_chat)
    draw_chat_lines(ui, area.cut_bottom(std::min(area.h, 2 * small_room_line)), match, chat_line_time);
  if (ticker.draw(ui.canvas, area.inset(0, -0.5F), line, match.view(), look, ui.now)) ui.animate();
}

void draw_pad_cards(Ui& ui, const Rect& area, const Match& match, const Look& look) {
  const auto& players = match.lineup().players();
  const int count = static_cast<int>(players.size());
  const int across = pad_cards_across(area.w, count);
  const Rect all = area.centred(std::min(area.w, real(across) * 260), area.h);
  for (int index = 0; index < count; ++index) {
    const SeatView* seat = match.view().find(players[index].seat);
    if (seat == nullptr) continue;
    const int row = index / across;
    const Rect column = all.column(index % across, across, small_gap);
    const float top = column.y + small_gap + real(row) * (seat_card_height + small_gap);
    draw_seat_card(ui, {column.x, top, column.w, seat_card_height}, *seat, match.view(), look, false);
  }
}

void draw_room_header(Ui& ui, Rect area, const Match& match, const Look& look,
                      const std::string& other_view) {
  const View& view = match.view();
  if (!look.classic) ui.canvas.fill(ui.canvas.bounds().cut_top(area.bottom()), palette::night);
  Rect title = area.cut_left(view.hall ? 290 : 210, small_gap).inset(board_rim, 0);
  if (view.hall)
    ui.canvas.text(hall_news(ui.tr, match), title.cut_bottom(20),
                   {text_size::body, palette::accent, Align::left, true});
  Rect hints = area.cut_right(least_directed_column_width, gap).inset(board_rim, 0);
  const std::string name =
      view.rules.stage ? text_of(ui.tr, view.rules.stage->title) : text_of(ui.tr, match.game().name);
  ui.canvas.text(view.cup ? cup_round_label(ui.tr, *view.cup) : name, title,
                 {text_size::heading, palette::text, Align::left, true});
  draw_status(ui, area, view, match.tick(ui.now));
  // The ping stands at the right of the first line.
  const TextStyle style{text_size::note, palette::dim};
  ui.canvas.text(other_view, hints.cut_top(hints.h / 2), style);
  ui.canvas.text(round_keys_hint(ui, match), hints, style);
}

SeatSet unnamed_in_room(const View& view, const Look& look, const Director& director, Time now) {
  const SeatSet seats = view.in_round();
  if (seats.size() <= most_always_named || view.countdown > 0) return {};
  const SeatSet idle = seats - look.local - director.busy(now);
  return view.leader ? idle.without(*view.leader) : idle;
}

/// The close-up or its replay, and the overview.
void show_directed(Ui& ui, const RoomLayout& layout, const View& view, Look look, BoardScene& scene,
                   Broadcast& broadcast) {
  const Rect stage = layout.board.inset(board_rim);
  const float scale = ui.canvas.scale();
  Viewport port = wide_shot(view.board, stage, scale);
  if (broadcast.director.may_cut(ui.now)) broadcast.replay.begin_if_due(ui.now);
  const bool replays = broadcast.replay.is_showing(ui.now);
  if (replays) {
    broadcast.director.forget_shot();
  } else {
    const auto columns = static_cast<int>(std::lround(port.area.w / port.cell));
    broadcast.first_col = broadcast.director.shoot(columns, !look.reduced_motion, ui.now).first_col;
  }
  port.first_col = std::round(broadcast.first_col * port.cell * scale) / (port.cell * scale);
  look.shot = port;
  scene.draw(ui.canvas, stage, view, look, ui.now);
  if (replays) broadcast.replay.draw(ui.canvas, stage, look, ui.now);
  draw_minimap(ui.canvas, layout.overview, std::span{&port, 1}, view, look);
  if (replays || broadcast.director.is_panning(ui.now)) ui.animate();
}

/// People may be playing on a whole board, so a replay never covers one.
void show_replay_beside(Ui& ui, Rect area, const Look& look, InstantReplay& replay) {
  replay.begin_if_due(ui.now);
  if (!replay.is_showing(ui.now) || area.h < least_replay_height) return;
  replay.draw(ui.canvas, area.cut_top(std::min(area.h, 0.8F * area.w)).inset(3), look, ui.now);
  ui.animate();
}

}  // namespace

Rect show_projector_round(Ui& ui, const Match& match, Look look, BoardScene& scene, Broadcast& broadcast,
                          ChatField& chat, const Invitation& invitation) {
  const View& view = match.view();
  const float scale = ui.canvas.scale();
  look.projected = true;
  look.unnamed = unnamed_in_room(view, look, broadcast.director, ui.now);
  Rect area = ui.canvas.bounds().inset(small_gap, 6);
  const Rect header = area.cut_top(room_header_height, tight_gap);
  const int cards = static_cast<int>(match.lineup().players().size());
  const bool shows_wall = has_wall(match);
  RoomLayout layout =
      shows_wall ? with_wall(area, false) : room_layout(area, view, cards, match.is_networked(), scale);
  const RoomLayout directed =
      shows_wall ? with_wall(area, true) : with_overview(area, view, match.is_networked());
  const float close_cell = wide_shot(view.board, directed.board.inset(board_rim), scale).cell;
  // Whoever sits here has no other screen.
  const bool may_direct =
      !match.is_seated() && whole_cell_in(layout, view, scale) < std::min(least_room_cell, close_cell);
  const bool directs = may_direct && !broadcast.wants_whole;
  if (directs) layout = directed;

  Rect board = layout.board;
  if (directs) {
    show_directed(ui, layout, view, look, scene, broadcast);
  } else {
    board = scene.draw(ui.canvas, layout.board.inset(board_rim), view, look, ui.now).bounds;
  }
  const std::string other_view = "Tab: " + (directs ? ui.tr("Whole board") : ui.tr("Follow the action"));
  draw_room_header(ui, header, match, look, may_direct ? other_view : "");
  if (match.is_networked()) draw_way_in(ui, layout.join, invitation, look);
  if (shows_wall && view.cup && view.cup->played > 0) {
    draw_cup_leaders(ui, draw_hud_panel(ui.canvas, layout.scores, look), *view.cup, layout.line);
  } else {
    draw_room_scores(ui, layout.scores, layout.line, view, look);
  }
  if (shows_wall) {
    draw_wall(ui, layout.wall, match);
    if (chat.is_open()) chat.show(ui, layout.wall.cut_bottom(compact_row_height));
    return board;
  }
  if (layout.feed.h > 2 * room_strip_height) draw_stage_brief(ui, layout.feed, view);
  draw_feed(ui, layout.feed, layout.line, match, look, scene.ticker(), chat);
  draw_pad_cards(ui, layout.cards, match, look);
  if (!directs && !chat.is_open()) show_replay_beside(ui, layout.feed, look, broadcast.replay);
  return board;
}

}  // namespace interlace
