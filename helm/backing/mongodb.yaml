# A replica set for MongoDB's operator (the chart mongodb/mongodb-kubernetes) to run.
# The Secret mongodb-admin has one key, `password`: the one in secrets/admin.env.
apiVersion: mongodbcommunity.mongodb.com/v1
kind: MongoDBCommunity
metadata: { name: mongodb }
spec:
  type: ReplicaSet
  members: 3
  version: 8.0.12
  security:
    authentication: { modes: [SCRAM] }
  users:
    - name: qifa-admin
      db: admin
      roles: [{ name: root, db: admin }]
      passwordSecretRef: { name: mongodb-admin }
      scramCredentialsSecretName: mongodb-admin
  additionalMongodConfig:
    # The slow-query log would quote pupils' words.
    operationProfiling.slowOpSampleRate: 0
    setParameter.minSnapshotHistoryWindowInSeconds: 1800
