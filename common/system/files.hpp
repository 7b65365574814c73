#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string_view>

// Writing files so that a kill or a full disk loses nothing. All of these throw std::system_error.

namespace interlace {

void make_folder(const std::filesystem::path& folder);

/// A file that this program has made, open for writing.
class NewFile {
 public:
  /// Makes the folder, and STEM.EXTENSION in it, or STEM-2.EXTENSION and so on if that is taken.
  /// Numbers below `first_number` are not tried.
  NewFile(const std::filesystem::path& folder, const std::string& stem, const std::string& extension,
          int first_number = 1);

  const std::filesystem::path& path() const { return path_; }
  int number() const { return number_; }
  /// Hands the text to the system, where it survives the end of this process.
  void write(std::string_view text);
  /// Waits until it would survive a power cut too.
  void sync();

 private:
  std::filesystem::path path_;
  int number_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
};

/// Gives the file this text. At any moment it holds all of the old text or all of the new. A link is
/// followed, and the file keeps its mode.
void replace_file(const std::filesystem::path& path, std::string_view text);
/// Removes what a killed `replace_file` has left beside the file. The next `replace_file` does so too.
void remove_drafts(const std::filesystem::path& path);

/// Copies a file that is about to be replaced, though not all of it could be read, to NAME.broken or
/// NAME-2.broken and so on. Returns the copy, which may be an equal one that was there already.
std::filesystem::path keep_copy(const std::filesystem::path& path);

}  // namespace interlace
