import { bytesOfElement, inMemory, type StoredArray, sizeOf, stridedArray } from "./arrays.ts";
import { refuse } from "./floats.ts";
import { PythonName, unpickle } from "./pickle.ts";

const LONGEST_PICKLE = 2 ** 22;
const DEEPEST = 8;

const STORAGES = new Map(
  Object.entries({
    Half: "F16",
    BFloat16: "BF16",
    Float: "F32",
    Double: "F64",
    ComplexFloat: "C32",
    ComplexDouble: "C64",
    Char: "I8",
    Byte: "U8",
    Bool: "U8",
    Short: "I16",
    Int: "I32",
    Long: "I64",
  }).map(([name, type]) => [`torch.${name}Storage`, type]),
);

const areSizes = (list: unknown): list is number[] =>
  Array.isArray(list) &&
  list.length <= DEEPEST &&
  list.every((size) => Number.isSafeInteger(size) && size >= 0);

/**
 * PyTorch conjugates and negates lazily: it saves the numbers as they were, with a flag. A flag
 * that we do not know may change them too.
 */
function withFlags(array: StoredArray, isComplex: boolean, metadata: unknown): StoredArray {
  const flags = metadata ?? new Map();
  if (!(flags instanceof Map)) return refuse("bad_archive");
  for (const [flag, value] of flags)
    if (value && flag !== "neg" && flag !== "conj") refuse("tensor_flag", flag);
  const sign = flags.get("neg") ? -1 : 1;
  const imaginarySign = isComplex && flags.get("conj") ? -sign : sign;
  if (sign === 1 && imaginarySign === 1) return array;
  return {
    ...array,
    *read() {
      return (yield* array.read()).map((value, at) => value * (at % 2 ? imaginarySign : sign));
    },
  };
}

/** The tensors and numbers of what torch.save wrote: a pickle, with each storage in a file beside it. */
export function torchArrays(members: Map<string, Uint8Array>, path: string): StoredArray[] {
  const folder = path.slice(0, -"data.pkl".length);
  const member = (name: string) => members.get(folder + name) ?? refuse("bad_archive");
  const isLittleEndian = !members.has(`${folder}byteorder`) || member("byteorder")[0] !== 0x62;

  /** It gets its name from its place, once all is read. */
  function tensor(args: unknown[]): (name: string) => StoredArray {
    const [storage, offset, shape, strides, _requiresGrad, _hooks, metadata] = args;
    const [, kind, key] = Array.isArray(storage) ? storage : [];
    const start = [offset];
    if (!(kind instanceof PythonName && typeof key === "string")) return refuse("bad_archive");
    if (
      !areSizes(start) ||
      !areSizes(shape) ||
      !areSizes(strides) ||
      shape.length !== strides.length
    )
      return refuse("bad_archive");
    const type = STORAGES.get(kind.name) ?? refuse("not_floats", kind.name);
    const reach = shape.reduce((sum, size, axis) => sum + (size - 1) * (strides[axis] ?? 0), 1);
    const begin = Number(offset) * bytesOfElement(type);
    const end = begin + (sizeOf(shape) && reach) * bytesOfElement(type);
    return (name) => {
      const stored = stridedArray(name, { type, shape, strides, isLittleEndian }, function* () {
        yield 0;
        const bytes = member(`data/${key}`);
        return end <= bytes.length ? bytes.subarray(begin, end) : refuse("bad_archive");
      });
      return withFlags(stored, type.startsWith("C"), metadata);
    };
  }

  const pickle = member("data.pkl");
  if (pickle.length > LONGEST_PICKLE) refuse("pickle");
  const saved = unpickle(pickle, {
    load: (id) => id,
    call(name, args) {
      if (name === "torch._utils._rebuild_tensor_v2") return tensor(args);
      if (name === "torch._utils._rebuild_parameter" || name === "torch.Size") return args[0];
      return name === "collections.OrderedDict" ? new Map() : refuse("pickle", name);
    },
  });

  // A pickle may hold one list many times over, or inside itself.
  const seen = new Set<unknown>();
  function arraysIn(value: unknown, path: string[]): StoredArray[] {
    const name = path.join(".");
    if (typeof value === "function") return [value(name)];
    if (typeof value === "number") return [inMemory(name, [], Float32Array.of(value))];
    if (!(value instanceof Map || Array.isArray(value)) || seen.has(value)) return [];
    if (path.length > DEEPEST) refuse("pickle");
    seen.add(value);
    return [...value.entries()].flatMap(([key, item]) =>
      arraysIn(item, [...path, typeof key === "object" ? "" : String(key)]),
    );
  }
  return arraysIn(saved, []);
}
