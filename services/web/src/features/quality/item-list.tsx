import { Stack } from "@mantine/core";
import type { TriageItem } from "#contracts/quality";
import { LinkCard } from "../../ui/link-card.tsx";
import { ItemFacts } from "./item-facts.tsx";

export function ItemList({ items }: { items: TriageItem[] }) {
  return (
    <Stack gap="xs">
      {items.map((item) => (
        <LinkCard key={item.id} to={`/quality/${item.id}`} title={item.question}>
          <ItemFacts item={item} />
        </LinkCard>
      ))}
    </Stack>
  );
}
