#include "client/screens/match/invitation.hpp"

#include <cmath>

#include "client/screens/app.hpp"
#include "client/ui/page.hpp"

namespace interlace {
namespace {

// The code of a LAN address has 33 modules a side, so these give it five and three pixels a module.
constexpr float code_side = 165;
constexpr float small_code_side = 99;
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

bool show_invitation(Ui& ui, Rect& column, Invitation& invitation, const Match& match) {
  const Translator& tr = ui.tr;
  const bool roomy = column.h > 2 * code_side && invitation.code();
  const float side = roomy ? code_side : small_code_side;
  Rect rest = panel(ui.canvas, column.cut_top(side + url_height + tight_gap + 2 * gap, gap));
  const std::string headline = invitation.headline();
  ui.canvas.text(
      headline, rest.cut_top(url_height, tight_gap),
      fitting(ui.canvas, headline, rest.w, {text_size::heading, palette::text, Align::left, true}));
  if (invitation.code()) draw_qr_code(ui.canvas, rest.cut_left(side, gap), *invitation.code());

  constexpr float height = 32;
  const bool has_choice = invitation.choices() > 1;
  Rect last = rest.cut_bottom(height, tight_gap);
  if (has_choice) {
    const Rect place = roomy ? rest.cut_bottom(height, tight_gap) : last.cut_left(last.w * 0.6F, tight_gap);
    show_network_choice(ui, place, invitation, match);
  }
  ui.canvas.paragraph(
      invitation.url().empty()
          ? tr("Friends join from their list of games, or at this address.")
          : tr("Scan it to play in a browser, or join {} in Interlace.", to_type(invitation.address())),
      rest, {text_size::note, palette::dim});
  return button(ui, last, tr("Enlarge"), {.size = text_size::note});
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
    ui.canvas.text(tr("Or join {} in Interlace.", to_type(invitation.address())), foot,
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
