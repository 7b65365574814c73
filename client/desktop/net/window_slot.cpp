#include "client/desktop/net/window_slot.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <fstream>
#include <system_error>

#include <functional>
#include "common/system/files.hpp"
#include "common/system/log.hpp"
#include "common/system/platform.hpp"
#include "proto/json/fields.hpp"
#include "proto/json/json_file.hpp"

namespace interlace {

// Found by argument-dependent lookup, which does not see into an unnamed namespace.
void describe(Of<Stay> /*tag*/, const auto& field) {
  field("server", &Stay::server);
  field("players", &Stay::players);
}

namespace {

constexpr int most_slots = 64;

/// Whose a slot is, from the worst to take to the best. The id of another's is not taken over.
enum class Owner : std::uint8_t { another, nobody, unknown, same_command };

/// How well a slot suits a stay. The members count in their order.
struct Fit {
  Owner owner = Owner::nobody;
  bool holds_seats = false;
  bool same_names = false;
  bool same_server = false;  // one server has many addresses, so this counts for little
  std::filesystem::file_time_type::duration age{};  // of another's

  auto operator<=>(const Fit&) const = default;
};

struct Candidate {
  std::filesystem::path file;
  FileLock lock;
  std::string id;
  std::optional<std::string> token;
  Fit fit;
};

std::string random_key() {
  return fmt::format("{:016x}{:016x}", platform::random_bits(), platform::random_bits());
}

/// False if a later version wrote the file. One that is missing or broken is as good as new.
bool read_unless_later(const std::filesystem::path& file, int format,
                       const std::function<void(const JsonValue&)>& read) {
  bool is_later = false;
  try {
    read_json(file, [&](const JsonValue& json) {
      is_later = json.at("format").whole(any_total) > format;
      if (!is_later) read(json);
    });
  } catch (const FileError&) {
    return true;
  }
  if (is_later) log_warning(file.string() + " is from a later version of Interlace, and is left as it is");
  return !is_later;
}

void read_slot(const JsonValue& json, Candidate& slot, const Stay& wanted,
               const std::vector<std::string>& names) {
  const std::string id = printable(json.at("id").text(), max_id_length);
  const auto stay = Decoder{}.read<std::optional<Stay>>(json.at("stay"));
  const auto token = Decoder{}.read<std::optional<std::string>>(json.at("resume"));
  if (stay && stay->players != wanted.players) {
    std::error_code ignored;
    slot.fit = {.owner = Owner::another,
                .age = std::filesystem::file_time_type{} - last_write_time(slot.file, ignored)};
    return;
  }
  const auto* last_names = json.find("names");
  const bool same_names =
      last_names != nullptr && Decoder{}.read<std::vector<std::string>>(*last_names) == names;
  const bool same_server = stay && stay->server == wanted.server;
  slot.id = id;
  if (same_server) slot.token = token;
  slot.fit = {stay ? Owner::same_command : Owner::unknown, slot.token.has_value(), same_names, same_server};
}

/// The slot's text is replaced at each save, so the lock is on an empty file beside it.
std::optional<Candidate> take_slot(const std::filesystem::path& folder, int number, const Stay& wanted,
                                   const std::vector<std::string>& names) {
  const auto lock_file = folder / fmt::format("{}.lock", number);
  std::ofstream{lock_file, std::ios::app}.close();
  auto lock = FileLock::try_take(lock_file);
  if (!lock) return std::nullopt;
  Candidate slot{folder / fmt::format("{}.json", number), std::move(*lock)};
  const auto read = [&](const JsonValue& json) { read_slot(json, slot, wanted, names); };
  if (!read_unless_later(slot.file, window_slot_format, read)) return std::nullopt;
  return slot;
}

std::optional<Candidate> best_slot(const std::filesystem::path& folder, const Stay& wanted,
                                   const std::vector<std::string>& names) {
  std::error_code ignored;
  std::optional<Candidate> best;
  for (int number = 1; number <= most_slots; ++number) {
    const bool is_new = !exists(folder / fmt::format("{}.lock", number), ignored);
    if (is_new && best && best->fit.owner != Owner::another &&
        !exists(folder / fmt::format("{}.json", number), ignored))
      break;
    auto slot = take_slot(folder, number, wanted, names);
    if (slot && (!best || slot->fit > best->fit)) best = std::move(slot);
  }
  return best;
}

/// Makes the file, unless it has one.
std::string device_in(const std::filesystem::path& file) {
  std::string device;
  const bool may_write = read_unless_later(file, device_file_format, [&](const JsonValue& json) {
    device = printable(json.at("device").text(), max_id_length);
  });
  if (!device.empty()) return device;
  device = random_key();
  JsonWriter out;
  Encoder encoder{out};
  out.object([&] {
    encoder.field("format", device_file_format);
    encoder.field("device", device);
  });
  if (may_write) replace_file(file, out.take_line());
  return device;
}

void warn_of_slot(const std::system_error& error) {
  log_warning(std::string{"after a crash this window will not get its seats back: "} + error.what());
}

}  // namespace

WindowSlot::WindowSlot(const std::filesystem::path& folder, Stay stay, std::vector<std::string> names)
    : stay_(std::move(stay)), names_(std::move(names)) {
  try {
    make_folder(folder);
    // A token stands in for a password.
    std::error_code ignored;
    permissions(folder, std::filesystem::perms::owner_all, ignored);
    // Windows that start together choose in turn, or one might pass over its slot while another looks at it.
    const auto turn = FileLock::try_take(folder, 1s);
    if (auto slot = best_slot(folder, stay_, names_)) {
      file_ = slot->file;
      lock_ = std::move(slot->lock);
      id_ = slot->id;
      token_ = slot->token;
    }
    device_ = device_in(folder / "device.json");
  } catch (const std::system_error& error) {
    warn_of_slot(error);
  }
  if (id_.empty()) id_ = random_key();
  if (device_.empty()) device_ = id_;
  save();
}

Hello WindowSlot::introduced(Hello hello) const {
  hello.id = id_;
  hello.device = device_;
  hello.resume = token_;
  return hello;
}

void WindowSlot::keep(const std::string& token) {
  if (std::exchange(token_, token) != token) save();
}

void WindowSlot::end_stay(std::vector<std::string> names) {
  names_ = std::move(names);
  token_.reset();
  save();
}

/// With no wait for the disk: the file must outlast this process, and a window that opens must not stall.
void WindowSlot::save() {
  if (!lock_) return;
  JsonWriter out;
  Encoder encoder{out};
  out.object([&] {
    encoder.field("format", window_slot_format);
    encoder.field("id", id_);
    encoder.field("stay", stay_);
    encoder.field("resume", token_);
    if (!names_.empty()) encoder.field("names", names_);
  });
  const auto draft = std::filesystem::path{file_}.replace_extension(".new");
  try {
    std::ofstream stream{draft, std::ios::binary};
    stream << out.take_line();
    stream.close();
    if (!stream) throw std::system_error{errno, std::generic_category(), "cannot write " + draft.string()};
    platform::rename_file(draft, file_);
  } catch (const std::system_error& error) {
    warn_of_slot(error);
    std::error_code ignored;
    remove(draft, ignored);
  }
}

}  // namespace interlace
