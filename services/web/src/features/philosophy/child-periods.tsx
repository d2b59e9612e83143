import { listChildren } from "#contracts/people";
import { isPrimary } from "#contracts/philosophy";
import { useOperation } from "../../api/hooks.ts";
import { Loaded } from "../../ui/states.tsx";
import { Periods } from "./periods.tsx";

export default function ChildPeriods() {
  return (
    <Loaded query={useOperation(listChildren, {})}>
      {({ items }) => <Periods talkers={items.filter(isPrimary)} as="pupilId" />}
    </Loaded>
  );
}
