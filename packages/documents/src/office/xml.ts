import { Parser } from "htmlparser2";

/** Names have no prefix, since each program picks its own. */
export interface Xml {
  name: string;
  attributes: Record<string, string>;
  children: Xml[];
  text: string;
}

const local = (name: string) => name.slice(name.indexOf(":") + 1);

export function parseXml(source: string): Xml {
  const root: Xml = { name: "", attributes: {}, children: [], text: "" };
  const open = [root];
  const parser = new Parser(
    {
      onopentag(name, prefixed) {
        const element: Xml = { name: local(name), attributes: {}, children: [], text: "" };
        // A slide has both id and r:id, and it is the relationship that is wanted.
        for (const [key, value] of Object.entries(prefixed))
          element.attributes[key === "r:id" ? "rId" : local(key)] = value;
        open.at(-1)?.children.push(element);
        open.push(element);
      },
      ontext(text) {
        (open.at(-1) ?? root).text += text;
      },
      onclosetag: () => void open.pop(),
    },
    { xmlMode: true },
  );
  parser.end(source);
  return root;
}

export const child = (element: Xml | undefined, ...path: string[]): Xml | undefined =>
  path.reduce((parent, name) => parent?.children.find((each) => each.name === name), element);

/** The `val` attribute at a path, which is how Office states nearly every property. */
export const property = (element: Xml | undefined, ...path: string[]): string | undefined =>
  child(element, ...path)?.attributes.val;

/** A switch is on when present, unless its value says otherwise. */
export const isOn = (element: Xml | undefined, ...path: string[]): boolean =>
  child(element, ...path) !== undefined && !/^(?:0|false|off)$/.test(property(element, ...path) ?? "");

/** The outermost elements with one of these names. A fallback repeats its alternative, so it is passed over. */
export function find(element: Xml | undefined, ...names: string[]): Xml[] {
  return (element?.children ?? []).flatMap((each) => {
    if (names.includes(each.name)) return [each];
    return each.name === "Fallback" ? [] : find(each, ...names);
  });
}
