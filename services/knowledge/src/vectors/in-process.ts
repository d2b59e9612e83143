import { createRequire } from "node:module";
import { groupBy, once, sortBy, uniq } from "es-toolkit";
import { mayRead, type Shelf } from "../access.ts";
import type { Point, Scope, VectorIndex } from "./vector-index.ts";

const usearch = once((): typeof import("usearch") => createRequire(import.meta.url)("usearch"));

/** A byte for each dimension. A cosine ignores scale, and the few that are found are scored again in full. */
function quantise(vector: Float32Array, into: Int8Array, at: number): void {
  let largest = 0;
  for (const part of vector) largest = Math.max(largest, Math.abs(part));
  for (let index = 0; index < vector.length; index++)
    into[at + index] = Math.round(((vector[index] ?? 0) / largest) * 127);
}

/** The vectors of one shelf, side by side, so that one call compares them all and none needs filtering. */
class Matrix {
  readonly shelf: Shelf;
  readonly #width: number;
  #cells = new Int8Array();
  #rows: { documentId: string; passageId: string }[] = [];

  constructor({ audience, classId, vector }: Point) {
    this.shelf = { audience, classId };
    this.#width = vector.length;
  }

  add(documentId: string, points: Point[]): void {
    const needed = (this.#rows.length + points.length) * this.#width;
    if (needed > this.#cells.length) {
      const larger = new Int8Array(Math.ceil(needed * 1.5));
      larger.set(this.#cells);
      this.#cells = larger;
    }
    for (const { passageId, vector } of points) {
      quantise(vector, this.#cells, this.#rows.length * this.#width);
      this.#rows.push({ documentId, passageId });
    }
  }

  remove(documentId: string): void {
    for (let row = this.#rows.length - 1; row >= 0; row--) {
      if (this.#rows[row]?.documentId !== documentId) continue;
      const last = this.#rows.length - 1;
      this.#cells.copyWithin(row * this.#width, last * this.#width, (last + 1) * this.#width);
      this.#rows.copyWithin(row, last).pop();
    }
  }

  nearest(vector: Float32Array, limit: number): { passageId: string; distance: number }[] {
    const count = Math.min(limit, this.#rows.length);
    if (count === 0) return [];
    const query = new Int8Array(this.#width);
    quantise(vector, query, 0);
    const { exactSearch, MetricKind } = usearch();
    const { keys, distances } = exactSearch(
      this.#cells.subarray(0, this.#rows.length * this.#width),
      query,
      this.#width,
      count,
      MetricKind.Cos,
      1,
    );
    return Array.from(keys, (row, at) => ({
      passageId: this.#rows[Number(row)]?.passageId ?? "",
      distance: distances[at] ?? 0,
    }));
  }
}

interface Holdings {
  model: string;
  shelves: Map<string, Matrix>;
  revisions: Map<string, number>;
}

/** An exact search. At a school's size it is about as quick as a graph, and there is no graph to build at each start. */
export function inProcessIndex(): VectorIndex {
  const schools = new Map<string, Holdings>();

  function holdingsOf({ school, model }: Scope): Holdings {
    const known = schools.get(school);
    const holdings = known?.model === model ? known : { model, shelves: new Map(), revisions: new Map() };
    schools.set(school, holdings);
    return holdings;
  }

  function remove(scope: Scope, documentId: string): void {
    const { shelves, revisions } = holdingsOf(scope);
    if (revisions.delete(documentId)) for (const matrix of shelves.values()) matrix.remove(documentId);
  }

  return {
    async put(scope, { id, revision }, load) {
      if (holdingsOf(scope).revisions.get(id) === revision) return;
      const byShelf = groupBy(await load(), ({ audience, classId }) => `${audience} ${classId}`);
      remove(scope, id);
      const { shelves, revisions } = holdingsOf(scope);
      for (const [name, points] of Object.entries(byShelf)) {
        if (points[0] && !shelves.has(name)) shelves.set(name, new Matrix(points[0]));
        shelves.get(name)?.add(id, points);
      }
      revisions.set(id, revision);
    },

    remove: async (scope, documentId) => remove(scope, documentId),

    async nearest({ school, model }, vector, access, limit) {
      const holdings = schools.get(school);
      const matrices = holdings?.model === model ? [...holdings.shelves.values()] : [];
      const found = matrices.flatMap((matrix) => (mayRead(access, matrix.shelf) ? matrix.nearest(vector, limit) : []));
      return uniq(
        sortBy(found, ["distance"])
          .slice(0, limit)
          .map(({ passageId }) => passageId),
      );
    },
  };
}
