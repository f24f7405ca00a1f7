import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
} from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, EditorState, Transaction } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

export interface Shown {
  code: string;
  label: string;
  /** The line that an error is on, from 1. */
  line?: number;
}

export interface Editor {
  show(shown: Shown): void;
  indent(direction: "more" | "less"): void;
  /** Takes the focus, with the cursor at this offset. */
  focus(at: number): void;
  destroy(): void;
}

const faulty = Decoration.line({ class: "faulty" });

/** Its colours and sizes are in editor.ts. */
export function createEditor(
  parent: HTMLElement,
  describedBy: string,
  onChange: (code: string) => void,
): Editor {
  const marks = new Compartment();
  let [isShowing, marked] = [false, ""];
  // Tab passes through the editor until the reader types or clicks in it, and again after Escape.
  const letTabLeave = (leaves: boolean) => () => {
    view.setTabFocusMode(leaves);
    return false;
  };
  const view: EditorView = new EditorView({
    parent,
    root: parent.getRootNode() as ShadowRoot,
    extensions: [
      lineNumbers(),
      history(),
      pythonLanguage,
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      syntaxHighlighting(classHighlighter),
      EditorView.lineWrapping,
      EditorState.tabSize.of(4),
      keymap.of([
        { key: "Tab", run: indentMore, shift: indentLess },
        ...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"),
        ...historyKeymap,
      ]),
      EditorView.domEventObservers({
        blur: letTabLeave(true),
        mousedown: letTabLeave(false),
        keyup: ({ key }) => key === "Escape" && letTabLeave(true)(),
      }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (!docChanged || isShowing) return;
        view.setTabFocusMode(!view.hasFocus);
        onChange(state.doc.toString());
      }),
      marks.of([]),
    ],
  });
  view.setTabFocusMode(true);
  let isNew = true;
  return {
    show({ code, label, line }) {
      const doc = view.state.toText(code);
      const isOther = !doc.eq(view.state.doc);
      if (!isOther && marked === `${line} ${label}`) return;
      marked = `${line} ${label}`;
      // The mark is computed, since the reader may shorten the text before it is taken off.
      const mark = EditorView.decorations.compute(["doc"], ({ doc }) =>
        Decoration.set(line && line <= doc.lines ? faulty.range(doc.line(line).from) : []),
      );
      isShowing = true;
      view.dispatch({
        changes: isOther ? { from: 0, to: view.state.doc.length, insert: doc } : [],
        annotations: Transaction.addToHistory.of(!isNew),
        effects: marks.reconfigure([
          mark,
          EditorView.contentAttributes.of({ "aria-label": label, "aria-describedby": describedBy }),
        ]),
      });
      isShowing = isNew = false;
    },
    indent(direction) {
      (direction === "more" ? indentMore : indentLess)(view);
      view.focus();
    },
    focus(at) {
      view.dispatch({ selection: { anchor: Math.min(at, view.state.doc.length) } });
      view.focus();
    },
    destroy: () => view.destroy(),
  };
}
