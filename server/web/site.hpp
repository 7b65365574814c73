#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "server/hub/json_connection.hpp"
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
  std::string authorization;
  std::string address;  // the guest's
  bool is_from_this_machine = false;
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
  WayIn way;
};

/// An answer that is only an explanation.
WebResponse web_refusal(int status, std::string_view why);

/// What the server answers over HTTP, without the sockets or the syntax.
class Site {
 public:
  explicit Site(std::optional<WebAddress> public_url) : public_url_(std::move(public_url)) {}

  /// The page's usual URLs, and the names that the machine knows itself by.
  void advertise(std::vector<std::string> urls, const std::vector<std::string>& machine_names);
  WebResponse answer(const WebRequest& request, Rooms& rooms, Time now) const;

 private:
  /// What follows the server's own part of a URL.
  struct Place {
    std::string room;  // empty for the main one
    std::string_view path;
    std::string_view query;
  };

  WebResponse answer_at(const Place& place, const WebRequest& request, Rooms& rooms) const;
  WebResponse answer_play(const WebRequest& request, const Place& place) const;
  WebResponse answer_qr(const WebRequest& request, const Place& place) const;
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
