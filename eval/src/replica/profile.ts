export interface Profile {
  model: string;
  /** Requests that run at once; others wait their turn. */
  slots: number;
  firstTokenMs: number;
  msPerUncachedToken: number;
  /** With half the slots busy. A lone request is a fifth faster, a full batch a fifth slower. */
  tokensPerSecond: number;
  cacheTokens: number;
  contextTokens: number;
  /**
   * How a thinking model's thoughts arrive: in the `reasoning` field, in the older `reasoning_content`, in `content`
   * between tags, or in `content` with only the closing tag. The template ignores `enable_thinking`.
   */
  thinking: "none" | "reasoning" | "reasoning_content" | "tagged" | "closing-tag";
  /** Sends every event in pieces that are cut inside characters. */
  splitsCharacters: boolean;
  /** Whether `/tokenize`, `/metrics` and `max_model_len` exist. Other servers lack them. */
  vllmExtras: boolean;
}

export const instant: Profile = {
  model: "simulated",
  slots: Number.POSITIVE_INFINITY,
  firstTokenMs: 0,
  msPerUncachedToken: 0,
  tokensPerSecond: Number.POSITIVE_INFINITY,
  cacheTokens: 0,
  contextTokens: 32_768,
  thinking: "none",
  splitsCharacters: false,
  vllmExtras: true,
};

/** Assumed, from one operator's report of a 29B INT8 model on one 910B. The cache holds ten full contexts. */
export const ascend910b: Profile = {
  ...instant,
  slots: 10,
  firstTokenMs: 50,
  msPerUncachedToken: 0.25,
  tokensPerSecond: 25,
  cacheTokens: 81_920,
  contextTokens: 8192,
};
