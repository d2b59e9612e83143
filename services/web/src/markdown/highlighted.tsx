import hljs from "highlight.js/lib/core";
import c from "highlight.js/lib/languages/c";
import cpp from "highlight.js/lib/languages/cpp";
import java from "highlight.js/lib/languages/java";
import python from "highlight.js/lib/languages/python";

for (const [name, grammar] of Object.entries({ c, cpp, java, python })) hljs.registerLanguage(name, grammar);

export default function Highlighted({ source, language }: { source: string; language: string }) {
  if (!hljs.getLanguage(language)) return <code>{source}</code>;
  // highlight.js escapes the source.
  return <code dangerouslySetInnerHTML={{ __html: hljs.highlight(source, { language }).value }} />;
}
