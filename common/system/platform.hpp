#pragma once

#include <cstdint>
#include <cstdio>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <vector>

#include "common/base/time.hpp"

// All that the programs need from the operating system beyond standard C++, Asio and SFML.
// windows.cpp has all of it; posix.cpp has what linux.cpp and macos.cpp share.

namespace interlace::platform {

/// A steady clock that goes on while the machine sleeps, so that a sleep can be noticed.
Time now();
/// The date and hour in this machine's time zone.
std::optional<std::tm> local_time(std::time_t time);
/// From the system's random source.
std::uint64_t random_bits();
/// Nothing if the variable is unset or empty.
std::optional<std::string> variable(const std::string& name);
std::string machine_name();
/// That name, alone and in the domains that the machine is in. No name server is asked.
std::vector<std::string> host_names();
/// Evens out the systems: standard streams carry plain bytes, a closed pipe and a file size limit are errors
/// to handle, and a request to stop comes as one of the `stop_signals`.
void prepare_process();
/// The usual limit of 1,024 open files and sockets is too few for a hall.
void allow_many_descriptors();
/// SIGINT, SIGTERM, and SIGHUP unless it is ignored, as it is under nohup.
std::vector<int> stop_signals();
/// Writes why the program stops to standard error, or in a box if it was started with none.
void report_failure(const std::string& text);
/// Whether standard output is a terminal that shows colours.
bool output_is_terminal();
/// Whether standard error can take a line without blocking, now or within this time.
bool await_standard_error(Duration longest);

std::filesystem::path data_folder();
std::filesystem::path config_folder();
/// Opens a file to read, even while another program replaces it. If that fails, the cause is in errno.
std::ifstream open_shared_file(const std::filesystem::path& path);
/// Makes a file to write bytes to. Null, with the cause in errno, if it cannot or if the name is taken.
std::FILE* create_file(const std::filesystem::path& path);
/// Returns once what was written is on the disk, or false.
bool sync_file(std::FILE* file);
/// Replaces any file at `to` in one step. Throws std::system_error.
void rename_file(const std::filesystem::path& from, const std::filesystem::path& to);
/// A handle for `unlock`, or nothing if someone else has the file or folder. Throws std::system_error.
std::optional<std::intptr_t> try_lock(const std::filesystem::path& path);
void unlock(std::intptr_t handle);

struct Interface {
  std::string address;
  std::string broadcast;  // empty for IPv6 and for point-to-point links
  std::string name;
  int prefix_bits = 0;  // of its network
};

/// The addresses at which other machines may reach this one, IPv4 first.
std::vector<Interface> interfaces();
/// Lets a TCP socket take a port that a server has just left, but not one that is in use.
void allow_restart(std::intptr_t socket);
/// Lets several UDP sockets take one port, and each hear its broadcasts.
void share_port(std::intptr_t socket);
/// Has the system notice that a silent peer has gone within about a minute, or `patience` if that is longer.
void quicken_keep_alive(std::intptr_t socket, Duration patience);
/// How much of what was written to a TCP socket is still waiting. Zero if the system does not say.
int unsent_bytes(std::intptr_t socket);

}  // namespace interlace::platform
