import type { Locale } from "../../../content/locale.ts";

interface Word {
  label: string;
  position: number;
}

/** The gaps are from the first word to each of the three. */
export function captionOf(
  locale: Locale,
  words: Word[],
  onWave: Float32Array,
  whole: Float32Array,
  dimensions: number,
): string {
  const { captions } = locale.text.waves;
  if (new Set(words.map(({ position }) => position)).size < words.length) return captions.coincide;
  const apart = words.map(({ position }) => Math.abs(position - (words[0]?.position ?? 0)));
  if (apart[1] === apart[2]) return captions.equal;
  const [near, far] = (apart[1] ?? 0) < (apart[2] ?? 0) ? [1, 2] : [2, 1];
  const isFaithful = (gaps: Float32Array) => (gaps[near] ?? 0) < (gaps[far] ?? 0);
  const isLevel = locale.fixed(onWave[near] ?? 0) === locale.fixed(onWave[far] ?? 0);
  const sentences = [
    isLevel ? captions.waveLevel : isFaithful(onWave) ? captions.waveRight : captions.waveWrong,
    isFaithful(whole) ? captions.wholeRight : captions.wholeWrong,
  ];
  const nameOf = (index: number) => {
    const { label, position } = words[index] as Word;
    const isRepeated =
      words.filter((each) => each.label.toLowerCase() === label.toLowerCase()).length > 1;
    return isRepeated ? `${label} (${position})` : label;
  };
  return locale.sentences(sentences, {
    word: nameOf(0),
    near: nameOf(near),
    far: nameOf(far),
    dimensions,
  });
}
