#include "proto/json/json_file.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <limits>
#include <system_error>

#include "proto/json/json_parse.hpp"

namespace interlace {

std::string located(const std::string& file, int line, const std::string& cause) {
  return printable(line > 0 ? fmt::format("{}:{}: {}", file, line, cause)
                            : fmt::format("{}: {}", file, cause));
}

FileError::FileError(const std::string& file, const std::string& cause, int line)
    : std::runtime_error(located(file, line, cause)) {}

std::ifstream open_to_read(const std::filesystem::path& path, FileOpener opener) {
  std::error_code ignored;
  if (is_directory(path, ignored)) throw FileError{path.string(), "this is a folder, not a file"};
  std::ifstream in = opener != nullptr ? opener(path) : std::ifstream{path, std::ios::binary};
  if (!in) throw FileError{path.string(), "cannot be opened: " + std::generic_category().message(errno)};
  return in;
}

std::optional<std::ifstream> open_stored(const std::filesystem::path& path, FileOpener opener) {
  std::error_code error;
  const auto type = status(path, error).type();
  if (type == std::filesystem::file_type::not_found) return std::nullopt;
  if (!error && type != std::filesystem::file_type::regular)
    throw FileError{path.string(), "this is not a file"};
  return open_to_read(path, opener);
}

void reading_file(const std::string& name, const std::function<void()>& work) {
  try {
    work();
  } catch (const BadValue& fault) {
    throw FileError{name, fault.what(), fault.line()};
  } catch (const std::ios_base::failure& failure) {
    throw FileError{name, "cannot be read: " + failure.code().message()};
  }
}

void read_json(std::istream& in, const std::string& name, const std::function<void(const JsonValue&)>& read) {
  reading_file(name, [&] { read(parse_only(in)); });
}

void read_json(const std::filesystem::path& path, const std::function<void(const JsonValue&)>& read) {
  std::ifstream in = open_to_read(path);
  read_json(in, path.string(), read);
}

void refuse_later_format(const JsonValue& object, int newest) {
  const JsonValue* format = object.find("format");
  if (format == nullptr) return;
  const auto* whole = std::get_if<std::int64_t>(&format->content);
  const auto* real = std::get_if<double>(&format->content);
  if ((whole != nullptr && *whole > newest) || (real != nullptr && *real > newest) ||
      format->is<std::uint64_t>()) {
    throw LaterFormat{
        fmt::format("a newer Interlace wrote this file; this one reads up to format {}", newest),
        format->line};
  }
}

int check_format(const JsonValue& object, int newest) {
  refuse_later_format(object, newest);
  return object.at("format").integer({1, newest});
}

}  // namespace interlace
