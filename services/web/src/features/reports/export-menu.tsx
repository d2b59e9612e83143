import { Button, Menu } from "@mantine/core";
import { Download } from "lucide-react";
import { exportReports, type ReportSearch } from "#contracts/reports";
import { urlOf } from "../../api/client.ts";
import { useMessages } from "../../language/language.ts";
import { messages } from "./messages.ts";

export function ExportMenu(asked: ReportSearch & { studyId?: string }) {
  const t = useMessages(messages);
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <Button variant="default" leftSection={<Download size={16} />}>
          {t.export}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {exportReports.input.shape.file.options.map((file) => (
          <Menu.Item key={file} component="a" download href={urlOf(exportReports, { ...asked, file })}>
            {t.files[file]}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
