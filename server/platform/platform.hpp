#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "common/time.hpp"

// All that the programs need from the operating system beyond standard C++, Asio and SFML.

namespace interlace::platform {

/// A steady clock that goes on while the machine sleeps, so that a sleep can be noticed.
Time now();
/// From the system's random source.
std::uint64_t random_bits();
/// Nothing if the variable is unset or empty.
std::optional<std::string> variable(const std::string& name);
std::string machine_name();
/// Makes a closed pipe and a file size limit errors to handle, where they would end the process.
void ignore_write_signals();
/// Whether standard error can take a line without blocking, now or within this time.
bool await_standard_error(Duration longest);

std::filesystem::path data_folder();
std::filesystem::path config_folder();
/// Returns once what was written is on the disk, or false.
bool sync_file(std::FILE* file);

struct Interface {
  std::string address;
  std::string broadcast;  // empty for IPv6 and for point-to-point links
};

/// The addresses at which other machines may reach this one, IPv4 first.
std::vector<Interface> interfaces();
/// Has the system notice that a silent peer has gone within about a minute, or `patience` if that is longer.
void quicken_keep_alive(std::intptr_t socket, Duration patience);

}  // namespace interlace::platform
