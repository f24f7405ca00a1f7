#include "lab/presets.hpp"

#include <cmath>

#include "encoding/fixed_schemes.hpp"
#include "encoding/grid.hpp"
#include "support/limits.hpp"
#include "support/random.hpp"

namespace posenc {
namespace {

constexpr double startingStddev = 0.5;

PositionEncoding none(const PresetInput& /*input*/) { return {}; }

/// One of `parts` equal shares of the model's width.
int shareOfWidth(const PresetInput& input, int parts) {
  const auto width = static_cast<int>(input.block.width);
  if (width % parts != 0) Range{"width", 1.0 * parts, 1.0 * parts}.refuse("cannot_split");
  return width / parts;
}

/// The width of the vector that a scheme adds, for each of its axes.
int vectorWidth(const PresetInput& input, int axes = 1) {
  const bool isBeside = choose("join", input.request.join, joins).value == Join::concatenate;
  return shareOfWidth(input, (isBeside ? 2 : 1) * axes);
}

PositionEncoding formula(const PresetInput& input) {
  const ExperimentRequest& request = input.request;
  const bool hasBase = fixedSchemeNamed(request.scheme).hasBase;
  return {.formula =
              EncodingRequest{.scheme = request.scheme,
                              .dimensions = 1.0 * vectorWidth(input),
                              .base = hasBase ? limits::base.number(request.base) : paperBase,
                              .program = input.data.program}};
}

/// Its cells are tried here, so that one that is not finite is refused before the run.
PositionEncoding studentsFormula(const PresetInput& input) {
  PositionEncoding encoding = formula(input);
  requireModerate(
      "formula", positionTable({encoding.formula.value_or(EncodingRequest{}), 1.0 * input.length}));
  return encoding;
}

PositionEncoding sinusoidsOnGrid(const PresetInput& input) {
  return {.formula = EncodingRequest{"sinusoidal", 1.0 * vectorWidth(input, 2),
                                     limits::base.number(input.request.base)},
          .gridSide = sideOf("length", input.length)};
}

PositionEncoding frozenRandom(const PresetInput& input) {
  PositionEncoding encoding{.table = Table(input.longest, vectorWidth(input))};
  Random random(input.seed, "positions");
  for (Index i = 0; i < encoding.table.size(); ++i) {
    encoding.table(i) = static_cast<float>(startingStddev * random.normal());
  }
  return encoding;
}

PositionEncoding learned(const PresetInput& input) {
  PositionEncoding encoding = frozenRandom(input);
  encoding.trainedRows = input.length;
  return encoding;
}

PositionEncoding given(const PresetInput& input) {
  const Table& table = input.data.table;
  const int width = vectorWidth(input);
  if (table.cols() != width) Range{"table", 1.0 * width, 1.0 * width}.refuse("wrong_table_width");
  if (table.rows() < input.length) {
    limits::positions.named("table").from(input.length).refuse("too_few_table_rows");
  }
  requireModerate("table", table);
  return {.table = table.topRows(std::min<Index>(table.rows(), input.longest))};
}

/// The frequencies of one axis, which has its share of a head's columns.
Rotary rotaryOf(const PresetInput& input, int axes) {
  const ExperimentRequest& request = input.request;
  const auto columns = static_cast<int>(input.block.width / input.block.heads / axes);
  if (columns < 2) {
    limits::heads.upTo(std::floor(static_cast<double>(input.block.width) / (2 * axes)))
        .refuse("head_too_narrow");
  }
  const std::optional<Unchecked> turning = axes == 1 ? request.rotaryDimensions : std::nullopt;
  return Rotary::checked({request.pairing, request.base, turning}, columns);
}

PositionEncoding rope(const PresetInput& input) { return {.rotary = rotaryOf(input, 1)}; }

PositionEncoding ropeOnGrid(const PresetInput& input) {
  return {.rotary = rotaryOf(input, 2), .gridSide = sideOf("length", input.length)};
}

PositionEncoding alibi(const PresetInput& input) {
  return {.slopes = alibiSlopes(static_cast<double>(input.block.heads))};
}

PositionEncoding t5(const PresetInput& input) {
  return {.buckets = BucketRequest{.bidirectional = !input.block.causal}};
}

std::vector<Preset> allPresets() {
  std::vector<Preset> all{{"none", none}};
  for (const FixedScheme& scheme : fixedSchemes()) {
    all.push_back({scheme.name, formula, {"join"}});
    if (scheme.hasBase) all.back().options.emplace_back("base");
  }
  all.push_back({"learned", learned, {"join"}});
  all.push_back({"random", frozenRandom, {"join"}});
  all.push_back({"rope", rope, {"base", "pairing", "rotaryDimensions"}});
  all.push_back({"alibi", alibi});
  all.push_back({"t5", t5});
  all.push_back({"lstm", none, {}, Architecture::lstm});
  all.push_back({"table", given, {"join", "table"}});
  all.push_back({"formula", studentsFormula, {"join", "formula"}});
  all.push_back({"sinusoidal2d", sinusoidsOnGrid, {"join", "base"}});
  all.push_back({"rope2d", ropeOnGrid, {"base", "pairing"}});
  return all;
}

}  // namespace

const std::vector<Preset>& presets() {
  static const std::vector<Preset> all = allPresets();
  return all;
}

}  // namespace posenc
