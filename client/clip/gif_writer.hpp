#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "client/clip/color_table.hpp"

struct GifFileType;

namespace interlace {

/// Makes a looping GIF in memory. A frame holds only what differs from the one before. Throws
/// std::runtime_error.
class GifWriter {
 public:
  GifWriter(int width, int height, ColorTable& table);
  GifWriter(const GifWriter&) = delete;
  GifWriter& operator=(const GifWriter&) = delete;
  ~GifWriter() = default;

  void add(const Image& image, int centiseconds);
  /// So far, which is without the latest frame.
  std::size_t size() const { return bytes_.size(); }
  std::string finish();

 private:
  void write_frame();
  void check(int status) const;

  int width_;
  ColorTable* table_;
  std::string bytes_;
  std::unique_ptr<GifFileType, void (*)(GifFileType*)> file_;
  std::vector<std::uint8_t> written_;
  std::vector<std::uint8_t> waiting_;  // until it is known how long it stays
  int delay_ = 0;
};

}  // namespace interlace
