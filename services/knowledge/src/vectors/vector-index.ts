import type { Access, Shelf } from "../access.ts";

/** Vectors of different models are never compared, and a school sees only its own. */
export interface Scope {
  school: string;
  model: string;
}

export type Point = Shelf & { passageId: string; vector: Float32Array };

/** Holds nothing that cannot be rebuilt from MongoDB. */
export interface VectorIndex {
  /** Makes these a document's only points. `load` is not called if the index already holds this revision. */
  put(scope: Scope, document: { id: string; revision: number }, load: () => Promise<Point[]>): Promise<void>;
  remove(scope: Scope, documentId: string): Promise<void>;
  /** The ids of the nearest passages that may be read, nearest first. A passage may have several points. */
  nearest(scope: Scope, vector: Float32Array, access: Access, limit: number): Promise<string[]>;
}
