import { Suspense } from "react";
import { useMessages } from "../../language/language.ts";
import { useContributions } from "../../shell/registry.ts";
import { useUser } from "../../shell/session.ts";
import { Page } from "../../ui/page.tsx";
import { Loading } from "../../ui/states.tsx";
import { messages } from "./messages.ts";

export default function HomePage() {
  const t = useMessages(messages);
  const { name, roles, school } = useUser();
  const panels = useContributions("home").sort((a, b) => a.order - b.order);
  return (
    <Page title={t.greeting(name)} description={roles.includes("pupil") ? t.invitation : school.name}>
      <Suspense fallback={<Loading />}>
        {panels.map(({ panel: Panel }, place) => (
          <Panel key={place} />
        ))}
      </Suspense>
    </Page>
  );
}
