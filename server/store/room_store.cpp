#include "server/store/room_store.hpp"

#include <ctime>
#include <utility>

#include "common/system/files.hpp"
#include "proto/wire/reasons.hpp"
#include "proto/wire/room_code.hpp"
#include "server/store/evening_files.hpp"

namespace interlace {

RoomStore::RoomStore(const std::filesystem::path& data_folder, ServerCommand command,
                     std::function<void(Error)> warn)
    : folder_(data_folder / "rooms"),
      command_(std::move(command)),
      saver_(
          [warn = std::move(warn)](const std::string& cause) { warn(error_for("cup_not_kept", {cause})); }) {}

std::map<std::string, Evening> RoomStore::load() const {
  std::map<std::string, Evening> rooms;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator{folder_, ignored}) {
    const auto code = plain_room_code(entry.path().stem().string());
    if (!code || entry.path() != file_of(*code)) continue;
    auto saved = load_evening_or_warn(entry.path());
    if (saved && is_stale(*saved)) {
      remove(entry.path(), ignored);
    } else if (saved && is_same_server(*saved, command_)) {
      rooms[*code] = std::move(saved->evening);
    }
  }
  return rooms;
}

void RoomStore::save(const std::string& code, std::shared_ptr<const Evening> evening) {
  saver_.save(code, [this, code, evening = std::move(evening)] {
    make_private_folder(folder_);
    replace_file(file_of(code), encode_evening({std::time(nullptr), command_, port_, *evening}));
  });
}

void RoomStore::forget(const std::string& code) {
  saver_.save(code, [this, code] { remove(file_of(code)); });
}

}  // namespace interlace
