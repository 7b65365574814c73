#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "proto/wire/messages.hpp"
#include "server/web/host_name.hpp"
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
  bool is_forwarded = false;  // by a trusted proxy
  bool is_secure = false;     // such a proxy says that it has taken TLS off
};

struct WebResponse {
  static constexpr int opens_websocket = 101;

  int status = 200;
  std::vector<std::pair<std::string_view, std::string>> headers;
  std::string body;
  bool was_drawn = false;  // for this request, which is far more work than sending it
  // Of a WebSocket.
  bool compresses = true;
  std::vector<std::string> urls;  // for its `welcome`
};

/// An answer that is only an explanation.
WebResponse web_refusal(int status, std::string_view why);

/// What the server answers over HTTP, without the sockets or the syntax.
class Site {
 public:
  explicit Site(std::optional<WebAddress> public_url) : public_url_(std::move(public_url)) {}

  /// The page's usual URLs, and the names that the machine knows itself by.
  void advertise(std::vector<std::string> urls, const std::vector<std::string>& machine_names);
  /// `info` is what this guest may know of the room.
  WebResponse answer(const WebRequest& request, const ServerInfo& info) const;

 private:
  WebResponse answer_play(const WebRequest& request, std::string_view query) const;
  WebResponse answer_qr(const WebRequest& request, std::string_view query) const;
  bool is_own_host(const WebRequest& request) const;
  bool is_own_origin(const WebRequest& request) const;
  /// What to invite others with, for someone who came by this request.
  std::vector<std::string> urls_for(const WebRequest& request) const;
  std::string security_policy(const WebRequest& request) const;

  std::optional<WebAddress> public_url_;
  std::vector<std::string> urls_;
  std::vector<HostName> own_names_;
};

}  // namespace interlace
