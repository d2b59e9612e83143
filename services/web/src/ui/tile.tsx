import type { LucideIcon } from "lucide-react";
import classes from "./tile.module.css";

/** An icon in a 田字格, the crossed square in which children learn to write. */
export function Tile({ icon: Icon, color = "pine", size = 48 }: { icon: LucideIcon; color?: string; size?: number }) {
  const style = {
    width: size,
    height: size,
    color: `var(--mantine-color-${color}-7)`,
    backgroundColor: `var(--mantine-color-${color}-0)`,
  };
  return (
    <span className={classes.tile} style={style}>
      <Icon size={size / 2} strokeWidth={1.8} />
    </span>
  );
}
