# Values for the NATS project's chart, nats/nats: three servers, on which Qifa keeps three copies of each event.
#   kubectl create secret generic nats-users --from-file=secrets/nats-users.conf
config:
  cluster: { enabled: true, replicas: 3 }
  jetstream:
    enabled: true
    fileStore:
      pvc: { size: 10Gi }
  merge:
    users$include: ../nats-users/nats-users.conf
container:
  patch:
    - { op: add, path: /volumeMounts/-, value: { name: users, mountPath: /etc/nats-users, readOnly: true } }
podTemplate:
  patch:
    - { op: add, path: /spec/volumes/-, value: { name: users, secret: { secretName: nats-users } } }
natsBox: { enabled: false }
