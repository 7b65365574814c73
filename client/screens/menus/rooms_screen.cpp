#include <utility>
#include <vector>

#include "client/languages/labels.hpp"
#include "client/screens/app.hpp"
#include "client/screens/screens.hpp"
#include "client/ui/page.hpp"
#include "common/base/text.hpp"
#include "proto/wire/room_code.hpp"

namespace interlace {
namespace {

class RoomsScreen final : public Screen {
 public:
  RoomsScreen(App& app, Destination server) : Screen(app), server_(std::move(server)) {}

  bool update(Time /*now*/) override {
    if (!app().is_on_top(*this)) {
      search_.reset();
      return false;
    }
    if (!search_) search_ = app().machine().search_rooms(server_.address);
    return std::exchange(listed_, search_->rooms()) != listed_;
  }

  void show(Ui& ui) override {
    const Translator& tr = ui.tr;
    Page frame = page(ui, tr("Rooms at {}", to_type(server_.address)));
    if (frame.back) app().close(*this);
    Rect side = frame.body.cut_right(400, wide_gap);
    show_listed(ui, panel(ui.canvas, frame.body, tr("Open to all")));

    Rect by_code = panel(ui.canvas, side.cut_top(156, wide_gap), tr("Room code"));
    bool joins = field(ui, by_code.cut_top(field_height, small_gap), "code", code_,
                       {.placeholder = tr("Ask the host for it"), .most = 32, .preferred = true});
    joins |= button(ui, by_code.cut_top(button_height), tr("Join the room"), {.tone = Tone::primary});
    if (joins && !trimmed(code_).empty()) enter(code_);

    Rect own = panel(ui.canvas, side.cut_top(170), tr("For your own friends"));
    if (button(ui, own.cut_bottom(button_height, small_gap), tr("New room"))) enter(std::string{new_room});
    ui.canvas.paragraph(tr("A board of your own. Only those with its code get in."), own,
                        {text_size::body, palette::dim});
  }

 private:
  void show_listed(Ui& ui, const Rect& area) {
    const Translator& tr = ui.tr;
    if (listed_.empty()) draw_placeholder(ui.canvas, area, tr("No host has listed a room."));
    list(ui, area, "rooms", static_cast<int>(listed_.size()), main_button_height, [&](int index, Rect line) {
      const RoomEntry& room = listed_[index];
      if (row(ui, line, "room " + room.room)) enter(room.room);
      line = line.inset(wide_gap, small_gap);
      ui.canvas.text(label_of(tr, room.phase), line.cut_right(140), {text_size::body, palette::good});
      ui.canvas.text(players_label(tr, room.players), line.cut_right(120), {text_size::body});
      ui.canvas.text(room.host.empty() ? room.room : tr("{}'s room", name_label(tr, room.host)), line,
                     {text_size::large, palette::text, Align::left, true});
    });
  }

  void enter(const std::string& room) {
    Destination destination = server_;
    destination.room = room;
    app().open(joined_match(app(), destination));
  }

  Destination server_;
  std::unique_ptr<RoomSearch> search_;
  std::vector<RoomEntry> listed_;
  std::string code_;
};

}  // namespace

ScreenPtr rooms_screen(App& app, Destination server) {
  return std::make_unique<RoomsScreen>(app, std::move(server));
}

}  // namespace interlace
