#include "client/languages/labels.hpp"
#include "client/screens/app.hpp"
#include "client/screens/screens.hpp"
#include "client/ui/page.hpp"
#include "common/base/text.hpp"
#include "proto/wire/room_code.hpp"

namespace interlace {
namespace {

constexpr int longest_address = 260;

enum class Approach : std::uint8_t { join, with_password, open_room, choose_room };

class JoinScreen final : public Screen {
 public:
  explicit JoinScreen(App& app) : Screen(app), name_(app.settings().name) {}

  bool update(Time now) override {
    if (!app().is_on_top(*this) || !app().machine().may_search()) {
      finder_.reset();
      return false;
    }
    if (finder_ && now < next_look_) return false;
    next_look_ = now + 200ms;
    if (!finder_) {
      // What was listed before stays until the answers have had time to come.
      finder_ = app().machine().search();
      return false;
    }
    const auto before = std::exchange(found_, finder_->servers());
    return !std::ranges::equal(before, found_, {}, &FoundServer::heard, &FoundServer::heard);
  }

  void show(Ui& ui) override {
    Page frame = page(ui, ui.tr("Join a game"));
    if (frame.back) app().close(*this);
    Rect side = frame.body.cut_right(400, wide_gap);
    show_found(ui, panel(ui.canvas, frame.body, ui.tr("On this network")));
    show_address(ui, panel(ui.canvas, side.cut_top(254, wide_gap), ui.tr("By address")));
    show_self(ui, panel(ui.canvas, side.cut_top(144, wide_gap), ui.tr("You")));
    show_recent(ui, panel(ui.canvas, side, ui.tr("Recent")));
  }

 private:
  void show_found(Ui& ui, const Rect& area) {
    const Translator& tr = ui.tr;
    if (found_.empty()) {
      draw_placeholder(ui.canvas, area,
                       app().machine().may_search()
                           ? tr("Looking for games… If none appears, type the address from the host's lobby.")
                           : tr("Looking for games is turned off. Type the address from the host's lobby."));
    }
    list(ui, area, "found", static_cast<int>(found_.size()), 68, [&](int index, Rect line) {
      const FoundServer& server = found_[index];
      const Rect rooms = server.info.rooms ? line.cut_right(back_button_width, small_gap) : Rect{};
      if (row(ui, line, "server " + server.info.id, index == 0))
        go({server.address}, server.info.password ? Approach::with_password : Approach::join);
      if (server.info.rooms && button(ui, rooms, tr("Rooms…"), {.id = "rooms " + server.info.id}))
        go({server.address}, Approach::choose_room);
      line = line.inset(16, 8);
      ui.canvas.text(ping_label(tr, server.ping), line.cut_right(76),
                     {text_size::body, palette::dim, Align::right});
      const bool speaks = server.info.protocol == protocol_version;
      ui.canvas.text(speaks ? label_of(tr, server.info.phase) : tr("Another version"), line.cut_right(140),
                     {text_size::body, speaks ? palette::good : palette::bad});
      ui.canvas.text(players_label(tr, server.info.players), line.cut_right(120), {text_size::body});
      const Rect lock = line.cut_right(20, gap).moved({-14, 0});
      if (server.info.password) ui.canvas.sprite(Sprite::lock, lock, palette::accent);
      ui.canvas.text(server.info.name, line.cut_top(28),
                     {text_size::large, palette::text, Align::left, true});
      ui.canvas.text(to_type(server.address), line, {text_size::note, palette::dim});
    });
  }

  void show_address(Ui& ui, Rect area) {
    const Translator& tr = ui.tr;
    Rect line = area.cut_top(field_height, small_gap);
    const Rect paste = line.cut_right(84, small_gap);
    bool join = field(ui, line, "address", address_,
                      {.placeholder = "192.168.1.20", .most = longest_address, .preferred = true});
    if (button(ui, paste, tr("Paste"))) address_ = clean_name(ui.devices.clipboard(), longest_address);
    join |= button(ui, area.cut_top(button_height, small_gap), tr("Join"), {.tone = Tone::primary});
    if (join) go_to(address_, Approach::join);
    if (button(ui, area.cut_top(row_height, small_gap), tr("Join with a password…")))
      go_to(address_, Approach::with_password);
    const Rect rooms = area.cut_top(row_height);
    if (button(ui, rooms.column(0, 2, small_gap), tr("New room"))) go_to(address_, Approach::open_room);
    if (button(ui, rooms.column(1, 2, small_gap), tr("Rooms…"))) go_to(address_, Approach::choose_room);
  }

  void show_self(Ui& ui, Rect area) {
    const std::string before = name_;
    field(ui, area.cut_top(field_height, small_gap), "name", name_,
          {.placeholder = ui.tr("Your name"), .most = max_name_length});
    if (name_ != before) app().change_settings([&](Settings& it) { it.name = clean_name(name_); });
    if (toggle(ui, area.cut_top(row_height), ui.tr("Only watch"), spectate_)) spectate_ = !spectate_;
  }

  void show_recent(Ui& ui, const Rect& area) {
    const std::vector<std::string> recent = app().settings().recent_servers;
    if (recent.empty()) draw_placeholder(ui.canvas, area, ui.tr("Servers that you join appear here."));
    list(ui, area, "recent", static_cast<int>(recent.size()), row_height, [&](int index, const Rect& line) {
      if (row(ui, line, "recent " + recent[index])) go_to(recent[index], Approach::join);
      ui.canvas.text(recent[index], line.inset(12, 0), {});
    });
  }

  void go_to(const std::string& typed, Approach approach) {
    try {
      go({.address = parse_address(typed), .room = room_in_address(typed)}, approach);
    } catch (const BadValue&) {
      app().toast(app().tr()(
          "Type an address such as 192.168.1.20, a machine's name, or either with :PORT after it."));
    }
  }

  void go(Destination destination, Approach approach) {
    destination.spectate = spectate_;
    if (approach == Approach::open_room) destination.room = new_room;
    if (approach == Approach::choose_room) {
      app().open(rooms_screen(app(), destination));
    } else {
      app().open(approach == Approach::with_password ? password_screen(app(), destination)
                                                     : joined_match(app(), destination));
    }
  }

  std::unique_ptr<ServerSearch> finder_;
  std::vector<FoundServer> found_;
  Time next_look_;
  std::string address_;
  std::string name_;
  bool spectate_ = false;
};

class PasswordScreen final : public Screen {
 public:
  PasswordScreen(App& app, Destination destination, std::string complaint)
      : Screen(app), destination_(std::move(destination)), complaint_(std::move(complaint)) {
    destination_.password.clear();
    destination_.admin_password.clear();
  }

  void show(Ui& ui) override {
    const Translator& tr = ui.tr;
    Rect rest = dialog(ui.canvas, 600, 372, tr("Password"));
    ui.canvas.text(complaint_.empty() ? to_type(destination_.address) : complaint_,
                   rest.cut_top(label_height, gap),
                   {text_size::body, complaint_.empty() ? palette::dim : palette::bad, Align::centre});
    bool go =
        field(ui, rest.cut_top(field_height, wide_gap), "password", destination_.password,
              {.placeholder = tr("Ask the host for it"), .most = 256, .secret = true, .preferred = true});
    ui.canvas.text(tr("Admin password, only if you run this server"), rest.cut_top(label_height, tight_gap),
                   {text_size::body, palette::dim});
    go |= field(ui, rest.cut_top(field_height), "admin", destination_.admin_password,
                {.most = 256, .secret = true});
    const Rect buttons = rest.cut_bottom(button_height);
    const bool back = button(ui, buttons.column(0, 2, gap), tr("Back")) || ui.take(Nav::back);
    go |= button(ui, buttons.column(1, 2, gap), tr("Join"), {.tone = Tone::primary});
    if (go || back) app().close(*this);
    if (go) app().open(joined_match(app(), destination_));
  }

 private:
  Destination destination_;
  std::string complaint_;
};

}  // namespace

ScreenPtr join_screen(App& app) {
  return std::make_unique<JoinScreen>(app);
}

ScreenPtr password_screen(App& app, Destination destination, std::string complaint) {
  return std::make_unique<PasswordScreen>(app, std::move(destination), std::move(complaint));
}

}  // namespace interlace
