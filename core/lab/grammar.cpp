#include "lab/grammar.hpp"

#include <algorithm>
#include <utility>

#include "model/cross_entropy.hpp"

namespace posenc {
namespace {

bool isAboutWinning(Pattern pattern) { return pattern == Pattern::won || pattern == Pattern::lost; }

/// A quarter of the pairs, whichever way round. The first two nouns are one of them, so the
/// sentence that the lesson opens with is new to its models.
Split splitOf(const Grammar::Form& form, const std::vector<int>& choices) {
  int sum = 0;
  for (const int slot : form.paired) sum += choices[slot];
  return sum % 4 == 1 ? Split::heldOut : Split::training;
}

bool fits(const Grammar::Form& form, std::span<const int> tokens) {
  return std::ranges::equal(form.slots, tokens, [](const Grammar::Slot& slot, int token) {
    return std::ranges::find(slot, token) != slot.end();
  });
}

/// Words that all stand in a sentence, one after another, or of which one does.
struct Part {
  enum class Kind : std::uint8_t { all, oneOf, paired };

  std::string_view words;
  Kind kind = Kind::all;
};

using Parts = std::vector<Part>;

void addNoun(Parts& parts, const Lexicon& lexicon, Part noun, Part adjective, bool hasAdjective) {
  if (hasAdjective && lexicon.adjectiveFirst) parts.push_back(adjective);
  parts.push_back(noun);
  if (hasAdjective && !lexicon.adjectiveFirst) parts.push_back(adjective);
}

void addAction(Parts& parts, const Lexicon& lexicon, bool isPassive,
               const std::array<bool, 2>& adjectives) {
  const Part noun{lexicon.nouns, Part::Kind::paired};
  const Part adjective{lexicon.adjectives, Part::Kind::oneOf};
  addNoun(parts, lexicon, noun, adjective, adjectives[0]);
  if (isPassive) parts.push_back({lexicon.was});
  parts.push_back({isPassive ? lexicon.participles : lexicon.verbs, Part::Kind::oneOf});
  parts.push_back({isPassive ? lexicon.byThe : lexicon.article});
  addNoun(parts, lexicon, noun, adjective, adjectives[1]);
}

void addResult(Parts& parts, const Lexicon& lexicon, bool hasWon, bool hasAdjective) {
  addNoun(parts, lexicon, {lexicon.team}, {lexicon.adjectives, Part::Kind::paired}, hasAdjective);
  parts.push_back({lexicon.auxiliary});
  if (hasWon) parts.push_back({lexicon.negation});
  parts.push_back({lexicon.activities, Part::Kind::paired});
  parts.push_back({lexicon.but});
  parts.push_back({lexicon.auxiliary});
  if (!hasWon) parts.push_back({lexicon.negation});
  parts.push_back({lexicon.win});
}

}  // namespace

Grammar::Grammar(const Lexicon& lexicon)
    : yesAndNo_(slotOf(lexicon.yesAndNo)), negation_(slotOf(lexicon.negation).front()) {
  for (const Pattern pattern : {Pattern::active, Pattern::passive, Pattern::won, Pattern::lost}) {
    const int adjectiveSets = isAboutWinning(pattern) ? 2 : 4;
    for (int variant = 0; variant < 3 * adjectiveSets; ++variant) {
      const int adverb = variant % 3;
      const int adjectives = variant / 3;
      const Extras extras{{adjectives % 2 == 1, adjectives > 1}, adverb == 1, adverb == 2};
      // Each optional word that is left out makes a form twice as common.
      const int tickets = (adverb == 0 ? 2 : 1) * (extras.adjectives[0] ? 1 : 2) *
                          (extras.adjectives[1] || isAboutWinning(pattern) ? 1 : 2);
      lottery_.insert(lottery_.end(), tickets, static_cast<int>(forms_.size()));
      forms_.push_back(formOf(lexicon, pattern, extras));
    }
  }
}

Grammar::Slot Grammar::slotOf(std::string_view words) {
  Slot slot;
  while (!words.empty()) {
    const std::string_view word = words.substr(0, words.find(' '));
    words.remove_prefix(std::min(words.size(), word.size() + 1));
    const auto id = std::ranges::find(words_, word) - words_.begin();
    if (id == std::ssize(words_)) words_.emplace_back(word);
    slot.push_back(static_cast<int>(id));
  }
  return slot;
}

Grammar::Form Grammar::formOf(const Lexicon& lexicon, Pattern pattern, const Extras& extras) {
  const bool aboutWinning = isAboutWinning(pattern);
  Parts parts;
  if (extras.adverbFirst) parts.push_back({lexicon.adverbs, Part::Kind::oneOf});
  parts.push_back({lexicon.article});
  if (aboutWinning) {
    addResult(parts, lexicon, pattern == Pattern::won, extras.adjectives[0]);
  } else {
    addAction(parts, lexicon, pattern == Pattern::passive, extras.adjectives);
  }
  if (extras.adverbLast) parts.push_back({lexicon.adverbs, Part::Kind::oneOf});

  Form form{pattern};
  for (const auto& [words, kind] : parts) {
    if (kind == Part::Kind::paired) form.paired.push_back(static_cast<int>(form.slots.size()));
    if (kind == Part::Kind::all) {
      for (const int word : slotOf(words)) form.slots.push_back({word});
    } else {
      form.slots.push_back(slotOf(words));
    }
  }
  form.slots.push_back({slotOf(lexicon.questions)[aboutWinning ? 1 : 0]});
  return form;
}

const Grammar::Form& Grammar::plainForm(Pattern pattern) const {
  return *std::ranges::find(forms_, pattern, &Form::pattern);
}

int Grammar::answerIn(const Form& form, std::span<const int> tokens) const {
  if (isAboutWinning(form.pattern)) return yesAndNo_[form.pattern == Pattern::won ? 0 : 1];
  const int first = tokens[form.paired[0]];
  const int second = tokens[form.paired[1]];
  if (first == second) return ignored;
  return form.pattern == Pattern::active ? first : second;
}

int Grammar::answer(std::span<const int> tokens) const {
  for (const Form& form : forms_) {
    if (fits(form, tokens)) return answerIn(form, tokens);
  }
  return ignored;
}

void Grammar::drawTwins(Random& random, Split split, const Form& form, Examples& examples) const {
  std::vector<int> choices(form.slots.size());
  std::vector<int> tokens(form.slots.size());
  bool isWanted = false;
  while (!isWanted) {
    for (std::size_t place = 0; place < tokens.size(); ++place) {
      choices[place] = random.below(static_cast<int>(form.slots[place].size()));
      tokens[place] = form.slots[place][choices[place]];
    }
    isWanted = splitOf(form, choices) == split && answerIn(form, tokens) != ignored;
  }
  const auto add = [&] {
    examples.tokens.insert(examples.tokens.end(), tokens.begin(), tokens.end());
    examples.targets.resize(examples.tokens.size(), ignored);
    examples.targets.back() = answer(tokens);
  };
  add();
  if (isAboutWinning(form.pattern)) {
    // The negation moves to just before the other clause's verb.
    const int activity = form.paired.back();
    const auto win = static_cast<int>(tokens.size()) - (form.slots.end()[-2].size() > 1 ? 3 : 2);
    tokens.erase(std::ranges::find(tokens, negation_));
    tokens.insert(tokens.begin() + (form.pattern == Pattern::won ? win - 1 : activity), negation_);
  } else {
    std::swap(tokens[form.paired[0]], tokens[form.paired[1]]);
  }
  add();
}

void Grammar::draw(Random& random, Split split, int twins, Examples& examples) const {
  const auto anyForm = [&] {
    return &forms_[lottery_[random.below(static_cast<int>(lottery_.size()))]];
  };
  const std::size_t time = anyForm()->slots.size();
  examples = {.tokens = {}, .targets = {}, .time = static_cast<int>(time)};
  while (twins > 0) {
    const Form* form = anyForm();
    if (form->slots.size() != time) continue;
    drawTwins(random, split, *form, examples);
    --twins;
  }
}

}  // namespace posenc
