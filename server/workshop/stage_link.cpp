#include "server/workshop/stage_link.hpp"

#include <algorithm>
#include <boost/beast/core/detail/base64.hpp>
#include <boost/beast/zlib/inflate_stream.hpp>

#include "common/base/bad_value.hpp"
#include "proto/files/stage_file.hpp"
#include "proto/wire/stage_messages.hpp"
#include "server/web/gzip.hpp"

namespace interlace {
namespace {

namespace base64 = boost::beast::detail::base64;

constexpr std::string_view link_mark = "#stage=";

std::string unpacked_link(std::string letters) {
  namespace zlib = boost::beast::zlib;
  // A mail may have broken it into lines.
  std::erase_if(letters, [](char c) { return c == ' ' || c == '\r' || c == '\n'; });
  std::ranges::replace(letters, '-', '+');
  std::ranges::replace(letters, '_', '/');
  std::string packed(letters.size(), '\0');
  packed.resize(base64::decode(packed.data(), letters.data(), letters.size()).first);
  // Beast reads ahead of the last code.
  packed.append(2, '\0');

  std::string text(max_stage_text, '\0');
  zlib::z_params place;
  place.next_in = packed.data();
  place.avail_in = packed.size();
  place.next_out = text.data();
  place.avail_out = text.size();
  boost::beast::error_code end;
  zlib::inflate_stream{}.write(place, zlib::Flush::finish, end);
  if (place.avail_out == 0) throw BadValue{"the link unpacks to more than 64 KiB"};
  if (end != zlib::error::end_of_stream) throw BadValue{"the link is cut short or damaged; copy all of it"};
  text.resize(text.size() - place.avail_out);
  return text;
}

}  // namespace

std::string link_of(const SharedStage& stage) {
  const std::string packed = deflated(encode_stage(stage));
  std::string letters(base64::encoded_size(packed.size()), '\0');
  base64::encode(letters.data(), packed.data(), packed.size());
  std::erase(letters, '=');
  std::ranges::replace(letters, '+', '-');
  std::ranges::replace(letters, '/', '_');
  return std::string{link_mark} + letters;
}

SharedStage stage_in(const std::string& text) {
  // A file's hint may tell of a link.
  const auto at = text.find(link_mark);
  if (at == std::string::npos || text.find('{') < at) return parse_stage(text);
  return parse_stage(unpacked_link(text.substr(at + link_mark.size())));
}

}  // namespace interlace
