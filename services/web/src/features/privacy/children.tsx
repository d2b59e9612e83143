import { listChildren } from "#contracts/people";
import { useOperation } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Loaded } from "../../ui/states.tsx";
import { ConversationsLink } from "../people/conversations-link.tsx";
import { useIsAdmin } from "../people/roles.ts";
import { ProfileLink } from "../profile/profile-link.tsx";
import { Erasures } from "./erasures.tsx";
import { messages } from "./messages.ts";
import { PersonalData } from "./personal-data.tsx";

export default function Children() {
  const t = useMessages(messages);
  const isAdmin = useIsAdmin();
  return (
    <>
      <Loaded query={useOperation(listChildren, {})} empty={t.noChildren}>
        {({ items }) =>
          items.map((child) => (
            <PersonalData
              key={child.id}
              person={child}
              actions={
                <>
                  <ConversationsLink pupilId={child.id} />
                  <ProfileLink pupilId={child.id} />
                </>
              }
              title={[child.name, child.className].filter(Boolean).join(" · ")}
            />
          ))
        }
      </Loaded>
      {!isAdmin && <Erasures empty={null} />}
    </>
  );
}
