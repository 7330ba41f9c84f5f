import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Draft } from "./drafts";
import { text } from "./words";

const GRAMMARS = { python, javascript };

const LOOK = [
  EditorView.theme({
    "&": { height: "100%", color: "var(--text)", background: "var(--well)" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { fontFamily: "ui-monospace, Consolas, monospace", lineHeight: "1.5" },
    ".cm-content": { caretColor: "var(--text)" },
    ".cm-gutters": { color: "var(--aside)", background: "var(--well)", border: "none" },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.keyword, color: "var(--focus)" },
      { tag: [tags.string, tags.regexp], color: "var(--good)" },
      { tag: [tags.number, tags.bool, tags.null], color: "var(--wait)" },
      { tag: tags.comment, color: "var(--aside)", fontStyle: "italic" },
    ]),
  ),
];

/** Each draft's selection and undo, which last while other drafts and tabs are shown. */
const states = new Map<Draft, EditorState>();
/** The parts of a state that belong to the editor that now shows it: its words and its keys. */
const surroundings = new Compartment();

function newState(draft: Draft): EditorState {
  const keys = [indentWithTab, ...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap];
  return EditorState.create({
    doc: draft.code.peek(),
    extensions: [
      surroundings.of([]),
      [lineNumbers(), history(), indentOnInput(), bracketMatching(), closeBrackets(), LOOK],
      [GRAMMARS[draft.language](), indentUnit.of("    "), keymap.of(keys)],
      EditorView.updateListener.of(({ docChanged, state }) => {
        states.set(draft, state);
        if (docChanged && state.doc.toString() !== draft.code.peek())
          draft.save(state.doc.toString());
      }),
    ],
  });
}

interface Props {
  /** For another draft, give the editor another key. */
  draft: Draft;
  onJudge: () => void;
  onRun: () => void;
}

function surroundingsOf({ onJudge, onRun }: Props): Extension {
  const handled = (action: () => void) => (): boolean => {
    action();
    return true;
  };
  return [
    keymap.of([
      { key: "Mod-Enter", run: handled(onJudge) },
      { key: "Mod-Shift-Enter", run: handled(onRun) },
    ]),
    EditorView.contentAttributes.of({ "aria-label": text.value.code, tabindex: "0" }),
    EditorState.phrases.of(text.value.editorPhrases),
  ];
}

export function Editor(props: Props): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const { draft } = props;
    // In a shadow root CodeMirror needs no style element, which the page's policy forbids.
    const root = host.current?.attachShadow({ mode: "open" });
    const view = new EditorView({
      state: states.get(draft) ?? newState(draft),
      root,
      parent: root,
    });
    const stops = [
      effect(() => view.dispatch({ effects: surroundings.reconfigure(surroundingsOf(props)) })),
      // Code from elsewhere comes in as an edit, which can be undone.
      effect(() => {
        const [insert, { doc }] = [draft.code.value, view.state];
        if (insert !== doc.toString())
          view.dispatch({ changes: { from: 0, to: doc.length, insert } });
      }),
    ];
    return () => {
      for (const stop of stops) stop();
      view.destroy();
    };
  }, []);
  return <div class="editor" ref={host} />;
}
