#include "tests/support/temp_dir.hpp"

#include <algorithm>
#include <fstream>
#include <random>
#include <sstream>

namespace interlace::test {

TempDir::TempDir() {
  const std::filesystem::path parent = std::filesystem::temp_directory_path();
  std::random_device random;
  do {
    path_ = parent / ("interlace-test-" + std::to_string(random()));
  } while (!create_directory(path_));
  permissions(path_, std::filesystem::perms::owner_all);
}

TempDir::~TempDir() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path TempDir::write(const std::filesystem::path& name, std::string_view bytes) const {
  std::filesystem::path file = path_ / name;
  std::filesystem::create_directories(file.parent_path());
  if (!(std::ofstream{file, std::ios::binary} << bytes << std::flush)) {
    throw std::runtime_error{"cannot write " + file.string()};
  }
  return file;
}

std::string read_file(const std::filesystem::path& path) {
  std::ostringstream bytes;
  bytes << std::ifstream{path, std::ios::binary}.rdbuf();
  return bytes.str();
}

std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder) {
  std::error_code missing;
  std::vector<std::filesystem::path> files{std::filesystem::directory_iterator{folder, missing}, {}};
  std::ranges::sort(files);
  return files;
}

}  // namespace interlace::test
