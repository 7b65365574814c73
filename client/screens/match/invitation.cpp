#include "client/screens/match/invitation.hpp"

#include <cmath>
#include <stdexcept>

#include "client/screens/app.hpp"
#include "client/screens/screens.hpp"
#include "client/ui/page.hpp"

namespace interlace {
namespace {

constexpr float way_in_height = 328;
constexpr float way_in_button_height = 30;
constexpr float url_height = 28;

void show_network_choice(Ui& ui, const Rect& area, Invitation& invitation, const Match& match) {
  const std::string label = ui.tr("Network {} of {}", invitation.choice() + 1, invitation.choices());
  if (button(ui, area, label, {.icon = Sprite::forward, .id = "network", .size = text_size::note}))
    invitation.show_next(match);
}

TextStyle fitting(Canvas& canvas, const std::string& text, float width, TextStyle style) {
  for (const float size : {text_size::heading, text_size::large, text_size::body, text_size::note}) {
    if (size < style.size && canvas.width_of(text, style) > width) style.size = size;
  }
  return style;
}

/// A phone that looks at a code.
void draw_phone(Canvas& canvas, const Rect& area) {
  const Rect body = area.centred(0.56F * area.h, area.h);
  canvas.rounded(body, 14, palette::text);
  const Rect glass = body.inset(6, 12);
  canvas.rounded(glass, 6, palette::night);
  const Rect code = glass.centred(0.7F * glass.w, 0.7F * glass.w);
  const float side = 0.42F * code.w;
  for (const Vec corner : {Vec{0, 0}, Vec{1, 0}, Vec{0, 1}}) {
    const Rect eye = Rect{code.x, code.y, side, side}.moved(corner * (code.w - side));
    canvas.frame(eye, 4, 3, palette::accent);
    canvas.fill(eye.inset(0.32F * side), palette::accent);
  }
  canvas.sprite(Sprite::plus, {code.right() - side, code.bottom() - side, side, side}, palette::good);
}

void show_offer_of_network(Ui& ui, Rect area, App& app, Match& match) {
  const ButtonStyle style{
      .tone = Tone::done, .key = ui.keymap.label("F2", Control::restart), .size = text_size::large};
  if (button(ui, area.cut_bottom(main_button_height, gap), ui.tr("Let phones join"), style))
    let_phones_join(app, match);
  const std::string text = ui.tr("Anyone on your Wi-Fi can play, with nothing to install.");
  const TextStyle words{text_size::body, palette::text, Align::centre};
  ui.canvas.paragraph(text, area.cut_bottom(ui.canvas.height_of(text, area.w, words), gap), words);
  draw_phone(ui.canvas, area.inset(small_gap));
}

class InvitationScreen final : public Screen {
 public:
  InvitationScreen(App& app, Invitation& invitation, const Match& match)
      : Screen(app), invitation_(&invitation), match_(&match) {}

  void show(Ui& ui) override {
    Page frame = page(ui, match_->server_name());
    if (frame.back) app().close(*this);
    ui.canvas.text(firewall_hint(ui.tr, *invitation_), frame.body.cut_bottom(label_height, small_gap),
                   {text_size::note, palette::dim, Align::centre});
    show_large_invitation(ui, frame.body, *invitation_, *match_);
  }

 private:
  Invitation* invitation_;
  const Match* match_;
};

}  // namespace

std::string room_path(const Match& match) {
  return match.room() ? "/r/" + *match.room() : "";
}

bool Invitation::follow(const Match& match) {
  const auto& urls = match.urls();
  const auto& addresses = match.join_addresses();
  if (addresses.empty()) return false;
  const int choices = static_cast<int>(urls.empty() ? addresses.size() : urls.size());
  choice_ %= choices;
  const std::string url = urls.empty() ? "" : urls[choice_];
  const auto named = std::ranges::find_if(
      addresses, [&](const Address& it) { return url.find("//" + with_port(it)) != std::string::npos; });
  Address address = urls.empty() ? addresses[choice_] : addresses.front();
  if (named != addresses.end()) address = *named;
  if (choices == choices_ && url == url_ && address == address_) return false;
  choices_ = choices;
  room_path_ = room_path(match);
  address_ = address;
  url_ = url;
  code_ = url.empty() ? std::nullopt : qr_code_of(url);
  return true;
}

void Invitation::show_next(const Match& match) {
  ++choice_;
  follow(match);
}

void draw_qr_code(Canvas& canvas, const Rect& area, const QrCode& code) {
  const float pixel = 1 / canvas.scale();
  const float module = std::floor(std::min(area.w, area.h) / pixel / real(code.size)) * pixel;
  if (module <= 0) return;
  Rect whole = area.centred(module * real(code.size), module * real(code.size));
  whole.x = std::round(whole.x / pixel) * pixel;
  whole.y = std::round(whole.y / pixel) * pixel;
  canvas.fill(whole, palette::white);
  for (int y = 0; y < code.size; ++y) {
    for (int x = 0; x < code.size; ++x) {
      if (code.dark(x, y))
        canvas.fill({whole.x + real(x) * module, whole.y + real(y) * module, module, module}, palette::black);
    }
  }
}

std::string firewall_hint(const Translator& tr, const Invitation& invitation) {
  return tr("Nobody can connect? Allow TCP port {} and UDP port {} in the host's firewall.",
            invitation.address().port, default_port);
}

std::string wechat_hint(const Translator& tr) {
  if (!tr.code().starts_with("zh")) return {};
  return tr("If WeChat warns you, choose to continue, or scan with the camera.");
}

void let_phones_join(App& app, Match& match) {
  try {
    match.open_to_network();
  } catch (const std::runtime_error& error) {
    app.open(message_screen(app, app.tr()("Cannot host"), error.what()));
  }
}

void show_way_in(Ui& ui, Rect& column, App& app, Invitation& invitation, Match& match) {
  const Translator& tr = ui.tr;
  Rect rest = panel(ui.canvas, column.cut_top(way_in_height, small_gap));
  if (!match.is_networked()) {
    show_offer_of_network(ui, rest, app, match);
    return;
  }
  std::string title = invitation.code() ? tr("Scan to play") : match.server_name();
  if (match.room()) title = tr("Room {}", *match.room());
  if (invitation.url().starts_with("http://127.")) title = tr("For this computer only");
  ui.canvas.text(title, rest.cut_top(url_height, tight_gap),
                 {text_size::heading, palette::text, Align::centre, true});
  Rect last = rest.cut_bottom(way_in_button_height, tight_gap);
  if (invitation.choices() > 1)
    show_network_choice(ui, last.cut_left(last.w * 0.6F, tight_gap), invitation, match);
  if (button(ui, last, tr("Enlarge"), {.size = text_size::note}))
    app.open(invitation_screen(app, invitation, match));
  const std::string headline = invitation.headline();
  ui.canvas.text(
      headline, rest.cut_bottom(url_height),
      fitting(ui.canvas, headline, rest.w, {text_size::large, palette::accent, Align::centre, true}));
  if (invitation.code()) {
    draw_qr_code(ui.canvas, rest, *invitation.code());
  } else {
    draw_placeholder(ui.canvas, rest, tr("Friends join from their list of games, or at this address."));
  }
}

void show_large_invitation(Ui& ui, const Rect& area, Invitation& invitation, const Match& match) {
  const Translator& tr = ui.tr;
  Rect rest = panel(ui.canvas, area);
  Rect foot = rest.cut_bottom(32);
  if (invitation.choices() > 1)
    show_network_choice(ui, foot.cut_right(button_width + gap, gap), invitation, match);
  const TextStyle lead{text_size::large, palette::dim, Align::centre};
  if (invitation.url().empty()) {
    rest = rest.centred(rest.w, 2 * main_button_height);
    ui.canvas.text(tr("To play, open Interlace and join"), rest.cut_top(32, small_gap), lead);
  } else {
    ui.canvas.text(tr("Scan to play, with nothing to install"), rest.cut_top(32, small_gap), lead);
    ui.canvas.text(tr("Or join {} in Interlace.", invitation.typed_address()), foot,
                   {text_size::body, palette::dim, invitation.choices() > 1 ? Align::left : Align::centre});
    if (const std::string hint = wechat_hint(tr); !hint.empty())
      ui.canvas.text(hint, rest.cut_top(label_height, small_gap),
                     {text_size::body, palette::dim, Align::centre});
  }
  const std::string headline = invitation.headline();
  ui.canvas.text(
      headline, rest.cut_bottom(main_button_height, tight_gap),
      fitting(ui.canvas, headline, rest.w, {text_size::display, palette::accent, Align::centre, true}));
  if (invitation.code()) draw_qr_code(ui.canvas, rest, *invitation.code());
}

std::unique_ptr<Screen> invitation_screen(App& app, Invitation& invitation, const Match& match) {
  return std::make_unique<InvitationScreen>(app, invitation, match);
}

}  // namespace interlace
