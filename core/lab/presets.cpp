#include "lab/presets.hpp"

#include <cmath>

#include "encoding/fixed_schemes.hpp"
#include "support/limits.hpp"
#include "support/random.hpp"

namespace posenc {
namespace {

constexpr double startingStddev = 0.5;

PositionEncoding none(const PresetInput& /*input*/) { return {}; }

PositionEncoding formula(const PresetInput& input) {
  const ExperimentRequest& request = input.request;
  const bool hasBase = choose("scheme", request.scheme, fixedSchemes()).hasBase;
  return {.formula = EncodingRequest{request.scheme, static_cast<double>(input.block.width),
                                     hasBase ? limits::base.number(request.base) : paperBase}};
}

PositionEncoding frozenRandom(const PresetInput& input) {
  PositionEncoding encoding{.table = Table(input.longest, input.block.width)};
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
  const Table& table = input.table;
  const auto width = static_cast<double>(input.block.width);
  if (table.cols() != input.block.width) Range{"table", width, width}.refuse("wrong_table_width");
  if (table.rows() < input.length) {
    limits::positions.named("table").from(input.length).refuse("too_few_table_rows");
  }
  requireModerate("table", table);
  return {.table = table.topRows(std::min<Index>(table.rows(), input.longest))};
}

PositionEncoding rope(const PresetInput& input) {
  const ExperimentRequest& request = input.request;
  const auto headWidth = static_cast<int>(input.block.width / input.block.heads);
  if (headWidth < 2) {
    limits::heads.upTo(std::floor(static_cast<double>(input.block.width) / 2))
        .refuse("head_too_narrow");
  }
  return {.rotary = Rotary::checked({request.pairing, request.base, request.rotaryDimensions},
                                    headWidth)};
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
    all.push_back({scheme.name, formula});
    if (scheme.hasBase) all.back().options = {"base"};
  }
  all.push_back({"learned", learned});
  all.push_back({"random", frozenRandom});
  all.push_back({"rope", rope, {"base", "pairing", "rotaryDimensions"}});
  all.push_back({"alibi", alibi});
  all.push_back({"t5", t5});
  all.push_back({"lstm", none, {}, Architecture::lstm});
  all.push_back({"table", given, {"table"}});
  return all;
}

}  // namespace

const std::vector<Preset>& presets() {
  static const std::vector<Preset> all = allPresets();
  return all;
}

}  // namespace posenc
