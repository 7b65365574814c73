#include "common/system/files.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <system_error>

#include "common/system/platform.hpp"

namespace interlace {
namespace {

[[noreturn]] void fail(const std::filesystem::path& path) {
  const int cause = errno;
  throw std::system_error{cause, std::generic_category(), "cannot write " + path.string()};
}

int close_file(std::FILE* file) {
  return std::fclose(file);
}

}  // namespace

void make_folder(const std::filesystem::path& folder) {
  std::error_code error;
  if (!folder.empty()) create_directories(folder, error);
  if (error) throw std::system_error{error, "cannot make the folder " + folder.string()};
}

NewFile::NewFile(const std::filesystem::path& folder, const std::string& stem, const std::string& extension,
                 int first_number)
    : number_(first_number - 1), file_(nullptr, close_file) {
  make_folder(folder);
  while (!file_) {
    path_ = folder / (++number_ == 1 ? stem + extension : fmt::format("{}-{}{}", stem, number_, extension));
    file_.reset(platform::create_file(path_));
    if (!file_ && errno != EEXIST) fail(path_);
  }
}

void NewFile::write(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), file_.get()) != text.size() || std::fflush(file_.get()) != 0) {
    fail(path_);
  }
}

void NewFile::sync() {
  if (!platform::sync_file(file_.get())) fail(path_);
}

}  // namespace interlace
