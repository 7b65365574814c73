#pragma once

#include <concepts>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "common/game/previews.hpp"
#include "common/game/seat.hpp"
#include "proto/json/json_value.hpp"
#include "proto/json/json_writer.hpp"

// A struct's fields are declared once, in an overload
//
//     void describe(Of<Kick>, const auto& field) { field("seat", &Kick::seat, a_seat); … }
//
// from which Encoder writes it, Decoder reads and checks it, and view_codec finds what changed.

namespace interlace {

template <class T>
struct Of {};

inline constexpr Range any_count{0, std::numeric_limits<int>::max()};
inline constexpr Range any_total{0, std::numeric_limits<std::int64_t>::max()};
inline constexpr Range seat_range{0, max_seats - 1};

struct Spec {
  Range range = any_total;  // of a number, or of the numbers in a list
  bool required = true;
  bool shape = false;  // the number is a ShapeId, which is written as the shape's name
};

inline constexpr Spec may_omit{.required = false};
inline constexpr Spec a_seat{seat_range};
inline constexpr Spec a_shape{.shape = true};

template <class T>
concept Described = requires { describe(Of<T>{}, [](auto&&...) {}); };

class Encoder {
 public:
  explicit Encoder(JsonWriter& out, const ShapeSet* shapes = nullptr) : out_(&out), shapes_(shapes) {}

  /// Writes the fields into the object that is open.
  template <Described T>
  void fields(const T& value) {
    describe(Of<T>{},
             [&](std::string_view name, auto member, Spec spec = {}) { field(name, value.*member, spec); });
  }

  template <class T>
  void field(std::string_view name, const T& value, Spec spec = {}) {
    out_->key(name);
    write(value, spec);
  }

  template <class T>
  void write(const T& value, Spec spec = {}) {
    if constexpr (std::same_as<T, bool>) {
      out_->boolean(value);
    } else if constexpr (std::integral<T>) {
      spec.shape ? out_->text((*shapes_)[static_cast<ShapeId>(value)].name) : out_->number(value);
    } else if constexpr (Keyword<T>) {
      out_->text(keyword_of(value));
    } else if constexpr (std::convertible_to<T, std::string_view>) {
      out_->text(value);
    } else if constexpr (Described<T>) {
      out_->object([&] { fields(value); });
    } else if constexpr (std::ranges::range<T>) {
      out_->list([&] {
        for (const auto& item : value) write(item, spec);
      });
    } else {
      write_value(*out_, value);
    }
  }

  template <class T>
  void write(const std::optional<T>& value, Spec spec = {}) {
    value ? write(*value, spec) : out_->null();
  }

 private:
  JsonWriter* out_;
  const ShapeSet* shapes_;
};

class Decoder {
 public:
  explicit Decoder(const ShapeSet* shapes = nullptr) : shapes_(shapes) {}

  /// Reads the fields that the object has. With `whole`, it must have all that are required.
  template <Described T>
  void fields(const JsonValue& json, T& value, bool whole = true) const {
    describe(Of<T>{}, [&](std::string_view name, auto member, Spec spec = {}) {
      const JsonValue* found = whole && spec.required ? &json.at(name) : json.find(name);
      if (found != nullptr) read(*found, value.*member, spec);
    });
  }

  template <class T>
  T read(const JsonValue& json, Spec spec = {}) const {
    T value{};
    read(json, value, spec);
    return value;
  }

  template <class T>
  void read(const JsonValue& json, T& value, Spec spec) const {
    if constexpr (std::same_as<T, bool>) {
      value = json.boolean();
    } else if constexpr (std::integral<T>) {
      spec.range.max = std::min<std::int64_t>(spec.range.max, std::numeric_limits<T>::max());
      value = static_cast<T>(spec.shape ? shape(json) : json.whole(spec.range));
    } else if constexpr (Keyword<T>) {
      value = json.keyword<T>();
    } else if constexpr (std::same_as<T, std::string>) {
      value = json.text();
    } else if constexpr (std::same_as<T, SeatSet>) {
      value = {};
      for (const JsonValue& item : json.items()) value.insert(item.integer(seat_range));
    } else if constexpr (std::same_as<T, Previews>) {
      json.items({0, max_previews});
      value = Previews{read<std::vector<ShapeId>>(json, spec)};
    } else if constexpr (Described<T>) {
      fields(json, value);
    } else {
      read_value(json, value);
    }
  }

  template <class T>
  void read(const JsonValue& json, std::optional<T>& value, Spec spec) const {
    value = json.is_null() ? std::nullopt : std::optional{read<T>(json, spec)};
  }

  template <class T>
  void read(const JsonValue& json, std::vector<T>& value, Spec spec) const {
    value.clear();
    for (const JsonValue& item : json.items()) value.push_back(read<T>(item, spec));
  }

 private:
  ShapeId shape(const JsonValue& json) const {
    if (const auto id = shapes_->find(json.text())) return *id;
    std::string names;
    for (const Shape& known : *shapes_) (names += names.empty() ? "" : ", ") += known.name;
    json.expected("one of " + names);
  }

  const ShapeSet* shapes_;
};

}  // namespace interlace
