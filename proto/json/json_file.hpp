#pragma once

#include <filesystem>
#include <fstream>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>

#include "proto/json/json_value.hpp"

namespace interlace {

/// A file that cannot be used. The message gives the file, the line if there is one, and the cause.
class FileError : public std::runtime_error {
 public:
  FileError(const std::string& file, const std::string& cause, int line = 0);
};

/// "FILE:LINE: CAUSE", safe to print.
std::string located(const std::string& file, int line, const std::string& cause);

using FileOpener = std::ifstream (*)(const std::filesystem::path& path);

/// Throws FileError. A file that other programs replace needs `platform::open_shared_file` as its opener.
std::ifstream open_to_read(const std::filesystem::path& path, FileOpener opener = nullptr);
/// The same for a file that the program keeps, which may not be there yet, and is never a pipe or a device.
std::optional<std::ifstream> open_stored(const std::filesystem::path& path, FileOpener opener);

/// Runs `work`, and turns what goes wrong with the input into a FileError.
void reading_file(const std::string& name, const std::function<void()>& work);

/// Hands a file's only value to `read`. A BadValue from either becomes a FileError.
void read_json(std::istream& in, const std::string& name, const std::function<void(const JsonValue&)>& read);
void read_json(const std::filesystem::path& path, const std::function<void(const JsonValue&)>& read);

/// The file is from a later version, and must not be overwritten.
class LaterFormat : public BadValue {
 public:
  using BadValue::BadValue;
};

/// Throws LaterFormat if the object's `format` is above the newest that this program knows.
void refuse_later_format(const JsonValue& object, int newest);
/// The same, and BadValue if it is missing or wrong. Returns it.
int check_format(const JsonValue& object, int newest);

}  // namespace interlace
