#pragma once

#include <optional>
#include <string>

#include "client/model/match.hpp"
#include "client/screens/screen.hpp"
#include "common/base/qr_code.hpp"

namespace interlace {

/// What follows the address of its server: /r/CODE, or nothing for the main room.
std::string room_path(const Match& match);

/// The way in that is being shown, of the several that a server on several networks has.
class Invitation {
 public:
  /// To be called when the match may have changed. True if this now looks different.
  bool follow(const Match& match);
  void show_next(const Match& match);

  int choices() const { return choices_; }
  int choice() const { return choice_; }
  /// For a window.
  const Address& address() const { return address_; }
  /// The same as it is typed, with the room.
  std::string typed_address() const { return to_type(address_) + room_path_; }
  /// For a browser. Empty if the server has no page.
  const std::string& url() const { return url_; }
  const std::optional<QrCode>& code() const { return code_; }
  /// The URL, or failing that the address.
  std::string headline() const { return url_.empty() ? typed_address() : url_; }

 private:
  int choices_ = 0;
  int choice_ = 0;
  Address address_;
  std::string room_path_;
  std::string url_;
  std::optional<QrCode> code_;
};

/// In the middle of the area, as large as it can be with whole pixels for each module.
void draw_qr_code(Canvas& canvas, const Rect& area, const QrCode& code);
std::string firewall_hint(const Translator& tr, const Invitation& invitation);

/// WeChat warns of an address before the page can say anything. Empty in languages whose readers do not use
/// it.
std::string wechat_hint(const Translator& tr);
/// The code, or in a room with no network the button that brings one. Cuts it off the top of the column.
void show_way_in(Ui& ui, Rect& column, App& app, Invitation& invitation, Match& match);
/// Says why, if it cannot be done.
void let_phones_join(App& app, Match& match);
/// For a projector.
void show_large_invitation(Ui& ui, const Rect& area, Invitation& invitation, const Match& match);

std::unique_ptr<Screen> invitation_screen(App& app, Invitation& invitation, const Match& match);

}  // namespace interlace
