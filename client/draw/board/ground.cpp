#include "client/draw/board/ground.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "client/draw/board/tiles.hpp"
#include "client/draw/scenery.hpp"

namespace interlace {
namespace {

constexpr float least_cell_with_grid = 8;
constexpr Vec post_size{8, 32};
/// Over the harbour, whose glow must not outshine the pieces.
constexpr Color board_shade = faded(rgb(0x141F4A), 0.4F);
// In cells, as the drawings have them.
constexpr float quay_height = 0.75F;
constexpr float kerb_height = 10.F / 32;

/// A little of the sea shows behind the quay.
float horizon_of(const Viewport& port) {
  return port.area.bottom() - 0.07F * port.area.h;
}

void draw_grid(Canvas& canvas, const Viewport& port, const Board& board) {
  const Color color = faded(palette::white, 0.045F);
  const float line = 1 / canvas.scale() * std::ceil(canvas.scale() / 2);
  const Columns columns = port.columns(board);
  for (int col = columns.first + 1; col < columns.last; ++col)
    canvas.fill({port.rect_of(Cell{0, col}).x, port.area.y, line, port.area.h}, color);
  for (int row = 1; row < board.height(); ++row)
    canvas.fill({port.area.x, port.rect_of(Cell{row, 0}).y, port.area.w, line}, color);
}

/// Tinted, and strewn with the team's mark.
void draw_team_ground(Canvas& canvas, const Viewport& port, Columns ground, Team team) {
  const Rect area = port.rect_of(ground);
  if (!area.overlaps(port.area)) return;
  canvas.gradient(area, faded(team_color(team), 0.04F), faded(team_color(team), 0.2F));
  canvas.fill(Rect{area}.cut_top(0.25F * port.cell), team_color(team));
  const float side = std::min(area.w, std::max(14.F, 2.4F * port.cell));
  const int marks = static_cast<int>(area.h / (2.5F * side)) + 1;
  for (int index = 0; index < marks; ++index) {
    const Rect band{area.x, area.y + area.h * real(index) / real(marks), area.w, area.h / real(marks)};
    canvas.sprite(team_mark(team), band.centred(side, side), faded(team_color(team), 0.28F));
  }
  if (ground.first > 0)
    draw_dashes(canvas, {area.x - 1, area.y, 2, area.h}, port.cell, faded(palette::white, 0.6F));
}

/// Where rows play no part, lines are drawn only between the bays.
std::vector<Columns> shown_sections(const View& view) {
  const SharedStage& stage = view.rules.stage;
  return sections_of(view.board.width(),
                     stage && !stage->is_about_rows() ? stage->bay.width() : view.rules.section_width);
}

/// Under each column, more of what the last row has.
void draw_quay(Canvas& canvas, const Viewport& port, const View& view) {
  const Artwork& quay = artwork("quay");
  const Artwork& deep = artwork("water_deep");
  const Artwork& footing = artwork("footing");
  const auto [first, last] = port.columns(view.board);
  canvas.clipped(port.area.inset(0, -port.cell), [&] {
    for (int col = first; col < last; ++col) {
      const Ground ground = ground_at(view.rules.stage, {view.board.height() - 1, col});
      const Artwork& solid = ground == Ground::air ? quay : footing;
      canvas.art(ground == Ground::water ? deep : solid,
                 port.rect_of(Cell{view.board.height(), col}).cut_top(quay_height * port.cell));
    }
  });
}

/// A post at each end of the board, and a beam across.
void draw_gantry(Canvas& canvas, const Viewport& port, const Rect& whole) {
  const Artwork& post = artwork("post");
  canvas.clipped(port.area.inset(-post_size.x), [&] {
    for (const float x : {whole.x - post_size.x, whole.right()}) {
      for (Rect rest{x, whole.y, post_size.x, whole.h + post_size.x}; rest.h > 0;)
        canvas.art(post, rest.cut_top(post_size.y));
    }
    const Rect beam{whole.x - post_size.x, whole.y - 5, whole.w + 2 * post_size.x, 5};
    canvas.fill(beam, palette::ink);
    canvas.fill(beam.inset(1.5F), palette::edge);
  });
}

void draw_setting(Canvas& canvas, const Viewport& port, const View& view, const Look& look) {
  // Around the whole board, so that a side at which the view merely ends stays open.
  const Rect whole = port.rect_of(Columns{0, view.board.width()});
  if (look.classic) {
    canvas.clipped(port.area.inset(-5),
                   [&] { canvas.frame(whole.inset(-5), 0, 5, palette::classic_border); });
    return;
  }
  if (look.fills_screen) {
    draw_gantry(canvas, port, whole);
    draw_quay(canvas, port, view);
  } else {
    canvas.clipped(port.area.inset(-4), [&] { canvas.frame(whole.inset(-4), 5, 4, palette::ink); });
    draw_scenery(canvas, port.area, harbour_of(view), horizon_of(port));
  }
  canvas.fill(port.area, board_shade);
}

}  // namespace

bool draw_surroundings(Canvas& canvas, std::span<const Viewport> ports, const View& view, const Look& look) {
  const Rect bounds = canvas.bounds();
  const std::string_view harbour = harbour_of(view);
  const bool is_folded = ports.back().area.y >= ports.front().area.bottom();
  canvas.as_backdrop([&] {
    if (is_folded) {
      draw_menu_scenery(canvas, harbour);
      return;
    }
    const float horizon = std::clamp(horizon_of(ports.front()), 0.4F * bounds.h, 0.95F * bounds.h);
    draw_scenery(canvas, bounds, harbour, horizon);
    const int tick = look.reduced_motion ? 0 : look.tick.value_or(0);
    draw_weather(canvas, bounds, harbour, horizon, real(tick) / ticks_per_second);
  });
  return !is_folded;
}

void draw_ground(Canvas& canvas, const Viewport& port, const View& view, const Look& look) {
  draw_setting(canvas, port, view, look);
  canvas.clipped(port.area, [&] {
    if (!look.classic && port.cell >= least_cell_with_grid) draw_grid(canvas, port, view.board);
    bool shaded = false;
    for (const Columns section : shown_sections(view)) {
      const Rect area = port.rect_of(section);
      if (shaded && !look.classic && view.teams.empty()) canvas.fill(area, faded(palette::night, 0.16F));
      if (section.first > 0)
        canvas.fill({area.x - 1, area.y, 2, area.h},
                    look.classic ? palette::classic_border : faded(palette::dim, 0.4F));
      shaded = !shaded;
    }
    for (Team team = 0; team < std::ssize(view.teams); ++team) {
      for (const Columns ground : view.teams[team].ground) draw_team_ground(canvas, port, ground, team);
    }
  });
}

void draw_kerbs(Canvas& canvas, const Viewport& port, const View& view) {
  if (!view.rules.stage) return;
  const Board& bay = view.rules.stage->bay;
  const Artwork& kerb = artwork("kerb");
  const Columns shown = port.columns(view.board);
  for (Cell at{1, 0}; at.row < bay.height(); ++at.row) {
    for (at.col = 0; at.col < bay.width(); ++at.col) {
      if (bay.is_free(at) || !bay.is_free({at.row - 1, at.col})) continue;
      for (int first = shown.first / bay.width() * bay.width(); first < shown.last; first += bay.width())
        canvas.art(kerb, port.rect_of(at + Cell{0, first}).cut_top(kerb_height * port.cell));
    }
  }
}

}  // namespace interlace
