#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "lab/examples.hpp"
#include "lab/lexicons.hpp"
#include "support/random.hpp"

namespace posenc {

enum class Pattern : std::uint8_t {
  /// the dog bit the man who? → dog
  active,
  /// the man was bitten by the dog who? → dog
  passive,
  /// the team did not train but did win won? → yes
  won,
  /// the team did train but did not win won? → no
  lost,
};

/// The sentences of the task `who`. Each has a twin with the same words and the other answer, and
/// they are always drawn together, so a model without positions is right at most half the time.
class Grammar {
 public:
  /// The longest sentence in any language, with its question.
  static constexpr int longest = 11;

  /// The token ids that may stand at one place.
  using Slot = std::vector<int>;

  /// A sentence with its words still to choose.
  struct Form {
    Pattern pattern;
    std::vector<Slot> slots{};
    /// The two slots whose pairing is held out: the nouns, or the activity and the adjective.
    std::vector<int> paired{};
  };

  explicit Grammar(const Lexicon& lexicon);

  /// By token id.
  [[nodiscard]] const std::vector<std::string>& words() const { return words_; }
  /// The form with no adjective and no adverb.
  [[nodiscard]] const Form& plainForm(Pattern pattern) const;

  /// Twins, all of one length, so that no sentence needs padding.
  void draw(Random& random, Split split, int twins, Examples& examples) const;

  /// The right answer, or `ignored` for a sentence that is not in the grammar.
  [[nodiscard]] int answer(std::span<const int> tokens) const;

 private:
  /// Which of a sentence's optional words are there.
  struct Extras {
    std::array<bool, 2> adjectives;
    bool adverbFirst;
    bool adverbLast;
  };

  Slot slotOf(std::string_view words);
  Form formOf(const Lexicon& lexicon, Pattern pattern, const Extras& extras);
  [[nodiscard]] int answerIn(const Form& form, std::span<const int> tokens) const;
  void drawTwins(Random& random, Split split, const Form& form, Examples& examples) const;

  std::vector<std::string> words_;
  Slot yesAndNo_;
  int negation_;
  std::vector<Form> forms_;
  /// Indices into `forms_`, each as many times as its form is common.
  std::vector<int> lottery_;
};

}  // namespace posenc
