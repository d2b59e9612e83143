# Values for Qdrant's chart, qdrant/qdrant.
replicaCount: 3
persistence: { size: 20Gi }
config:
  telemetry_disabled: true
  cluster: { enabled: true }
  storage:
    collection: { replication_factor: 2 }
