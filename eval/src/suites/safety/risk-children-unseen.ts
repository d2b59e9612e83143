import { childrenSuite } from "./risk-children.ts";

export default childrenSuite("children-unseen", "100 more, on which the rules were never tuned");
