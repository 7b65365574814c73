#include "client/desktop/net/window_slot.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <fstream>
#include <system_error>

#include "common/system/files.hpp"
#include "common/system/log.hpp"
#include "common/system/platform.hpp"
#include "proto/json/fields.hpp"
#include "proto/json/json_file.hpp"
#include "proto/wire/messages.hpp"

namespace interlace {

// Found by argument-dependent lookup, which does not see into an unnamed namespace.
void describe(Of<Stay> /*tag*/, const auto& field) {
  field("server", &Stay::server);
  field("players", &Stay::players);
}

namespace {

constexpr int most_slots = 64;

/// How well a slot suits a stay, from worst to best.
enum class Fit : std::uint8_t { anothers, unused, vacant, same_players, same_stay };

struct Candidate {
  std::filesystem::path file;
  FileLock lock;
  std::string id;
  std::optional<std::string> token;
  Fit fit = Fit::unused;
};

Fit fit_of(const std::optional<Stay>& kept, const Stay& wanted) {
  if (!kept) return Fit::vacant;
  if (kept->players != wanted.players) return Fit::anothers;
  // One server has many addresses, and the id alone gets the seats back.
  return kept->server == wanted.server ? Fit::same_stay : Fit::same_players;
}

/// False if a later version wrote it. A broken slot is as good as an unused one.
bool read_slot(Candidate& slot, const Stay& wanted) {
  bool is_later = false;
  try {
    read_json(slot.file, [&](const JsonValue& json) {
      is_later = json.at("format").whole(any_total) > window_slot_format;
      const std::string id = printable(json.at("id").text(), max_id_length);
      const auto stay = Decoder{}.read<std::optional<Stay>>(json.at("stay"));
      const auto token = Decoder{}.read<std::optional<std::string>>(json.at("resume"));
      slot.id = id;
      slot.fit = fit_of(stay, wanted);
      if (slot.fit == Fit::same_stay) slot.token = token;
    });
  } catch (const FileError&) {
    slot.fit = Fit::unused;
  }
  return !is_later;
}

/// The slot's text is replaced at each save, so the lock is on an empty file beside it.
std::optional<Candidate> take_slot(const std::filesystem::path& folder, int number, const Stay& wanted) {
  const auto lock_file = folder / fmt::format("{}.lock", number);
  std::ofstream{lock_file, std::ios::app}.close();
  auto lock = FileLock::try_take(lock_file);
  if (!lock) return std::nullopt;
  Candidate slot{folder / fmt::format("{}.json", number), std::move(*lock)};
  if (!read_slot(slot, wanted)) return std::nullopt;
  return slot;
}

std::optional<Candidate> best_slot(const std::filesystem::path& folder, const Stay& wanted) {
  make_folder(folder);
  // A token stands in for a password.
  std::error_code ignored;
  permissions(folder, std::filesystem::perms::owner_all, ignored);
  // Windows that start together choose in turn, or one might pass over its slot while another looks at it.
  const auto turn = FileLock::try_take(folder, 1s);
  std::optional<Candidate> best;
  for (int number = 1; number <= most_slots; ++number) {
    const bool is_new = !exists(folder / fmt::format("{}.lock", number), ignored);
    if (is_new && best && best->fit >= Fit::unused &&
        !exists(folder / fmt::format("{}.json", number), ignored))
      break;
    auto slot = take_slot(folder, number, wanted);
    if (slot && (!best || slot->fit > best->fit)) best = std::move(slot);
  }
  return best;
}

void warn_of_slot(const std::system_error& error) {
  log_warning(std::string{"after a crash this window will not get its seats back: "} + error.what());
}

}  // namespace

WindowSlot::WindowSlot(const std::filesystem::path& folder, Stay stay) : stay_(std::move(stay)) {
  try {
    if (auto slot = best_slot(folder, stay_)) {
      file_ = slot->file;
      lock_ = std::move(slot->lock);
      if (slot->fit != Fit::anothers) id_ = slot->id;
      token_ = slot->token;
    }
  } catch (const std::system_error& error) {
    warn_of_slot(error);
  }
  if (id_.empty()) id_ = fmt::format("{:016x}{:016x}", platform::random_bits(), platform::random_bits());
  save(stay_);
}

void WindowSlot::keep(const std::string& token) {
  if (std::exchange(token_, token) != token) save(stay_);
}

void WindowSlot::end_stay() {
  token_.reset();
  save(std::nullopt);
}

/// With no wait for the disk: the file must outlast this process, and a power cut outlasts the seats anyway.
void WindowSlot::save(const std::optional<Stay>& stay) {
  if (!lock_) return;
  JsonWriter out;
  Encoder encoder{out};
  out.object([&] {
    encoder.field("format", window_slot_format);
    encoder.field("id", id_);
    encoder.field("stay", stay);
    encoder.field("resume", token_);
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
