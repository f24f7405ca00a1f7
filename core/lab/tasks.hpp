#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "lab/examples.hpp"
#include "lab/grammar.hpp"
#include "support/choice.hpp"
#include "support/random.hpp"

namespace posenc {

enum class TaskKind : std::uint8_t { previous, reverse, form, text, who, above };

inline constexpr std::array<Named<TaskKind>, 6> taskKinds{{
    {"previous", TaskKind::previous},
    {"reverse", TaskKind::reverse},
    {"form", TaskKind::form},
    {"text", TaskKind::text},
    {"who", TaskKind::who},
    {"above", TaskKind::above},
}};

/// The last fifth of a text is held out: no training window touches it.
inline constexpr int heldOutShare = 5;

/// A text as token ids. Windows start at multiples of `stride`, which lines them up with records.
struct Text {
  std::vector<int> tokens{};
  int stride = 1;

  [[nodiscard]] int firstHeldOut() const;
  [[nodiscard]] int heldOutSize() const { return static_cast<int>(tokens.size()) - firstHeldOut(); }
};

class Task {
 public:
  Task(TaskKind kind, int symbols, int trainingLength, Text text,
       std::optional<Grammar> grammar = {});

  /// The most sequences that one draw should hold. Sentences of one draw are as long as each other,
  /// so a batch of them takes several draws.
  [[nodiscard]] int mostAtOnce(int batch) const { return grammar_ ? sentencesAtOnce : batch; }

  /// Sentences choose their own length.
  void draw(Random& random, Split split, int count, int length, Examples& examples) const;

  /// The right answers for one sequence. For a text, the last token has none.
  void answer(std::span<const int> tokens, std::span<int> targets) const;

  /// Only the task `who` has one.
  [[nodiscard]] const std::optional<Grammar>& grammar() const { return grammar_; }

 private:
  static constexpr int sentencesAtOnce = 4;

  [[nodiscard]] int sourceOf(int position, int length) const;
  [[nodiscard]] int drawWindow(Random& random, Split split, int length) const;

  TaskKind kind_;
  int symbols_;
  /// For `form`: the place in a record from which each slot is filled. The same for every seed.
  std::vector<int> layout_;
  Text text_;
  std::optional<Grammar> grammar_;
};

}  // namespace posenc
