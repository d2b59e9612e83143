import { Button } from "@mantine/core";
import { Languages } from "lucide-react";
import { localeOf, setLanguage, useLanguage } from "./language.ts";

export function LanguageSwitch() {
  const other = useLanguage() === "zh" ? "en" : "zh";
  return (
    <Button
      variant="subtle"
      color="gray"
      px="xs"
      h={44}
      flex="none"
      fw={500}
      lang={localeOf(other)}
      leftSection={<Languages size={16} />}
      onClick={() => setLanguage(other)}
    >
      {other === "zh" ? "中文" : "English"}
    </Button>
  );
}
