import { Alert, Button, PasswordInput, Stack, TextInput } from "@mantine/core";
import { useLocation, useNavigate, useSearchParams } from "react-router";
import { hasCode } from "#contracts";
import { signIn } from "#contracts/identity";
import { useAction } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { forgetSession } from "../../shell/session.ts";
import { Failure } from "../../ui/states.tsx";
import { CardCamera } from "../account/card-camera.tsx";
import { Doorway } from "./doorway.tsx";
import { messages } from "./messages.ts";

const schoolKey = "qifa.school";
const asTyped = {
  size: "md",
  required: true,
  withAsterisk: false,
  autoCapitalize: "none",
  autoCorrect: "off",
  spellCheck: false,
} as const;

export default function SignInPage() {
  const t = useMessages(messages);
  const navigate = useNavigate();
  const destination: string = useLocation().state?.from ?? "/";
  const [search] = useSearchParams();
  const action = useAction(signIn, {
    onSuccess(_, { school }) {
      localStorage.setItem(schoolKey, school);
      forgetSession();
      return navigate(destination, { replace: true });
    },
  });

  function submit(form: FormData) {
    const field = (name: string) => String(form.get(name));
    action.mutate({ school: field("school").trim(), username: field("username"), password: field("password") });
  }

  return (
    <Doorway title={t.title}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          submit(new FormData(event.currentTarget));
        }}
      >
        <Stack>
          <TextInput
            {...asTyped}
            name="school"
            label={t.school}
            defaultValue={search.get("school") ?? localStorage.getItem(schoolKey) ?? ""}
          />
          <TextInput {...asTyped} name="username" label={t.username} autoComplete="username" />
          <PasswordInput
            {...asTyped}
            name="password"
            label={t.password}
            autoComplete="current-password"
            visibilityToggleButtonProps={{ "aria-label": t.showPassword, tabIndex: 0 }}
          />
          {hasCode(action.error, "unauthenticated") ? (
            <Alert color="red" bg="red.0">
              {t.mismatch}
            </Alert>
          ) : (
            <Failure error={action.error} />
          )}
          <Button type="submit" size="lg" mt="xs" loading={action.isPending}>
            {t.title}
          </Button>
          <CardCamera />
        </Stack>
      </form>
    </Doorway>
  );
}
