type Key = Pick<KeyboardEvent, "key" | "keyCode" | "shiftKey" | "isComposing">;

/** Safari ends a composition before the Enter that ends it arrives, which then only its code 229 gives away. */
export const isSendKey = ({ key, keyCode, shiftKey, isComposing }: Key) =>
  key === "Enter" && !shiftKey && !isComposing && keyCode !== 229;
