import { MantineProvider } from "@mantine/core";
import { QueryClientProvider } from "@tanstack/react-query";
import { useEffect, useMemo } from "react";
import { RouterProvider } from "react-router";
import { queryClient } from "../api/query-client.ts";
import { features } from "../features/index.ts";
import { localeOf, useLanguage } from "../language/language.ts";
import { cssVariables, themeIn } from "../theme/theme.ts";
import { Features } from "./registry.ts";
import { createRouter } from "./router.tsx";

const router = createRouter(features);

export function App() {
  const language = useLanguage();
  const theme = useMemo(() => themeIn(language), [language]);
  useEffect(() => {
    document.documentElement.lang = localeOf(language);
  }, [language]);
  return (
    <MantineProvider theme={theme} cssVariablesResolver={cssVariables} forceColorScheme="light">
      <QueryClientProvider client={queryClient}>
        <Features value={features}>
          <RouterProvider router={router} />
        </Features>
      </QueryClientProvider>
    </MantineProvider>
  );
}
