import { Button, Text } from "@mantine/core";
import { useEffect } from "react";
import { Link, useLocation, useNavigate } from "react-router";
import { hasCode } from "#contracts";
import { enterByLink } from "#contracts/identity";
import { useAction } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { forgetSession } from "../../shell/session.ts";
import { Failure, Loading } from "../../ui/states.tsx";
import { Doorway } from "./doorway.tsx";
import { messages } from "./messages.ts";

/** Spends the link's token, which travels after the `#` so that no server's log holds it. */
export default function EnterPage() {
  const t = useMessages(messages);
  const navigate = useNavigate();
  const token = useLocation().hash.slice(1);
  const { mutate, error } = useAction(enterByLink, {
    onSuccess({ path }) {
      forgetSession();
      return navigate(path ?? "/", { replace: true });
    },
  });
  useEffect(() => mutate({ token }), [mutate, token]);

  if (!error)
    return (
      <Doorway title={t.entering}>
        <Loading />
      </Doorway>
    );
  return (
    <Doorway title={t.title}>
      {hasCode(error, "unauthenticated", "invalid_input") ? (
        <Text>{t.linkSpent}</Text>
      ) : (
        <Failure error={error} onRetry={() => mutate({ token })} />
      )}
      <Button component={Link} to="/sign-in" size="lg">
        {t.usePassword}
      </Button>
    </Doorway>
  );
}
