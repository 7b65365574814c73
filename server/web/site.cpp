#include "server/web/site.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "common/base/bad_value.hpp"
#include "common/base/range.hpp"
#include "common/base/split.hpp"
#include "common/base/text.hpp"
#include "proto/wire/catalogue_write.hpp"
#include "server/web/page_files.hpp"
#include "server/web/qr_pictures.hpp"

namespace interlace {
namespace {

constexpr const char* plain_text = "text/plain; charset=utf-8";

std::string content_type_of(std::string_view path) {
  constexpr auto types = std::to_array<std::pair<std::string_view, const char*>>({
      {".html", "text/html; charset=utf-8"},
      {".css", "text/css"},
      {".js", "text/javascript"},
      {".svg", "image/svg+xml"},
      {".json", "application/json"},
      {".webmanifest", "application/manifest+json"},
  });
  for (const auto& [ending, type] : types) {
    if (path.ends_with(ending)) return type;
  }
  return plain_text;
}

WebResponse content(std::string type, std::string_view body) {
  return {200, {{"Content-Type", std::move(type)}, {"X-Content-Type-Options", "nosniff"}}, std::string{body}};
}

bool accepts_gzip(const WebRequest& request) {
  const std::string header = folded(request.accept_encoding);
  return std::ranges::any_of(split_at_any(header, ","), [](std::string_view item) {
    const auto words = split_at_any(item, "; \t");
    const bool refused = words.size() > 1 && words[1].find_first_not_of("q=0.") == std::string_view::npos;
    return !words.empty() && words[0] == "gzip" && !refused;
  });
}

WebResponse file_response(const EmbeddedFile& file, const WebRequest& request) {
  const bool gzip = file.gzipped.size() < file.bytes.size() && accepts_gzip(request);
  const std::string tag = fmt::format("\"{}{}\"", file.digest, gzip ? "z" : "");
  WebResponse response{.status = 304};
  if (request.if_none_match.find(tag) == std::string::npos && request.if_none_match != "*") {
    response = content(content_type_of(file.path), gzip ? file.gzipped : file.bytes);
    if (gzip) response.headers.emplace_back("Content-Encoding", "gzip");
  }
  // A browser asks each time, so that an upgraded server never meets an old page.
  response.headers.insert(response.headers.end(),
                          {{"ETag", tag}, {"Cache-Control", "no-cache"}, {"Vary", "Accept-Encoding"}});
  return response;
}

std::optional<WebAddress> web_address_in(std::string_view text) {
  try {
    return parse_web_address(text);
  } catch (const BadValue&) {
    return std::nullopt;
  }
}

}  // namespace

WebResponse web_refusal(int status, std::string_view why) {
  WebResponse response = content(plain_text, std::string{why} + '\n');
  response.status = status;
  return response;
}

void Site::advertise(const std::vector<std::string>& urls) {
  advertised_.clear();
  for (const std::string& url : urls) advertised_.push_back({url});
}

WebResponse Site::answer(const WebRequest& request) {
  if (request.method != "GET" && request.method != "HEAD") {
    WebResponse response = web_refusal(405, "Only GET and HEAD are answered.");
    response.headers.emplace_back("Allow", "GET, HEAD");
    return response;
  }
  const std::string_view target = request.target;
  std::string_view path = target.substr(0, target.find('?'));
  const std::string_view query = target.substr(path.size());
  if (!path.starts_with('/')) return web_refusal(400, "The path must begin with a slash.");

  // A proxy may take the prefix off, or leave it on.
  const std::string prefix = public_url_ ? public_url_->path : "/";
  if (std::string{path} + '/' == prefix && !request.wants_websocket) {
    return {302, {{"Location", prefix + std::string{query}}}};
  }
  path.remove_prefix(path.starts_with(prefix) ? prefix.size() : 1);

  if (path == "play") return answer_play(request);
  if (path == "catalogue.json") {
    WebResponse response = content(content_type_of(path), catalogue_json());
    response.headers.emplace_back("Cache-Control", "no-cache");
    return response;
  }
  if (path == "qr.svg") return answer_qr(query);
  const EmbeddedFile* file = find_file(page_files(), path.empty() ? "index.html" : path);
  if (file == nullptr) return web_refusal(404, "There is no such page. The game is at /.");
  WebResponse response = file_response(*file, request);
  if (file->path.ends_with(".html"))
    response.headers.emplace_back("Content-Security-Policy", security_policy(request));
  return response;
}

WebResponse Site::answer_play(const WebRequest& request) const {
  if (!request.wants_websocket) {
    WebResponse response =
        web_refusal(426, "This is a WebSocket. A proxy must pass on Upgrade and Connection.");
    response.headers.emplace_back("Upgrade", "websocket");
    return response;
  }
  if (!is_own_origin(request)) {
    return web_refusal(403, "A page from another site may not play here. Behind a proxy, set --public-url.");
  }
  return {.status = WebResponse::opens_websocket};
}

WebResponse Site::answer_qr(std::string_view query) {
  std::optional<std::int64_t> index = 0;
  for (const std::string_view part : split_at_any(query, "?&")) {
    if (part.starts_with("url=")) index = parse_decimal(part.substr(4), {0, INT32_MAX});
  }
  if (!index || *index >= std::ssize(advertised_)) return web_refusal(404, "No URL has that number.");
  Advertised& wanted = advertised_[static_cast<std::size_t>(*index)];
  if (wanted.picture.empty()) {
    const auto code = qr_code_of(wanted.url);
    if (!code) return web_refusal(404, "This server was built without QR codes.");
    wanted.picture = qr_as_svg(*code);
  }
  WebResponse response = content(content_type_of(".svg"), wanted.picture);
  response.headers.emplace_back("Cache-Control", "no-cache");
  return response;
}

bool Site::is_own_origin(const WebRequest& request) const {
  // Every browser names the origin, so this is a program, which could as well use plain TCP.
  if (request.origin.empty()) return true;
  const auto origin =
      request.origin.find("://") == std::string::npos ? std::nullopt : web_address_in(request.origin);
  if (!origin) return false;
  if (public_url_ && public_url_->origin() == origin->origin()) return true;
  // The scheme is the origin's, since a proxy may have taken TLS off.
  const auto asked = web_address_in(origin->scheme + "://" + request.host);
  return asked && asked->origin() == origin->origin();
}

std::string Site::security_policy(const WebRequest& request) const {
  // Before Safari 15.4, 'self' did not cover a WebSocket. A policy cannot name an IPv6 address.
  std::string sockets;
  for (const auto& own : {web_address_in(request.host), public_url_}) {
    if (own && !own->authority.starts_with('['))
      sockets += fmt::format(" ws://{0} wss://{0}", own->authority);
  }
  return fmt::format(
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; manifest-src 'self'; "
      "connect-src 'self'{}; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
      sockets);
}

}  // namespace interlace
