#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "server/web/web_address.hpp"

namespace interlace {

/// What the site reads of a request. A header that is missing is empty.
struct WebRequest {
  std::string method;
  std::string target;
  std::string host;
  std::string origin;
  std::string accept_encoding;
  std::string if_none_match;
  bool wants_websocket = false;
};

struct WebResponse {
  static constexpr int opens_websocket = 101;

  int status = 200;
  std::vector<std::pair<std::string_view, std::string>> headers;
  std::string body;
};

/// An answer that is only an explanation.
WebResponse web_refusal(int status, std::string_view why);

/// What the server answers over HTTP, without the sockets or the syntax.
class Site {
 public:
  explicit Site(std::optional<WebAddress> public_url) : public_url_(std::move(public_url)) {}

  /// These are the URLs that qr.svg draws.
  void advertise(const std::vector<std::string>& urls);
  WebResponse answer(const WebRequest& request);

 private:
  struct Advertised {
    std::string url;
    std::string picture;  // drawn when first asked for
  };

  WebResponse answer_play(const WebRequest& request) const;
  WebResponse answer_qr(std::string_view query);
  bool is_own_origin(const WebRequest& request) const;
  std::string security_policy(const WebRequest& request) const;

  std::optional<WebAddress> public_url_;
  std::vector<Advertised> advertised_;
};

}  // namespace interlace
