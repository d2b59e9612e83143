import { listClasses } from "#contracts/people";
import { isPrimary } from "#contracts/philosophy";
import { useOperation } from "../../api/hooks.ts";
import { Loaded } from "../../ui/states.tsx";
import { Periods } from "./periods.tsx";

export default function ClassPeriods() {
  return (
    <Loaded query={useOperation(listClasses, {})}>
      {({ items }) => <Periods talkers={items.filter(isPrimary)} as="classId" />}
    </Loaded>
  );
}
