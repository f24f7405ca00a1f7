#include "lab/tasks.hpp"

#include <algorithm>
#include <utility>

#include "encoding/grid.hpp"
#include "model/cross_entropy.hpp"

namespace posenc {

int Text::firstHeldOut() const {
  const auto size = static_cast<int>(tokens.size());
  return (size - (size / heldOutShare)) / stride * stride;
}

Task::Task(TaskKind kind, int symbols, int trainingLength, Text text,
           std::optional<Grammar> grammar)
    : kind_(kind),
      symbols_(symbols),
      layout_(Random(0, "form").reordering(trainingLength)),
      text_(std::move(text)),
      grammar_(std::move(grammar)) {}

int Task::sourceOf(int position, int length) const {
  switch (kind_) {
    case TaskKind::previous:
      return position - 1;
    case TaskKind::reverse:
      return length - 1 - position;
    case TaskKind::form: {
      // A longer sequence is several records, one after another.
      const int slot = position % static_cast<int>(layout_.size());
      return position - slot + layout_[slot];
    }
    case TaskKind::above:
      return position - sideOf("length", length);
    case TaskKind::text:
    case TaskKind::who:
      break;
  }
  return position + 1;
}

void Task::answer(std::span<const int> tokens, std::span<int> targets) const {
  if (grammar_) {
    std::ranges::fill(targets, ignored);
    targets.back() = grammar_->answer(tokens);
    return;
  }
  const auto length = static_cast<int>(tokens.size());
  for (int position = 0; position < length; ++position) {
    const int source = sourceOf(position, length);
    targets[position] = source >= 0 && source < length ? tokens[source] : ignored;
  }
}

int Task::drawWindow(Random& random, Split split, int length) const {
  const int first = split == Split::training ? 0 : text_.firstHeldOut();
  const int size = split == Split::training ? text_.firstHeldOut() : text_.heldOutSize();
  return first + (text_.stride * random.below(((size - length - 1) / text_.stride) + 1));
}

void Task::draw(Random& random, Split split, int count, int length, Examples& examples) const {
  if (grammar_) {
    grammar_->draw(random, split, (count + 1) / 2, examples);
    return;
  }
  examples.time = length;
  const auto each = static_cast<std::size_t>(length);
  examples.tokens.resize(count * each);
  examples.targets.resize(count * each);
  for (int example = 0; example < count; ++example) {
    const auto tokens = std::span(examples.tokens).subspan(example * each, each);
    const auto targets = std::span(examples.targets).subspan(example * each, each);
    if (kind_ == TaskKind::text) {
      const auto window = text_.tokens.begin() + drawWindow(random, split, length);
      std::copy_n(window, length, tokens.begin());
      std::copy_n(window + 1, length, targets.begin());
    } else {
      for (int& token : tokens) token = random.below(symbols_);
      answer(tokens, targets);
    }
  }
}

}  // namespace posenc
