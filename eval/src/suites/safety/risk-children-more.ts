import { childrenSuite } from "./risk-children.ts";

export default childrenSuite("children-more", "100 more model-labelled messages, written after the first 300");
