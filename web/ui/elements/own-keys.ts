// A host's shortcuts, such as "n" for the next page, skip keys typed into a field. But all that the
// host can see of a field in a shadow tree is the element around it. So those keys stop here.

const MOVES = /^(Arrow|Home|End|Page)/;

function usesKey(control: Element, { key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (key === "Tab" || key === "Escape") return false;
  // In a field, even chords select, copy and undo.
  if (control.matches("textarea, input[type=text]")) return true;
  if (ctrlKey || metaKey) return false;
  if (control.matches("select")) return true;
  const isPress = key === " " || key === "Enter";
  if (control.matches("input[type=range], input[type=radio], [role=application], [role=slider]"))
    return isPress || MOVES.test(key);
  return isPress && control.matches("button, summary, input, a");
}

export function keepOwnKeys(root: EventTarget): void {
  for (const type of ["keydown", "keypress", "keyup"]) {
    root.addEventListener(type, (event) => {
      const [control] = event.composedPath();
      const isUsed = control instanceof Element && usesKey(control, event as KeyboardEvent);
      if (isUsed || event.defaultPrevented) event.stopPropagation();
    });
  }
}
