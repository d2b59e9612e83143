import { Text } from "@mantine/core";

export function Verbatim({ label, children }: { label: string; children: string }) {
  return (
    <div>
      <Text size="sm" fw={600}>
        {label}
      </Text>
      <Text
        ff="monospace"
        size="sm"
        p="xs"
        bg="gray.0"
        bdrs="sm"
        style={{ whiteSpace: "pre-wrap", overflowWrap: "anywhere" }}
      >
        {children}
      </Text>
    </div>
  );
}
