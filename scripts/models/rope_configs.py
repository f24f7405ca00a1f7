"""Writes tests/data/rope_configs.json: what Transformers' own models make of many configs.

Needs torch and transformers, and downloads nothing. Run it from the repository's root.
"""

import copy
import importlib
import json
import pathlib
import re
import warnings

import transformers

TYPES = """apertus arcee bitnet cohere cohere2 deepseek_v2 deepseek_v3 deepseek_v32 dots1 ernie4_5
ernie4_5_moe esm eurobert exaone4 falcon falcon_h1 flex_olmo gemma gemma2 gemma3_text gemma4_text glm glm4 glm4_moe
gpt_neox gpt_oss granite granitemoe helium hunyuan_v1_dense hunyuan_v1_moe lfm2 lfm2_moe llama llama4_text
minimax ministral ministral3 mistral mixtral modernbert nanochat nemotron olmo olmo2 olmo3 olmoe persimmon
phi phi3 qwen2 qwen2_moe qwen3 qwen3_moe qwen3_next seed_oss smollm3 stablelm starcoder2 vaultgemma""".split()
WRAPPERS = "llava llava_next llava_onevision idefics3 internvl mistral3 paligemma smolvlm".split()

SIZES = {"hidden_size": 1536, "num_attention_heads": 32, "max_position_embeddings": 6000}
YARN = {"rope_type": "yarn", "factor": 4.0, "original_max_position_embeddings": 1500}
LINEAR = {"rope_type": "linear", "factor": 8.0}
LLAMA3 = {**YARN, "rope_type": "llama3", "low_freq_factor": 1.0, "high_freq_factor": 1.0}
# Each leaves out or respells something, so that the type's own defaults and habits show.
PROBES = {
    "bare": {},
    "context": {"rope_scaling": {"rope_type": "yarn", "factor": 4.0}},
    "sized": SIZES,
    "head": {**SIZES, "head_dim": 40},
    "base": {**SIZES, "rope_theta": 777.0, "rope_scaling": None},
    "share": {**SIZES, "partial_rotary_factor": 0.75},
    "linear": {**SIZES, "rope_scaling": LINEAR},
    "old": {**SIZES, "rope_theta": 777.0, "rope_scaling": {"type": "linear", "factor": 2.0}},
    "new": {**SIZES, "rope_parameters": {**YARN, "rope_theta": 777.0}},
    "original": {**SIZES, "original_max_position_embeddings": 300, "rope_scaling": YARN},
    "step": {**SIZES, "rope_scaling": LLAMA3},
}
BY_LAYER = {"full_attention": {**YARN, "rope_theta": 5e4}, "sliding_attention": {"rope_theta": 300.0}}
PROPORTIONAL = {"rope_type": "proportional", "partial_rotary_factor": 0.3, "rope_theta": 500.0}
RELEVANT = "model_type|rope|rotary|theta|nope|alibi|position_emb|head|kv_channels|^hidden_size|layer_types|num_hidden_layers|per_layer_config|^(patch|image)_size"
LISTS = {"short_factor": [1.5] * 24, "long_factor": [3.0] * 24}
OTHERS = [
    *({"model_type": each, "text_config": {"model_type": "gemma" if each == "paligemma" else "llama"}} for each in WRAPPERS),
    *({"model_type": each, "rope_parameters": BY_LAYER} for each in ["gemma3_text", "modernbert", "olmo3"]),
    {"model_type": "gemma3", "text_config": {"hidden_size": 2560, "rope_scaling": LINEAR}},
    {"model_type": "gemma3_text", "rope_local_base_freq": 500.0, "rope_theta": 9e4},
    {"model_type": "gemma3_text", "num_hidden_layers": 2, "layer_types": ["sliding_attention"] * 2},
    {"model_type": "modernbert", "global_rope_theta": 9e4, "local_rope_theta": 500.0, "position_embedding_type": "absolute"},
    {"model_type": "llama4", "text_config": {"rope_scaling": {**LLAMA3, "factor": 16.0}, "no_rope_layers": []}},
    {"model_type": "smollm3", "num_hidden_layers": 3, "no_rope_layers": [1, 0, 1]},
    {"model_type": "gpt_neox", "rotary_pct": 0.5, "rotary_emb_base": 500},
    {"model_type": "deepseek_v3", "qk_rope_head_dim": 16},
    {"model_type": "phi3", **SIZES, "rope_scaling": {"type": "yarn", **LISTS}},
    {"model_type": "gemma4", "text_config": {"head_dim": 32, "global_head_dim": 80}},
    {"model_type": "gemma4_text", "rope_parameters": {"full_attention": {**PROPORTIONAL, "factor": 2.0}, "sliding_attention": PROPORTIONAL}},
    {"model_type": "llama", "rope_parameters": PROPORTIONAL},
    {"model_type": "qwen2", "use_mrope": False, "rope_scaling": {}, "head_dim": None},
]


def computed(given):
    """For each type of layer: the pairs, the sum of the logarithms of those that turn, and the attention factor."""
    fields = copy.deepcopy(given)
    config = transformers.AutoConfig.for_model(fields.pop("model_type"), **fields).get_text_config()
    module = importlib.import_module(type(config).__module__.replace("configuration_", "modeling_"))
    [kind] = [each for name, each in vars(module).items() if name.endswith("RotaryEmbedding") and not re.search("Vision|ViT|DiT", name)]
    rotary = kind(config)
    layers = {}
    for name, frequencies in rotary.named_buffers():
        if name.endswith("inv_freq") and "original" not in name:
            prefix = name.removesuffix("inv_freq")
            factor = getattr(rotary, f"{prefix}attention_scaling", 1.0)
            logarithms = frequencies[frequencies > 0].double().log().sum().item()
            layers[prefix[:-1] or "all"] = [len(frequencies), round(logarithms, 5), round(factor, 6)]
    skipped = [at for at, mark in enumerate(getattr(config, "no_rope_layers", None) or []) if not mark]
    return {"layers": layers, **({"skipped": skipped} if skipped else {})}


def attempt(config):
    try:
        return computed(config)
    except Exception:  # Transformers refuses it, so there is nothing to compare.
        return None


def without(fields, pattern):
    return {key: without(value, pattern) if isinstance(value, dict) else value for key, value in fields.items() if not re.search(pattern, key)}


def changes(before, after):
    """None marks a key that is taken out."""
    return {key: after.get(key) for key in {**before, **after} if before.get(key) != after.get(key)}


def unlisted():
    """Every other type with RoPE: as print(config) shows it, and as it may be cut down or saved by an older version."""
    models = pathlib.Path(transformers.__file__).parent / "models"
    folders = {path.parent.name for path in models.glob("*/modeling_*.py") if "RotaryEmbedding(" in path.read_text()}
    names = transformers.models.auto.configuration_auto
    for name in sorted(names.CONFIG_MAPPING_NAMES):
        if name in TYPES or names.model_type_to_module_name(name) not in folders:
            continue
        try:
            printed = json.loads(transformers.AutoConfig.for_model(name).to_json_string())
        except Exception:  # It has no defaults.
            continue
        if not printed.get("rope_parameters") or "text_config" in printed:
            continue
        whole = {key: value for key, value in printed.items() if re.search(RELEVANT, key)}
        flat = {**without(whole, "^rope_parameters"), "rope_theta": 777.0}
        forms = {
            "headless": {**without(whole, "^head_dim|^per_layer"), "hidden_size": 3 * whole.get("hidden_size", 0)},
            "shareless": without(whole, "partial_rotary"),
            "flat": flat,
            "scaled": {**flat, "rope_scaling": YARN},
        }
        results = {form: attempt(config) for form, config in forms.items() if config != whole}
        if result := attempt(whole):
            others = {form: {"changes": changes(whole, forms[form]), **each} for form, each in results.items() if each}
            yield {"config": whole, "forms": {"printed": {"changes": {}, **result}, **others}}


warnings.simplefilter("ignore")
transformers.logging.set_verbosity(transformers.logging.CRITICAL)
types = {}
for each in TYPES:
    own = {"model_type": each, **({"position_embedding_type": "rotary"} if each == "esm" else {})}
    results = {name: attempt({**own, **probe}) for name, probe in PROBES.items()}
    types[each] = {"own": own, "results": {name: result for name, result in results.items() if result}}
with open("tests/data/rope_configs.json", "w", encoding="utf-8") as file:
    json.dump(
        {
            "source": f"transformers {transformers.__version__}, through scripts/models/rope_configs.py",
            "definition": computed.__doc__,
            "tolerance": 1e-4,
            "probes": PROBES,
            "types": types,
            "others": [{"config": config, **computed(config)} for config in OTHERS],
            "unlisted": list(unlisted()),
        },
        file,
        separators=(",", ":"),
    )
    file.write("\n")
