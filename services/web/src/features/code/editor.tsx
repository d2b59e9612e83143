import { cpp } from "@codemirror/lang-cpp";
import { java } from "@codemirror/lang-java";
import { python } from "@codemirror/lang-python";
import { Prec } from "@codemirror/state";
import { Decoration, EditorView, keymap } from "@codemirror/view";
import CodeMirror from "@uiw/react-codemirror";
import { range } from "es-toolkit";
import { useMemo } from "react";
import type { CodeLanguage } from "#contracts/code";
import type { RunCard } from "#contracts/code-tutoring";
import { useMessages } from "../../language/language.ts";
import classes from "./code.module.css";
import { messages } from "./messages.ts";

const SYNTAX = { python, c: cpp, cpp, java };
// Completions would write the program for the pupil.
const SETUP = {
  autocompletion: false,
  foldGutter: false,
  highlightActiveLine: false,
  highlightActiveLineGutter: false,
  tabSize: 4,
};
const MARK = Decoration.line({ attributes: { "data-marked": "" } });
// The workbench runs the program on this key, so the editor must not add a line for it.
const LEAVES_RUN_KEY = Prec.highest(keymap.of([{ key: "Mod-Enter", run: () => true }]));

const marking = (from: number, to: number) =>
  EditorView.decorations.compute(["doc"], ({ doc }) =>
    Decoration.set(
      range(Math.max(from, 1), Math.min(to, doc.lines) + 1).map((line) => MARK.range(doc.line(line).from)),
    ),
  );

interface EditorProps {
  language: CodeLanguage;
  source: string;
  marked: RunCard["marked"];
  readOnly: boolean;
  onChange(source: string): void;
}

export function Editor({ language, source, marked, readOnly, onChange }: EditorProps) {
  const t = useMessages(messages);
  const { from = 1, to = 0 } = marked ?? {};
  const syntax = useMemo(() => SYNTAX[language](), [language]);
  const extensions = useMemo(
    () => [
      syntax,
      marking(from, to),
      LEAVES_RUN_KEY,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": t.editor }),
    ],
    [syntax, from, to, t.editor],
  );
  return (
    <CodeMirror
      className={classes.editor}
      value={source}
      onChange={onChange}
      extensions={extensions}
      basicSetup={SETUP}
      placeholder={t.placeholder}
      readOnly={readOnly}
      minHeight="15rem"
    />
  );
}
