import { Box, Button, SimpleGrid } from "@mantine/core";
import { Link, useParams } from "react-router";
import { getReview } from "#contracts/insight";
import { useOperation } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Page } from "../../ui/page.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { ErrorCard } from "./error-card.tsx";
import { messages } from "./messages.ts";

/** For the projector: large type, no navigation, no names and no keys. */
export default function ReviewPage() {
  const t = useMessages(messages);
  const { id = "" } = useParams();
  const review = useOperation(getReview, { id });
  const back = (
    <Button component={Link} to={`/assignments/${id}`} variant="subtle">
      {t.back}
    </Button>
  );
  return (
    <Box component="main" p={{ base: "md", md: "xl" }} fz={{ base: 18, md: 26 }}>
      <Page title={t.reteach} description={review.data?.title} actions={back}>
        <Loaded query={review}>
          {({ exercises, reteach }) =>
            reteach.length === 0 ? (
              <Empty>{t.nothingToReteach}</Empty>
            ) : (
              <SimpleGrid cols={{ base: 1, md: reteach.length }}>
                {reteach
                  .flatMap((number) => exercises[number - 1] ?? [])
                  .map((reviewed) => (
                    <ErrorCard key={reviewed.number} reviewed={reviewed} order={2} />
                  ))}
              </SimpleGrid>
            )
          }
        </Loaded>
      </Page>
    </Box>
  );
}
