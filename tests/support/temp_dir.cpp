#include "tests/support/temp_dir.hpp"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <sstream>

namespace interlace::test {

TempDir::TempDir() {
  std::string name = std::filesystem::temp_directory_path() / "interlace-test-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw std::system_error{errno, std::generic_category(), name};
  path_ = name;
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
