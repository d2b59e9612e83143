import { Badge } from "@mantine/core";
import { useOpenCount } from "./use-open-count.ts";

export default function OpenCount() {
  const open = useOpenCount();
  return (
    <span role="status">
      {open > 0 && (
        <Badge color="red.9" variant="filled">
          {open}
        </Badge>
      )}
    </span>
  );
}
