import { Button } from "@mantine/core";
import { useState } from "react";
import { listConnectors } from "#contracts/connectors";
import { listTools } from "#contracts/tools";
import { useOperation } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Page, Section } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import { ConnectorActions } from "./connector-actions.tsx";
import { ConnectorForm } from "./connector-form.tsx";
import { messages } from "./messages.ts";
import { ToolRow } from "./tool-row.tsx";

export default function ToolsPage() {
  const t = useMessages(messages);
  const tools = useOperation(listTools, {});
  const connectors = useOperation(listConnectors, {});
  const [isAdding, setAdding] = useState(false);
  const origins = connectors.data?.allowedOrigins ?? [];
  const add = origins.length > 0 && <Button onClick={() => setAdding(true)}>{t.add}</Button>;
  return (
    <Page title={t.tools} description={t.toolsHelp} actions={add}>
      <Section title={t.connectors}>
        <Loaded query={connectors} empty={origins.length > 0 ? t.noConnectors : t.noOrigins}>
          {({ items }) =>
            items.map((connector) => {
              const tool = tools.data?.items.find(({ connectorId }) => connectorId === connector.id);
              return (
                tool && (
                  <ToolRow key={connector.id} tool={tool}>
                    <ConnectorActions connector={connector} origins={origins} />
                  </ToolRow>
                )
              );
            })
          }
        </Loaded>
      </Section>
      <Section title={t.builtIn}>
        <Loaded query={tools}>
          {({ items }) => items.map((tool) => !tool.connectorId && <ToolRow key={tool.name} tool={tool} />)}
        </Loaded>
      </Section>
      {isAdding && <ConnectorForm origins={origins} onClose={() => setAdding(false)} />}
    </Page>
  );
}
