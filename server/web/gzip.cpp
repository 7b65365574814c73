#include "server/web/gzip.hpp"

#include <boost/beast/zlib/deflate_stream.hpp>
#include <boost/crc.hpp>
#include <cstdint>

namespace interlace {

std::string deflated(std::string_view bytes) {
  namespace zlib = boost::beast::zlib;
  zlib::deflate_stream stream;
  std::string packed(zlib::deflate_upper_bound(bytes.size()), '\0');
  zlib::z_params place;
  place.next_in = bytes.data();
  place.avail_in = bytes.size();
  place.next_out = packed.data();
  place.avail_out = packed.size();
  boost::beast::error_code end_of_stream;
  stream.write(place, zlib::Flush::finish, end_of_stream);
  packed.resize(packed.size() - place.avail_out);
  return packed;
}

std::string gzipped(std::string_view bytes) {
  // Beast has no gzip framing: a header that says "deflate" and no more, and at the end a checksum and a
  // size.
  std::string framed = std::string{"\x1f\x8b\x08\0\0\0\0\0\0\xff", 10} + deflated(bytes);
  boost::crc_32_type checksum;
  checksum.process_bytes(bytes.data(), bytes.size());
  for (const std::uint64_t word : {std::uint64_t{checksum.checksum()}, std::uint64_t{bytes.size()}}) {
    for (unsigned shift = 0; shift < 32; shift += 8) framed += static_cast<char>(word >> shift);
  }
  return framed;
}

}  // namespace interlace
