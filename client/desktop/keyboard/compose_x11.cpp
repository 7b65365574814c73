#include "client/desktop/keyboard/compose_x11.hpp"

#include "common/system/platform.hpp"

namespace interlace {
namespace {

/// Its table is in UTF-8, and has the Latin, Greek and Cyrillic accents.
constexpr const char* plain_locale = "C";

std::string typing_locale() {
  for (const char* name : {"LC_ALL", "LC_CTYPE", "LANG"}) {
    if (const auto value = platform::variable(name)) return *value;
  }
  return plain_locale;
}

}  // namespace

Compose::Compose() {
  const std::unique_ptr<xkb_context, decltype(&xkb_context_unref)> context{
      xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES), xkb_context_unref};
  if (!context) return;
  // A locale may have no table, or one in another encoding, which is nothing to complain of.
  xkb_context_set_log_level(context.get(), XKB_LOG_LEVEL_CRITICAL);
  for (const std::string& locale : {typing_locale(), std::string{plain_locale}}) {
    xkb_compose_table* table =
        xkb_compose_table_new_from_locale(context.get(), locale.c_str(), XKB_COMPOSE_COMPILE_NO_FLAGS);
    if (table == nullptr) continue;
    state_.reset(xkb_compose_state_new(table, XKB_COMPOSE_STATE_NO_FLAGS));
    xkb_compose_table_unref(table);
    return;
  }
}

std::optional<std::string> Compose::take(xkb_keysym_t symbol) {
  if (!state_ || xkb_compose_state_feed(state_.get(), symbol) == XKB_COMPOSE_FEED_IGNORED)
    return std::nullopt;
  if (xkb_compose_state_get_status(state_.get()) == XKB_COMPOSE_NOTHING) return std::nullopt;
  std::string text(xkb_compose_state_get_utf8(state_.get(), nullptr, 0), '\0');
  xkb_compose_state_get_utf8(state_.get(), text.data(), text.size() + 1);
  return text;
}

void Compose::forget() {
  if (state_) xkb_compose_state_reset(state_.get());
}

}  // namespace interlace
