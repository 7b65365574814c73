#include <fmt/format.h>

#include <fstream>
#include <optional>
#include <system_error>
#include <tuple>

#include "common/system/files.hpp"
#include "common/system/platform.hpp"

#ifdef __linux__
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace interlace {
namespace {

constexpr std::string_view draft_extension = ".new";

/// Where a chain of links ends, whether or not a file is there.
std::filesystem::path behind_links(std::filesystem::path path) {
  constexpr int most_links = 40;
  std::error_code ignored;
  for (int links = 0; is_symlink(path, ignored); ++links) {
    if (links == most_links) {
      throw std::system_error{std::make_error_code(std::errc::too_many_symbolic_link_levels),
                              "cannot write " + path.string()};
    }
    path = path.parent_path() / read_symlink(path);
  }
  return path;
}

std::filesystem::path folder_of(const std::filesystem::path& path) {
  return path.has_parent_path() ? path.parent_path() : ".";
}

/// NAME.new, or NAME-NUMBER.new.
bool is_draft_of(std::string_view draft, const std::string& name) {
  if (!draft.starts_with(name)) return false;
  draft.remove_prefix(name.size());
  if (!draft.ends_with(draft_extension)) return false;
  draft.remove_suffix(draft_extension.size());
  return draft.empty() || (draft.size() > 1 && draft[0] == '-' &&
                           draft.find_first_not_of("0123456789", 1) == std::string_view::npos);
}

#ifdef __linux__
/// Writes a file that has no name until it is whole, so that a kill leaves nothing. False if any step fails,
/// as the first does on some file systems.
bool write_unseen(const std::filesystem::path& draft, std::string_view text,
                  const std::filesystem::path& old) {
  const int file = open(folder_of(draft).c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
  if (file < 0) return false;
  struct stat was{};
  const bool is_first = stat(old.c_str(), &was) != 0;
  // Only root may give a file away, and only root needs to.
  if (!is_first) std::ignore = fchown(file, was.st_uid, was.st_gid);
  const bool done = (is_first || fchmod(file, was.st_mode & ALLPERMS) == 0) &&
                    write(file, text.data(), text.size()) == std::ssize(text) && fsync(file) == 0 &&
                    linkat(AT_FDCWD, fmt::format("/proc/self/fd/{}", file).c_str(), AT_FDCWD, draft.c_str(),
                           AT_SYMLINK_FOLLOW) == 0;
  close(file);
  return done;
}
#else
bool write_unseen(const std::filesystem::path& /*draft*/, std::string_view /*text*/,
                  const std::filesystem::path& /*old*/) {
  return false;
}
#endif

void write_draft(const std::filesystem::path& draft, std::string_view text,
                 const std::filesystem::path& old) {
  if (write_unseen(draft, text, old)) return;
  NewFile file{draft.parent_path(), draft.stem().string(), std::string{draft_extension}};
  // Some file systems have no modes.
  std::error_code ignored;
  if (const auto was = status(old, ignored); exists(was)) permissions(draft, was.permissions(), ignored);
  file.write(text);
  file.sync();
}

std::optional<std::string> bytes_of(const std::filesystem::path& path) {
  std::error_code error;
  const auto size = file_size(path, error);
  if (error) return std::nullopt;
  std::string bytes(size, '\0');
  if (!platform::open_shared_file(path).read(bytes.data(), std::ssize(bytes))) return std::nullopt;
  return bytes;
}

}  // namespace

void remove_drafts(const std::filesystem::path& path) {
  const std::filesystem::path target = behind_links(path);
  const std::string name = target.filename().string();
  std::error_code error;
  std::error_code ignored;
  for (std::filesystem::directory_iterator file{folder_of(target), error}, end; file != end;
       file.increment(error)) {
    if (is_draft_of(file->path().filename().string(), name)) remove(file->path(), ignored);
  }
}

void replace_file(const std::filesystem::path& path, std::string_view text) {
  const std::filesystem::path target = behind_links(path);
  make_folder(target.parent_path());
  remove_drafts(target);
  constexpr int most_tries = 5;
  for (int tries = 1;; ++tries) {
    std::filesystem::path draft = target;
    draft += fmt::format("-{}{}", platform::random_bits(), draft_extension);
    try {
      write_draft(draft, text, target);
      platform::rename_file(draft, target);
      return;
    } catch (const std::system_error& error) {
      std::error_code ignored;
      remove(draft, ignored);
      // Another program that saves this file may have taken the draft for one that a kill had left.
      if (error.code() != std::errc::no_such_file_or_directory || tries == most_tries) {
        throw std::system_error{error.code(), "cannot write " + path.string()};
      }
    }
  }
}

std::filesystem::path keep_copy(const std::filesystem::path& path) {
  const std::optional<std::string> bytes = bytes_of(path);
  if (!bytes)
    throw std::system_error{std::make_error_code(std::errc::io_error), "cannot copy " + path.string()};
  for (int number = 1;; ++number) {
    std::filesystem::path copy = path;
    copy += number == 1 ? ".broken" : fmt::format("-{}.broken", number);
    if (exists(symlink_status(copy)) && bytes_of(copy) != bytes) continue;
    replace_file(copy, *bytes);
    std::error_code no_modes;
    permissions(copy, status(path).permissions(), no_modes);
    return copy;
  }
}

}  // namespace interlace
