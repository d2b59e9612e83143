import type { Collection } from "mongodb";
import type { ConnectorDefinition } from "#contracts/connectors";
import type { StaffRole, ToolCallRecord } from "#contracts/tools";
import type { Kit, Migration } from "#service-kit";
import type { ConnectorSettings } from "../connectors/settings.ts";

export interface StoredCall extends Omit<ToolCallRecord, "id" | "createdAt"> {
  _id: string;
  school: string;
  createdAt: Date;
  startedAt?: Date;
  changes?: boolean;
  /** Set on a call that was held for confirmation. A turn holds one at most, however often it is planned. */
  proposal?: { turn: string; connector?: { id: string; revision: number } };
}

export interface StoredConnector {
  _id: string;
  school: string;
  definition: ConnectorDefinition;
  roles: StaffRole[];
  sealedSecret?: string;
  /** Rises with each change, so that a confirmation runs only what was proposed. */
  revision: number;
}

interface SchoolSwitches {
  _id: string;
  /** By built-in tool. One that is absent is on for every role that can use it. */
  roles?: Record<string, StaffRole[]>;
  viewsCluster?: boolean;
}

export interface Store {
  kit: Kit<ConnectorSettings>;
  calls: Collection<StoredCall>;
  connectors: Collection<StoredConnector>;
  switches: Collection<SchoolSwitches>;
}

export const toolsMigration: Migration = (db) =>
  Promise.all([
    db
      .collection("calls")
      .createIndexes([
        { key: { school: 1, _id: -1 } },
        { key: { userId: 1 } },
        { key: { about: 1 } },
        { key: { "proposal.turn": 1 }, unique: true, sparse: true },
        { key: { startedAt: 1 }, partialFilterExpression: { status: "running" } },
      ]),
    db.collection("connectors").createIndex({ school: 1, "definition.name": 1 }, { unique: true }),
  ]);

export const openStore = (kit: Kit<ConnectorSettings>): Store => ({
  kit,
  calls: kit.db.collection("calls"),
  connectors: kit.db.collection("connectors"),
  switches: kit.db.collection("switches"),
});

export function toRecord({
  _id,
  school,
  createdAt,
  startedAt,
  changes,
  proposal,
  ...call
}: StoredCall): ToolCallRecord {
  return { ...call, id: _id, createdAt: createdAt.toISOString() };
}
