#include "client/draw/board/camera.hpp"

#include <utility>

namespace interlace {
namespace {

constexpr float smallest_playable_cell = 12;
constexpr float largest_cell = 64;
constexpr float band_gap = 22;
constexpr float minimap_height = 30;
constexpr float minimap_gap = 10;
constexpr float pane_gap = 14;
constexpr std::size_t most_panes = 4;
/// Columns kept in view on each side of the local pieces' boxes.
constexpr int margin = 2;
/// However tall the window, so many columns show.
constexpr float least_columns = 20;

float whole_pixels(float cell, float scale) {
  return std::max(1.F, std::floor(std::min(cell, largest_cell) * scale)) / scale;
}

/// A layout that has run out of room leaves an area of no size, or of less.
Rect with_room(const Rect& area, float least_height) {
  return {area.x, area.y, std::max(1.F, area.w), std::max(least_height, area.h)};
}

Rect snapped(Rect area, float scale) {
  area.x = std::round(area.x * scale) / scale;
  area.y = std::round(area.y * scale) / scale;
  return area;
}

/// In tens, so that a fold seldom cuts a lane.
int columns_in_band(const Board& board, int bands) {
  return std::min(board.width(), (board.width() + 10 * bands - 1) / (10 * bands) * 10);
}

float cell_for(const Board& board, const Rect& area, int bands) {
  return std::min(area.w / real(columns_in_band(board, bands)),
                  (area.h - band_gap * real(bands - 1)) / real(bands * board.height()));
}

/// Seats that share a pane, and the columns of their lanes.
struct Company {
  SeatSet seats;
  Columns lanes;

  float need() const { return real(lanes.last - lanes.first + 2 * margin); }
};

float need_of(const std::vector<Company>& companies) {
  float need = 0;
  for (const Company& company : companies) need += company.need();
  return need;
}

/// One pane if the lanes fit in so many columns, and otherwise one for each group of neighbours. Lanes
/// decide, since panes that came and went as pieces move would be dizzying.
std::vector<Company> companies_of(const View& view, SeatSet local, float columns) {
  std::vector<Company> companies;
  if (local.empty()) return companies;
  for (const Seat seat : local) companies.push_back({{seat}, view.lane(seat)});
  std::ranges::sort(companies, {}, [](const Company& it) { return it.lanes.first; });
  const bool all_fit =
      Company{{}, {companies.front().lanes.first, companies.back().lanes.last}}.need() <= columns;
  while (companies.size() > 1) {
    const auto gap_before = [&](std::size_t index) {
      return companies[index].lanes.first - companies[index - 1].lanes.last;
    };
    std::size_t nearest = 1;
    for (std::size_t index = 2; index < companies.size(); ++index) {
      if (gap_before(index) < gap_before(nearest)) nearest = index;
    }
    if (!all_fit && companies.size() <= most_panes && gap_before(nearest) > 2 * margin + 1) break;
    companies[nearest - 1].seats = companies[nearest - 1].seats | companies[nearest].seats;
    companies[nearest - 1].lanes.last = companies[nearest].lanes.last;
    companies.erase(companies.begin() + static_cast<std::ptrdiff_t>(nearest));
  }
  return companies;
}

/// The columns that hold the seats' pieces, or their lanes while they have none.
Columns columns_held(const View& view, SeatSet seats) {
  Columns span{view.board.width(), 0};
  for (const Seat seat : seats) {
    const auto& piece = view.find(seat)->piece;
    const int col = piece ? piece->col : view.lane(seat).first;
    span = {std::min(span.first, col), std::max(span.last, col + box_size)};
  }
  return span;
}

}  // namespace

Framing frame_whole(const Board& board, const Rect& given, float scale) {
  const Rect area = with_room(given, 1);
  int bands = 1;
  while (bands < board.width() && cell_for(board, area, bands) < smallest_playable_cell &&
         cell_for(board, area, bands + 1) > 1.15F * cell_for(board, area, bands)) {
    ++bands;
  }
  const float cell = whole_pixels(cell_for(board, area, bands), scale);
  const int columns = columns_in_band(board, bands);
  const float height = cell * real(board.height());
  Framing framing;
  framing.bounds = area.centred(cell * real(columns), real(bands) * (height + band_gap) - band_gap);
  Rect rest = framing.bounds;
  for (int first = 0; first < board.width(); first += columns) {
    Rect band = snapped(rest.cut_top(height, band_gap), scale);
    band.w = cell * real(std::min(columns, board.width() - first));
    framing.viewports.push_back({band, cell, real(first)});
  }
  return framing;
}

Framing frame_close_up(const Board& board, Columns action, const Rect& area, float scale) {
  constexpr int beside = 2;
  constexpr float largest = 48;
  const int needed = std::min(board.width(), action.last - action.first + 2 * beside);
  const float fitting = std::min({largest, area.h / real(board.height()), area.w / real(needed)});
  // A board that nearly fits is better whole.
  const float whole = area.w / real(board.width());
  const float cell = whole_pixels(whole > 0.9F * fitting ? std::min(whole, fitting) : fitting, scale);
  const int shown = std::clamp(static_cast<int>(area.w / cell + 0.01F), 1, board.width());
  const int first = std::clamp((action.first + action.last - shown) / 2, 0, board.width() - shown);
  Framing framing;
  framing.bounds = snapped(area.centred(real(shown) * cell, real(board.height()) * cell), scale);
  framing.viewports.push_back({framing.bounds, cell, real(first)});
  return framing;
}

Framing Camera::frame(const View& view, const Look& look, const Rect& given, float scale, Time now) {
  moving_ = false;
  if (look.shot) return {{*look.shot}, std::nullopt, look.shot->area.within(given)};
  const Rect area = with_room(given, minimap_height + minimap_gap + 1);
  const float elapsed = std::min(0.05F, seconds_of(now - std::exchange(last_, now)));
  const SeatSet local = view.in_round() & look.local;
  Rect rest = area;
  const Rect minimap = rest.cut_bottom(minimap_height, minimap_gap);
  const float closest =
      whole_pixels(std::min(rest.h / real(view.board.height()), rest.w / least_columns), scale);
  const bool prefers_whole = look.puzzle || view.phase != Phase::playing;
  const float least = prefers_whole ? std::min(smallest_playable_cell, closest) : 0.95F * closest;
  const std::vector<Company> companies = companies_of(view, local, rest.w / closest);
  const float shared = std::max(1.F, rest.w - pane_gap * real(std::ssize(companies) - 1));
  const float whole_cell = whole_pixels(area.w / real(view.board.width()), scale);
  // Panes are no gain if the players are spread over all of the board.
  const bool spread = need_of(companies) * whole_cell >= 1.05F * shared;
  if (local.empty() || look.projected || whole_cell >= least || spread) {
    panes_.clear();
    return frame_whole(view.board, area, scale);
  }

  panes_.resize(companies.size());
  Framing framing;
  for (std::size_t index = 0; index < companies.size(); ++index) {
    Pane& pane = panes_[index];
    if (pane.seats != companies[index].seats) pane = {companies[index].seats};
    const Rect room = rest.cut_left(shared * companies[index].need() / need_of(companies), pane_gap);
    const auto glide = look.reduced_motion ? std::nullopt : std::optional{elapsed};
    framing.viewports.push_back(follow(pane, view, room, closest, scale, glide));
  }
  const float left = framing.viewports.front().area.x;
  const float width = framing.viewports.back().area.right() - left;
  framing.minimap = Rect{left, minimap.y, width, minimap.h};
  framing.bounds = {left, area.y, width, area.h};
  return framing;
}

Viewport Camera::follow(Pane& pane, const View& view, const Rect& room, float closest, float scale,
                        std::optional<float> elapsed) {
  const float width = real(view.board.width());
  const Columns held = columns_held(view, pane.seats);
  const float needed = real(held.last - held.first + 2);
  // The zoom changes in steps, or it would breathe with every move of two players.
  const float least_span = room.w / closest;
  if (!pane.centre || needed > pane.span || needed < 0.7F * pane.span || pane.span < least_span ||
      needed + margin < least_span) {
    pane.span = std::min(width, needed > least_span ? needed + 2 * margin : least_span);
  }
  const float cell = std::min(closest, whole_pixels(room.w / pane.span + 0.001F, scale));
  const float shown = std::min(width, std::max(1.F, std::floor(room.w / cell)));
  // It holds still while the pieces are near the middle, so that aiming is against a steady board.
  const float middle = real(held.first + held.last) / 2;
  const float slack = std::max(0.F, (shown - needed) / 4);
  const float from = pane.centre.value_or(middle);
  const float goal =
      std::clamp(std::clamp(from, middle - slack, middle + slack), shown / 2, width - shown / 2);
  const bool glides = pane.centre && elapsed && std::abs(goal - from) > 0.02F;
  moving_ = moving_ || glides;
  pane.centre = std::clamp(glides ? from + (goal - from) * (1 - std::exp(-12 * *elapsed)) : goal, shown / 2,
                           width - shown / 2);
  const Rect board = snapped(room.centred(shown * cell, real(view.board.height()) * cell), scale);
  return {board, cell, std::round((*pane.centre - shown / 2) * cell * scale) / (cell * scale)};
}

}  // namespace interlace
