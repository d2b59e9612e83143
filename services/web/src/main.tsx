import "@mantine/core/styles.layer.css";
import "./theme/global.css";
import "./api/no-eval.ts";
import { createRoot } from "react-dom/client";
import { App } from "./shell/app.tsx";

const root = document.getElementById("root");
if (root) createRoot(root).render(<App />);
