import { Button, Group } from "@mantine/core";
// MathLive draws with KaTeX's fonts, so the two share one copy.
import "katex/dist/katex.min.css";
import { MathfieldElement } from "mathlive";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { useMessages } from "../../language/language.ts";
import classes from "./formula-editor.module.css";
import { messages } from "./messages.ts";

MathfieldElement.fontsDirectory = null;
MathfieldElement.soundsDirectory = null;

const keys = [
  [
    "[7]",
    "[8]",
    "[9]",
    "\\div",
    { latex: "\\frac{#@}{#?}", class: "small" },
    { latex: "\\sqrt{#0}", class: "small" },
    "x",
    "y",
  ],
  ["[4]", "[5]", "[6]", "\\times", "#@^2", "#@^{#?}", "[(]", "[)]"],
  [
    "[1]",
    "[2]",
    "[3]",
    "[-]",
    { latex: "<", variants: ["\\le", "\\ne"] },
    { latex: ">", variants: ["\\ge"] },
    "\\pi",
    "\\pm",
  ],
  ["[0]", "[.]", "[=]", "[+]", "#@_{#?}", "[left]", "[right]", { label: "[backspace]", width: 1 as const }],
];

/** A MathLive field over its keyboard. It is the heaviest thing on the pages, so it loads only when opened. */
export default function FormulaEditor({ onDone }: { onDone(latex: string): void }) {
  const t = useMessages(messages);
  const [field] = useState(() => new MathfieldElement());
  const fieldHost = useRef<HTMLDivElement>(null);
  const keyboardHost = useRef<HTMLDivElement>(null);
  const finish = () => onDone(field.getValue("latex-expanded").trim());
  const finishOnEnter = useEffectEvent((event: InputEvent) => event.inputType === "insertLineBreak" && finish());

  useEffect(() => {
    const keyboard = window.mathVirtualKeyboard;
    fieldHost.current?.append(field);
    field.ariaLabel = t.formula;
    field.mathVirtualKeyboardPolicy = "manual";
    field.menuItems = [];
    field.addEventListener("beforeinput", finishOnEnter);
    keyboard.container = keyboardHost.current;
    keyboard.layouts = [{ label: "123", rows: keys }, "symbols", "alphabetic"];
    keyboard.editToolbar = "none";
    keyboard.show({ animate: false });
    field.focus();
    return () => {
      keyboard.hide({ animate: false });
      field.removeEventListener("beforeinput", finishOnEnter);
      field.remove();
    };
  }, [field, t]);

  return (
    <>
      <Group gap="xs" wrap="nowrap" mb="sm">
        <div ref={fieldHost} className={classes.field} />
        <Button size="lg" px="md" flex="none" onClick={finish}>
          {t.insert}
        </Button>
      </Group>
      <div ref={keyboardHost} className={classes.keyboard} />
    </>
  );
}
