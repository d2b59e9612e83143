import { type CSSVariablesResolver, createTheme, type MantineColorsTuple } from "@mantine/core";
import type { Language } from "../language/language.ts";

const shades = (list: string) => list.split(" ").map((hex) => `#${hex}`) as unknown as MantineColorsTuple;

const pine = shades("eef6f2 dcece5 b9d9cd 90c2b2 66a896 458f7e 2f7a6c 1d5f57 164c46 103a36");
const amber = shades("fff8e6 fdeec6 fbde97 f8cc6b f6bb4a e5a021 b87a0e 8a5a08 704806 573704");
const red = shades("fdf1ed fadfd7 f4bfb0 ec9a85 e2755b d4563a bf4229 a53520 882a19 6b2114");
const blue = shades("eff4fb dde7f5 bbceeb 95b1de 7195d0 547dc0 4168ab 335591 294475 20355b");
const grape = shades("f8f1f8 eedfee ddbfde c89bca b279b6 9d5ea2 884b8d 723c77 5c3060 47254a");
const gray = shades("f7f3ea f1ece0 e8e1d2 ddd5c3 c4bca9 8b877b 62635c 4d514c 363d39 222b28");

/** Ink on the warm paper of an exercise book. Amber is kept for the moment an idea lands, red for what needs an adult. */
export const themeIn = (language: Language) =>
  createTheme({
    colors: { pine, amber, red, blue, grape, gray, green: pine, teal: pine, yellow: amber, orange: amber },
    primaryColor: "pine",
    // Dark enough that white text on any filled colour, and that colour's text on paper, pass WCAG AA.
    primaryShade: 7,
    black: gray[9],
    defaultRadius: "md",
    radius: { xs: "4px", sm: "8px", md: "12px", lg: "18px", xl: "28px" },
    cursorType: "pointer",
    respectReducedMotion: true,
    fontFamily:
      '-apple-system, "Segoe UI", "PingFang SC", "HarmonyOS Sans SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif',
    fontFamilyMonospace: 'ui-monospace, Menlo, Consolas, "Noto Sans Mono CJK SC", monospace',
    headings: {
      fontFamily:
        '"Iowan Old Style", Charter, "Palatino Linotype", "Songti SC", "Noto Serif CJK SC", "Noto Serif SC", "Microsoft YaHei", serif',
      fontWeight: "700",
      sizes: { h1: { fontSize: "1.9rem" }, h2: { fontSize: "1.3rem" }, h3: { fontSize: "1.1rem" } },
    },
    components: {
      Card: { defaultProps: { withBorder: true, radius: "lg", padding: "lg" } },
      Badge: { defaultProps: { variant: "light", tt: "none", fw: 600 } },
      Table: { defaultProps: { verticalSpacing: "sm" } },
      CloseButton: { defaultProps: { "aria-label": language === "zh" ? "关闭" : "Close" } },
      Checkbox: { defaultProps: { radius: "xs" } },
      // As a header element, it would be a second banner beside the page's own.
      ModalHeader: { defaultProps: { component: "div" } },
      Modal: { defaultProps: { centered: true, radius: "lg", padding: "lg" } },
    },
  });

export const cssVariables: CSSVariablesResolver = () => ({
  variables: {
    "--paper": "#faf6ed",
    "--rule": gray[2],
    "--lift": "0 1px 2px rgb(60 50 20 / 5%), 0 8px 24px -12px rgb(60 50 20 / 18%)",
  },
  light: { "--mantine-color-placeholder": gray[6], "--mantine-color-error": red[7] },
  dark: {},
});
