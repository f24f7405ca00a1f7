import temml from "temml";

const ENTITIES: Record<string, string> = { "&lt;": "<", "&gt;": ">", "&amp;": "&", "&nbsp;": " " };

/** The sine as Brazilian classes write it, and the usual short names of number sets. */
const MACROS = {
  "\\sen": "\\operatorname{sen}",
  ...Object.fromEntries([..."NZQRC"].map((set) => [`\\${set}`, `\\mathbb{${set}}`])),
};

/** Throws if the TeX is not valid. */
export function renderTex(tex: string, holder: HTMLElement, displayMode: boolean): void {
  temml.render(
    tex.replace(/&(lt|gt|amp|nbsp);/g, (entity) => ENTITIES[entity] ?? entity),
    holder,
    { displayMode, throwOnError: true, maxSize: [20, 300], macros: { ...MACROS } },
  );
}
