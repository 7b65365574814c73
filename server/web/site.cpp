#include "server/web/site.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <functional>

#include "common/base/bad_value.hpp"
#include "common/base/range.hpp"
#include "common/base/split.hpp"
#include "common/base/text.hpp"
#include "common/game/demos.hpp"
#include "proto/wire/catalogue_write.hpp"
#include "proto/wire/play_lines.hpp"
#include "proto/wire/room_code.hpp"
#include "proto/wire/server_codec.hpp"
#include "server/web/gzip.hpp"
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
      {".otf", "font/otf"},
      {".json", "application/json"},
      {".mo", "application/octet-stream"},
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

WebResponse fresh_content(std::string_view path, std::string_view body) {
  WebResponse response = content(content_type_of(path), body);
  response.headers.emplace_back("Cache-Control", "no-cache");
  return response;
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
  // An asset's name changes with its content. For the rest a browser asks each time, so that an upgraded
  // server never meets an old page.
  const char* caching = file.path.starts_with("assets/") ? "public, max-age=31536000, immutable" : "no-cache";
  response.headers.insert(response.headers.end(),
                          {{"ETag", tag}, {"Cache-Control", caching}, {"Vary", "Accept-Encoding"}});
  return response;
}

/// A file that is made from the game's content, and not by the page's build.
class MadeFile {
 public:
  MadeFile(std::string path, std::string bytes) : path_(std::move(path)), bytes_(std::move(bytes)) {}
  EmbeddedFile file() const { return {path_, bytes_, gzipped_, digest_}; }

 private:
  std::string path_;
  std::string bytes_;
  std::string gzipped_ = gzipped(bytes_);
  std::string digest_ = fmt::format("{:x}", std::hash<std::string>{}(bytes_));
};

std::vector<MadeFile> demo_files() {
  std::vector<MadeFile> files;
  for (const Demo& demo : demos())
    files.emplace_back("demos/" + demo.name + ".jsonl",
                       fmt::to_string(fmt::join(lines_of_demo(demo.name), "")));
  return files;
}

std::optional<EmbeddedFile> served_file(std::string_view path) {
  if (const EmbeddedFile* file = find_file(page_files(), path.empty() ? "index.html" : path)) return *file;
  static const MadeFile catalogue{"catalogue.json", catalogue_json()};
  if (path == catalogue.file().path) return catalogue.file();
  // Playing the demos takes a while, which the first page to load should not wait for.
  if (!path.starts_with("demos/")) return std::nullopt;
  static const std::vector<MadeFile> made = demo_files();
  const auto found = std::ranges::find(made, path, [](const MadeFile& it) { return it.file().path; });
  return found != made.end() ? std::optional{found->file()} : std::nullopt;
}

/// What follows NAME= in a query. It is empty for a bare NAME.
std::optional<std::string_view> parameter_in(std::string_view query, std::string_view name) {
  for (const std::string_view part : split_at_any(query, "?&")) {
    if (part.substr(0, part.find('=')) == name) return part.substr(std::min(part.size(), name.size() + 1));
  }
  return std::nullopt;
}

std::optional<WebAddress> web_address_in(std::string_view text) {
  try {
    return parse_web_address(text);
  } catch (const BadValue&) {
    return std::nullopt;
  }
}

/// A browser sends the spaces of a typed code as %20.
std::optional<std::string> room_code_in(std::string segment) {
  for (auto at = segment.find("%20"); at != std::string::npos; at = segment.find("%20", at))
    segment.erase(at, 3);
  return plain_room_code(segment);
}

WebResponse answer_metrics(const WebRequest& request, Rooms& rooms, Time now) {
  constexpr std::string_view scheme = "Bearer ";
  bool may_read = request.is_from_this_machine;
  if (!may_read && request.authorization.starts_with(scheme) && rooms.main().room().admits(request.address)) {
    rooms.main().with_room(now, [&](Room& room) {
      may_read = room.is_admin(request.authorization.substr(scheme.size()), request.address);
    });
  }
  if (!may_read)
    return web_refusal(403, "Metrics are for this machine, or for the admin password as a Bearer token.");
  WebResponse response =
      content("text/plain; version=0.0.4; charset=utf-8", rooms.metrics().text(rooms.occupancy()));
  response.headers.emplace_back("Cache-Control", "no-store");
  return response;
}

}  // namespace

WebResponse web_refusal(int status, std::string_view why) {
  WebResponse response = content(plain_text, std::string{why} + '\n');
  response.status = status;
  response.headers.emplace_back("Cache-Control", "no-store");
  return response;
}

void Site::advertise(std::vector<std::string> urls, const std::vector<std::string>& machine_names) {
  urls_ = std::move(urls);
  own_names_.clear();
  const auto add = [&](std::string_view text) {
    if (const auto name = HostName::parse(text)) own_names_.push_back(*name);
  };
  for (const std::string& name : machine_names) add(name);
  if (public_url_) add(public_url_->authority);
}

WebResponse Site::answer(const WebRequest& request, Rooms& rooms, Time now) const {
  if (!is_own_host(request)) {
    return web_refusal(403,
                       "This server does not answer to that name. Open it by its address, or start it with "
                       "--public-url and this page's URL.");
  }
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

  if (path == "healthz") return fresh_content(path, "ok\n");
  if (path == "metrics") return answer_metrics(request, rooms, now);
  if (!path.starts_with("r/")) return answer_at({"", path, query}, request, rooms);

  // Whether the room exists is said only in answer to a `hello`, where guesses are rationed.
  path.remove_prefix(2);
  const auto slash = path.find('/');
  const auto code = room_code_in(std::string{path.substr(0, slash)});
  if (!code)
    return web_refusal(404, "That is no room's code. Check the link, or type the code on the first page.");
  if (slash == std::string_view::npos) return {302, {{"Location", *code + '/' + std::string{query}}}};
  return answer_at({*code, path.substr(slash + 1), query}, request, rooms);
}

WebResponse Site::answer_at(const Place& place, const WebRequest& request, Rooms& rooms) const {
  // The workshop's addresses are relative too, so it has all that the page has.
  constexpr std::string_view workshop = "workshop/";
  std::string_view path = place.path;
  if (path == "workshop") return {302, {{"Location", std::string{workshop}}}};
  if (path.starts_with(workshop)) path = path == workshop ? "workshop.html" : path.substr(workshop.size());
  if (path == "play") return answer_play(request, place);
  if (path == "qr.svg") return answer_qr(request, place);
  const Room& main = rooms.main().room();
  if (path == "server.json")
    return fresh_content(
        path, encode_server(main.admits(request.address) ? main.info() : ServerInfo{.name = "Interlace"}));
  if (path == "rooms.json")
    return fresh_content(path, encode_server(main.admits(request.address) ? rooms.list(false) : RoomList{}));
  const auto file = served_file(path);
  if (!file) return web_refusal(404, "There is no such page. The game is at /.");
  WebResponse response = file_response(*file, request);
  if (file->path.ends_with(".html"))
    response.headers.emplace_back("Content-Security-Policy", security_policy(request));
  return response;
}

WebResponse Site::answer_play(const WebRequest& request, const Place& place) const {
  if (!request.wants_websocket) {
    WebResponse response =
        web_refusal(426, "This is a WebSocket. A proxy must pass on Upgrade and Connection.");
    response.headers.emplace_back("Upgrade", "websocket");
    return response;
  }
  if (!is_own_origin(request)) {
    return web_refusal(403, "A page from another site may not play here. Behind a proxy, set --public-url.");
  }
  return {.status = WebResponse::opens_websocket,
          .compresses = !parameter_in(place.query, "plain"),
          .way = {urls_for(request), place.room}};
}

WebResponse Site::answer_qr(const WebRequest& request, const Place& place) const {
  const std::vector<std::string> urls = urls_of_room(urls_for(request), place.room);
  const auto index = parse_decimal(parameter_in(place.query, "url").value_or("0"), {0, std::ssize(urls) - 1});
  if (!index) return web_refusal(404, "No URL has that number.");
  const auto code = qr_code_of(urls[static_cast<std::size_t>(*index)]);
  if (!code) return web_refusal(404, "This server was built without QR codes.");
  WebResponse response = file_response(MadeFile{"qr.svg", qr_as_svg(*code)}.file(), request);
  response.was_drawn = true;
  return response;
}

/// A site that points its own name at this machine would be the page's origin, and could play here.
bool Site::is_own_host(const WebRequest& request) const {
  // Every browser names the host.
  if (request.host.empty() || request.is_forwarded) return true;
  const auto name = HostName::parse(request.host);
  return name && (name->is_beyond_public_dns() || std::ranges::count(own_names_, *name) > 0);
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

std::vector<std::string> Site::urls_for(const WebRequest& request) const {
  const auto name = HostName::parse(request.host);
  if (public_url_ || !name || name->is_loopback()) return urls_;
  const auto reached = web_address_in((request.is_secure ? "https://" : "http://") + request.host);
  if (!reached) return urls_;
  std::vector<std::string> urls = urls_;
  const bool is_usual = std::erase(urls, reached->url()) > 0;
  // Behind a proxy, a router or a container's published port, the machine's own addresses lead nowhere.
  if (request.is_forwarded || (name->is_address() && !is_usual)) urls.clear();
  urls.insert(urls.begin(), reached->url());
  urls.resize(std::min(urls.size(), most_urls));
  return urls;
}

std::string Site::security_policy(const WebRequest& request) const {
  // Before Safari 15.4, 'self' did not cover a WebSocket, and before 15.5 a Worker needed child-src.
  // A policy cannot name an IPv6 address.
  std::string sockets;
  for (const auto& own : {web_address_in(request.host), public_url_}) {
    if (own && !own->authority.starts_with('['))
      sockets += fmt::format(" ws://{0} wss://{0}", own->authority);
  }
  return fmt::format(
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; manifest-src 'self'; "
      "font-src 'self'; child-src 'self'; worker-src 'self'; connect-src 'self'{}; base-uri 'none'; "
      "form-action 'self'; "
      "frame-ancestors 'none'",
      sockets);
}

}  // namespace interlace
