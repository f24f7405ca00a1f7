import type { Question } from "../../../features/quiz/questions.ts";

export default [
  {
    id: "rope-cache",
    chapter: "rotary",
    kind: "single",
    stem: "A model with RoPE has 10 tokens in its key-value cache, and reads one more. At what position is the new token turned?",
    options: [
      {
        id: "ten",
        correct: true,
        text: "At 10.",
        feedback: "The cached keys were turned at 0 to 9, and stay as they are.",
      },
      {
        id: "zero",
        text: "At 0, since it is the only token in this call.",
        feedback: "That is the classic bug: it would seem to stand where the first token does.",
      },
      {
        id: "none",
        text: "It is not turned, as the cache already was.",
        feedback: "Its query and key are new, and need their own turn.",
      },
    ],
    link: { figure: "rotary", settings: { position: 20 } },
  },
  {
    id: "mask-leaks",
    chapter: "why",
    kind: "single",
    stem: "How can a model with a causal mask, and no positions, know where a token stands?",
    options: [
      {
        id: "count",
        correct: true,
        text: "Each token sees a different number of tokens.",
        feedback: "The mask lets the tenth token see ten, and that count is its position.",
      },
      {
        id: "sequential",
        text: "It reads the tokens one after another, as an RNN does.",
        feedback: "It reads them all at once. The mask only hides some from others.",
      },
      {
        id: "embedding",
        text: "The embeddings learn each word's usual place.",
        feedback: "A word has one embedding, wherever it stands.",
      },
    ],
    link: { figure: "why", settings: { question: "mask" } },
  },
  {
    id: "base-is-not-magic",
    chapter: "why",
    kind: "single",
    stem: "Why do sinusoids with base 1 fail?",
    options: [
      {
        id: "alike",
        correct: true,
        text: "All the hands turn at one speed.",
        feedback: "Sixteen copies of one clock say no more than one does.",
      },
      {
        id: "still",
        text: "None of the hands moves at all.",
        feedback: "Each turns one radian a position: 1 to any power is 1.",
      },
      {
        id: "magic",
        text: "The formula works only with 10000.",
        feedback: "In the lab, bases from 2 to 100 million all work.",
      },
    ],
    link: { figure: "why", settings: { question: "base" } },
  },
  {
    id: "easy-to-tell-apart",
    chapter: "invent",
    kind: "single",
    stem: "You try the formula (p % 4) / 4 on 16 positions. What is its worst flaw?",
    options: [
      {
        id: "shared",
        correct: true,
        text: "Positions 1 and 5 get the same vector.",
        feedback: "No training can tell apart what reaches the model as the same input.",
      },
      {
        id: "large",
        text: "Its values grow until they drown the words.",
        feedback: "They never pass 0.75.",
      },
      {
        id: "waves",
        text: "It has no sines, which attention needs.",
        feedback: "Attention needs no sines: a frozen random table works well.",
      },
    ],
    link: { figure: "invent", settings: { formula: "(p % 4) / 4" } },
  },
  {
    id: "slow-hands-break",
    chapter: "stretch",
    kind: "single",
    stem: "On input far longer than in training, which of RoPE's hands reach angles that the model never saw?",
    options: [
      {
        id: "slow",
        correct: true,
        text: "The slow ones.",
        feedback: "In training they covered only a sliver of the circle.",
      },
      {
        id: "fast",
        text: "The fast ones.",
        feedback: "Those went all the way round in training, so no angle is new to them.",
      },
      {
        id: "none",
        text: "None, since RoPE sees only distances.",
        feedback: "It does, but long distances are new too.",
      },
    ],
    link: { figure: "stretch", settings: { run: "yes" } },
  },
  {
    id: "linear-squeezes",
    chapter: "stretch",
    kind: "single",
    stem: "Linear scaling keeps every hand within angles that it saw in training. Why can it still fail?",
    options: [
      {
        id: "squeezed",
        correct: true,
        text: "Neighbours end up too close together.",
        feedback: "The fast hand is slowed too, so one step no longer looks like one step.",
      },
      {
        id: "dropped",
        text: "It drops the tokens past the training length.",
        feedback: "Every token stays. Only the angles shrink.",
      },
      {
        id: "weights",
        text: "It erases what the model has learned.",
        feedback: "No weight changes.",
      },
    ],
    link: { figure: "stretch", settings: { run: "yes", scaling: "linear" } },
  },
  {
    id: "above-in-one-dimension",
    chapter: "grid",
    kind: "single",
    stem: "A model with 1-D positions has learned to look at the patch above, on a 5 × 5 grid. What does it look at on 7 × 7?",
    options: [
      {
        id: "five",
        correct: true,
        text: "The patch five tokens back.",
        feedback: "That was “above” on 5 × 5. On 7 × 7 it is two columns off.",
      },
      {
        id: "above",
        text: "Still the patch above, as it learned.",
        feedback: "It has no rows or columns, only one count, and “above” is now seven back.",
      },
      {
        id: "all",
        text: "All the patches equally.",
        feedback: "It keeps the habit that it learned, though that is now wrong.",
      },
    ],
    link: { figure: "grid", settings: { part: "similarity" } },
  },
  {
    id: "shift-a-model",
    chapter: "surgery",
    kind: "single",
    stem: "Adding 500 to every position leaves Pythia exactly as it was, and wrecks GPT-2. Why?",
    options: [
      {
        id: "distances",
        correct: true,
        text: "RoPE scores depend only on distances.",
        feedback: "Both tokens turn further by the same angle. GPT-2 adds other rows of its table.",
      },
      {
        id: "rows",
        text: "GPT-2's table has no row for position 500.",
        feedback: "It has 1,024 rows. They are just not the ones where a text begins.",
      },
      {
        id: "ignores",
        text: "Pythia makes no use of positions.",
        feedback: "Shuffle them, and it suffers too.",
      },
    ],
    link: { figure: "surgery", settings: { operation: "shift" } },
  },
] satisfies Question[];
