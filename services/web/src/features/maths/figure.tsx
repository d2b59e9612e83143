import { useChat } from "../chat/extension.ts";
import { ExerciseFigure } from "../exercises/statement.tsx";

export default function Figure() {
  return <ExerciseFigure figure={useChat().exercise?.figure} />;
}
