import { Alert, Button, Skeleton, Stack, Text, VisuallyHidden } from "@mantine/core";
import { CircleAlert, type LucideIcon, Sprout } from "lucide-react";
import type { ReactNode } from "react";
import { hasCode } from "#contracts";
import { describeError } from "../api/describe-error.ts";
import { defineMessages, useLanguage, useMessages } from "../language/language.ts";
import { Tile } from "./tile.tsx";

const messages = defineMessages({
  zh: { loading: "正在加载", retry: "再试一次", more: "显示更多" },
  en: { loading: "Loading", retry: "Try again", more: "Show more" },
});

export function Loading() {
  return (
    <Stack role="status" gap="sm" py="md" data-loading>
      <VisuallyHidden>{useMessages(messages).loading}</VisuallyHidden>
      {["40%", "85%", "65%"].map((width) => (
        <Skeleton key={width} h={18} w={width} />
      ))}
    </Stack>
  );
}

export function Empty({
  icon = Sprout,
  children,
  action,
}: {
  icon?: LucideIcon;
  children: ReactNode;
  action?: ReactNode;
}) {
  return (
    <Stack align="center" ta="center" gap="sm" p="xl" bd="1.5px dashed gray.3" bdrs="lg">
      <Tile icon={icon} color="gray" />
      <Text c="dimmed" maw={420} component="div">
        {children}
      </Text>
      {action}
    </Stack>
  );
}

/** Says what went wrong, or draws nothing if `error` is null. */
export function Failure({ error, onRetry }: { error: Error | null | undefined; onRetry?: () => void }) {
  const t = useMessages(messages);
  const language = useLanguage();
  if (!error) return null;
  const { summary, detail } = describeError(error, language);
  const mayRetry = onRetry && !hasCode(error, "forbidden", "not_found");
  return (
    <Alert color="red" bg="red.0" icon={<CircleAlert />} title={summary}>
      {(detail || mayRetry) && (
        <Stack gap="xs" align="flex-start">
          {detail}
          {mayRetry && (
            <Button variant="default" onClick={onRetry}>
              {t.retry}
            </Button>
          )}
        </Stack>
      )}
    </Alert>
  );
}

interface Query<T> {
  data: T | undefined;
  error: Error | null;
  refetch(): unknown;
  hasNextPage?: boolean;
  isFetchingNextPage?: boolean;
  fetchNextPage?(): unknown;
}

function isEmptyList(data: unknown): boolean {
  if (Array.isArray(data)) return data.length === 0;
  return typeof data === "object" && data !== null && "items" in data && isEmptyList(data.items);
}

interface LoadedProps<T> {
  query: Query<T>;
  /** Shown for an empty list. Words are put in an `Empty`; `null` draws nothing. */
  empty?: ReactNode;
  children(data: T): ReactNode;
}

/** A query's loading, error, empty and loaded states, with "show more" under a list that has further pages. */
export function Loaded<T>({ query, empty, children }: LoadedProps<T>) {
  const t = useMessages(messages);
  const failure = <Failure error={query.error} onRetry={() => query.refetch()} />;
  if (query.data === undefined) return query.error ? failure : <Loading />;
  if (empty !== undefined && isEmptyList(query.data) && !query.hasNextPage) {
    if (query.error) return failure;
    return typeof empty === "string" ? <Empty>{empty}</Empty> : empty;
  }
  return (
    <>
      {failure}
      {children(query.data)}
      {query.hasNextPage && (
        <Button
          variant="subtle"
          mx="auto"
          display="block"
          loading={query.isFetchingNextPage}
          onClick={() => query.fetchNextPage?.()}
        >
          {t.more}
        </Button>
      )}
    </>
  );
}
