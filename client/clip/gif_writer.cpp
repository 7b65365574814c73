#include "client/clip/gif_writer.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>

namespace interlace {
namespace {

constexpr std::uint8_t unchanged_pixel = ColorTable::most_colors;
constexpr int longest_delay = 60'000;

int append_to_gif(GifFileType* file, const GifByteType* bytes, int count) {
  static_cast<std::string*>(file->UserData)->append(reinterpret_cast<const char*>(bytes), count);
  return count;
}

}  // namespace

GifWriter::GifWriter(int width, int height, ColorTable& table)
    : width_(width),
      table_(&table),
      file_(EGifOpen(&bytes_, append_to_gif, nullptr),
            [](GifFileType* file) { EGifCloseFile(file, nullptr); }),
      written_(static_cast<std::size_t>(width) * height, unchanged_pixel) {
  if (!file_) throw std::runtime_error{"cannot begin a GIF"};
  std::array<GifColorType, 256> colors{};
  std::ranges::transform(table.colors(), colors.begin(),
                         [](Color it) { return GifColorType{it.r, it.g, it.b}; });
  const ColorMapObject map{static_cast<int>(colors.size()), 8, false, colors.data()};
  EGifSetGifVersion(file_.get(), true);
  check(EGifPutScreenDesc(file_.get(), width, height, 8, 0, &map));
  constexpr std::string_view looping = "NETSCAPE2.0";
  constexpr std::array<GifByteType, 3> for_ever{1, 0, 0};
  check(EGifPutExtensionLeader(file_.get(), APPLICATION_EXT_FUNC_CODE));
  check(EGifPutExtensionBlock(file_.get(), static_cast<int>(looping.size()), looping.data()));
  check(EGifPutExtensionBlock(file_.get(), static_cast<int>(for_ever.size()), for_ever.data()));
  check(EGifPutExtensionTrailer(file_.get()));
}

void GifWriter::add(const Image& image, int centiseconds) {
  std::vector<std::uint8_t> frame(image.pixels.size());
  for (std::size_t i = 0; i < frame.size(); ++i) {
    const Color pixel = image.pixels[i];
    frame[i] =
        !waiting_.empty() && table_->passes_for(waiting_[i], pixel) ? waiting_[i] : table_->nearest(pixel);
  }
  if (frame != waiting_ || delay_ + centiseconds > longest_delay) {
    write_frame();
    waiting_ = std::move(frame);
  }
  delay_ += centiseconds;
}

std::string GifWriter::finish() {
  write_frame();
  file_.reset();
  return std::move(bytes_);
}

void GifWriter::write_frame() {
  if (waiting_.empty()) return;
  const auto start = std::ranges::mismatch(waiting_, written_).in1;
  const auto end = std::mismatch(waiting_.rbegin(), waiting_.rend(), written_.rbegin()).first.base();
  const int top = start < end ? static_cast<int>((start - waiting_.begin()) / width_) : 0;
  const int bottom = start < end ? static_cast<int>((end - 1 - waiting_.begin()) / width_) + 1 : 1;

  const GraphicsControlBlock control{DISPOSE_DO_NOT, false, std::exchange(delay_, 0), unchanged_pixel};
  std::array<GifByteType, 4> extension{};
  const auto length = static_cast<int>(EGifGCBToExtension(&control, extension.data()));
  check(EGifPutExtension(file_.get(), GRAPHICS_EXT_FUNC_CODE, length, extension.data()));
  check(EGifPutImageDesc(file_.get(), 0, top, width_, bottom - top, false, nullptr));
  std::vector<GifPixelType> line(width_);
  for (int y = top; y < bottom; ++y) {
    const auto first = static_cast<std::ptrdiff_t>(y) * width_;
    std::transform(waiting_.begin() + first, waiting_.begin() + first + width_, written_.begin() + first,
                   line.begin(),
                   [](std::uint8_t now, std::uint8_t was) { return now == was ? unchanged_pixel : now; });
    check(EGifPutLine(file_.get(), line.data(), width_));
  }
  written_ = std::exchange(waiting_, {});
}

void GifWriter::check(int status) const {
  if (status == GIF_OK) return;
  const char* cause = GifErrorString(file_->Error);
  throw std::runtime_error{std::string{"cannot make a GIF: "} + (cause != nullptr ? cause : "giflib failed")};
}

}  // namespace interlace
