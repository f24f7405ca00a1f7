/// <reference types="vite/client" />

const files = import.meta.glob<{ id: string }[]>("../../content/en/{questions,sets}/*.ts", {
  eager: true,
  import: "default",
});

/** For the library, which has no use for the rest of the lesson. The page has them in `outline`. */
export const lessonIds: string[] = Object.values(files).flatMap((all) => all.map(({ id }) => id));
