import { Anchor, Text, TextInput } from "@mantine/core";
import { useState } from "react";
import { Link, useNavigate } from "react-router";
import { changePassword } from "#contracts/identity";
import { useAction } from "../../api/hooks.ts";
import { queryClient, sessionKey } from "../../api/query-client.ts";
import { useMessages } from "../../language/language.ts";
import { useUser } from "../../shell/session.ts";
import { Form } from "../../ui/form.tsx";
import { Doorway } from "../sign-in/doorway.tsx";
import { messages } from "./messages.ts";

const secret = { type: "password", size: "md", required: true, withAsterisk: false } as const;

export default function PasswordPage() {
  const t = useMessages(messages);
  const navigate = useNavigate();
  const { needsPassword, hasPassword } = useUser();
  const [differs, setDiffers] = useState(false);
  const action = useAction(changePassword, {
    async onSuccess() {
      await queryClient.invalidateQueries({ queryKey: sessionKey });
      await navigate("/", { replace: true });
    },
  });
  function save(field: (name: string) => string) {
    const password = field("password");
    setDiffers(password !== field("again"));
    if (password === field("again")) action.mutate({ current: field("current"), password });
  }
  return (
    <Doorway title={needsPassword ? t.choose : t.change}>
      {!hasPassword && <Text>{needsPassword ? t.chooseHelp : t.noPassword}</Text>}
      {(hasPassword || needsPassword) && (
        <Form label={t.save} action={action} onSubmit={save}>
          {hasPassword && <TextInput {...secret} name="current" label={t.current} autoComplete="current-password" />}
          <TextInput
            {...secret}
            name="password"
            label={t.next}
            description={t.nextHelp}
            minLength={8}
            autoComplete="new-password"
          />
          <TextInput
            {...secret}
            name="again"
            label={t.again}
            error={differs && t.differs}
            autoComplete="new-password"
          />
        </Form>
      )}
      {!needsPassword && (
        <Anchor component={Link} to="/">
          {t.back}
        </Anchor>
      )}
    </Doorway>
  );
}
