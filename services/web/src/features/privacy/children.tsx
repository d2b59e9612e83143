import { listChildren } from "#contracts/people";
import { useOperation } from "../../api/hooks.ts";
import { useMessages } from "../../language/language.ts";
import { Loaded } from "../../ui/states.tsx";
import { useIsAdmin } from "../people/roles.ts";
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
          items.map((child) => <PersonalData key={child.id} person={child} title={`${t.privacy} · ${child.name}`} />)
        }
      </Loaded>
      {!isAdmin && <Erasures empty={null} />}
    </>
  );
}
