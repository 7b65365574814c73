#include <gif_lib.h>

#include <sstream>
#include <utility>

#include "client/clip/film.hpp"
#include "client/clip/gif_writer.hpp"
#include "client/screens/screens.hpp"
#include "proto/files/recording.hpp"
#include "tests/client/rig.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/picture.hpp"

namespace interlace::test {
namespace {

struct ReadGif {
  std::vector<std::vector<Color>> frames;  // as they are seen
  int centiseconds = 0;
};

ReadGif read_gif(const std::string& bytes) {
  const TempDir folder;
  GifFileType* file = DGifOpenFileName(folder.write("clip.gif", bytes).string().c_str(), nullptr);
  REQUIRE(file != nullptr);
  REQUIRE(DGifSlurp(file) == GIF_OK);
  ReadGif gif;
  std::vector<Color> seen(static_cast<std::size_t>(file->SWidth) * file->SHeight);
  for (int frame = 0; frame < file->ImageCount; ++frame) {
    GraphicsControlBlock control{};
    DGifSavedExtensionToGCB(file, frame, &control);
    gif.centiseconds += control.DelayTime;
    const SavedImage& image = file->SavedImages[frame];
    const GifImageDesc& place = image.ImageDesc;
    for (int i = 0; i < place.Width * place.Height; ++i) {
      if (std::cmp_equal(image.RasterBits[i], control.TransparentColor)) continue;
      const GifColorType color = file->SColorMap->Colors[image.RasterBits[i]];
      seen[(place.Top + i / place.Width) * file->SWidth + place.Left + i % place.Width] = {
          color.Red, color.Green, color.Blue};
    }
    gif.frames.push_back(seen);
  }
  DGifCloseFile(file, nullptr);
  return gif;
}

/// Twenty seconds, with a chain push after five and after fifteen.
std::string two_chains() {
  Setup setup = setup_from({"aabbcc......", "............"});
  setup.players = {{0, "Ana"}, {1, "Bo"}, {2, "Cy"}};
  return encode_header(setup) + encode_step({300, Act{0, Action::right}}) +
         encode_step({900, Act{2, Action::left}}) + encode_step({1200, Wait{}});
}

ClipOrder order_of_chains(TickSpan stretch) {
  std::istringstream in{two_chains()};
  return {Timeline{in, "chains"}, stretch};
}

}  // namespace

TEST_CASE("the raster blends, clips and takes sprites from the atlas") {
  Rig rig;
  Canvas canvas{rig};
  canvas.begin(1280, 720);
  canvas.fill({-5, 0, 7, 1}, rgb(0xFF0000));
  canvas.fill({1, 0, 900, 1}, {0, 0, 255, 51});
  canvas.sprite(Sprite::disc, {0, 4, 16, 16}, rgb(0x00FF00));
  Raster raster;
  const Image& image = raster.paint(canvas, 16, 20, palette::black);
  CHECK(image.pixels[0] == rgb(0xFF0000));
  CHECK(image.pixels[1] == rgb(0xCC0033));
  CHECK(image.pixels[15] == rgb(0x000033));
  CHECK(image.pixels[4 * 16] == palette::black);
  CHECK(image.pixels[12 * 16 + 8] == rgb(0x00FF00));
}

TEST_CASE("a GIF shows its frames exactly, and one that repeats only stays longer") {
  const Image first{3, 3, std::vector(9, palette::sky)};
  Image second = first;
  second.pixels[4] = palette::accent;
  ColorTable table;
  table.count(second);
  table.choose();
  GifWriter writer{3, 3, table};
  for (const Image& image : {first, second, second, first}) writer.add(image, 4);
  const ReadGif gif = read_gif(writer.finish());
  CHECK(gif.frames == std::vector{first.pixels, second.pixels, first.pixels});
  CHECK(gif.centiseconds == 16);
}

TEST_CASE("among thousands of colours, a small bright one keeps its hue") {
  Image image;
  for (std::uint32_t i = 0; i < 4000; ++i)
    image.pixels.insert(image.pixels.end(), 20, rgb(i / 64 << 8U | i % 64));
  image.pixels.push_back(palette::accent);
  ColorTable table;
  table.count(image);
  table.choose();
  CHECK(table.colors().size() == ColorTable::most_colors);
  CHECK(table.colors()[table.nearest(palette::accent)] == palette::accent);
}

TEST_CASE("a clip lasts as long as its stretch, and drops frames to stay within its size") {
  Rig rig;
  ClipOrder order = order_of_chains({294, 318});
  const std::string whole = film(order, rig).gif;
  const ReadGif gif = read_gif(whole);
  CHECK(gif.centiseconds == 40);
  CHECK(gif.frames.front() != gif.frames.back());
  order.most_bytes = whole.size() - 1;
  const std::string smaller = film(order, rig).gif;
  CHECK(smaller.size() <= order.most_bytes);
  CHECK(read_gif(smaller).centiseconds == 40);
  order.progress = [](float /*share*/) { return false; };
  CHECK_THROWS_AS(film(order, rig), Timeline::Stopped);
}

TEST_CASE("a replay jumps between its highlights, and saves the one that is on") {
  Rig rig;
  std::optional<TickSpan> filmed;
  rig.machine().film = [&](ClipOrder& order) {
    filmed = order.stretch;
    return "a clip";
  };
  rig.app().open(replay_screen(rig.app(), rig.folder().write("chains.jsonl", two_chains())));
  REQUIRE(rig.comes_to_show("Highlights"));
  rig.tap({"RBracket"});
  CHECK(rig.shows("0:02 / 0:20"));
  CHECK(rig.shows("Ana pushed 2 pieces"));
  rig.tap({"RBracket"});
  CHECK(rig.shows("Cy pushed 2 pieces"));
  rig.tap({"LBracket", "Space"});
  CHECK(rig.shows("0:02 / 0:20"));
  SECTION("where it says") {
    rig.tap({"G"});
    REQUIRE(rig.comes_to_show("The clip is saved as"));
    CHECK(filmed == TickSpan{120, 420});
    CHECK(read_file(files_in(rig.folder() / "data/clips").at(0)) == "a clip");
  }
  SECTION("even if the replay is closed meanwhile") {
    rig.tap({"G", "Escape", "Escape"});
    CHECK(rig.comes_to_show("The clip is saved as"));
    CHECK_FALSE(rig.shows("Highlights"));
  }
  SECTION("or says why not") {
    rig.folder().write("data/clips", "a file in the way");
    rig.click("Save a clip");
    CHECK(rig.comes_to_show("The clip could not be saved"));
  }
}

}  // namespace interlace::test
