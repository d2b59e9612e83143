import { useLocalStorage } from "@mantine/hooks";
import { useUser } from "../../shell/session.ts";

/** A reading aid that a child has switched on. A class shares its tablets, so each child has their own switch. */
export function useAid(name: "pinyin" | "read-aloud") {
  return useLocalStorage({ key: `qifa.${name}.${useUser().id}`, defaultValue: false, getInitialValueInEffect: false });
}
