# Qifa on one host. docs/deployment.md says how to start it.
name: qifa

x-confined: &confined
  restart: unless-stopped
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]
  logging: { driver: local }

x-build: &build
  context: .
  dockerfile: infra/docker/Dockerfile
  args:
    BASE: ${NODE_IMAGE:-node:24-bookworm-slim}

x-often: &often { interval: 10s, timeout: 10s, retries: 6, start_period: 5m }

x-settings: &settings { path: .env, required: false }

x-service: &service
  <<: *confined
  image: qifa:0.1.0
  pull_policy: never
  scale: ${SERVICE_SCALE:-1}
  networks: [inside]
  mem_limit: 1g
  stop_grace_period: 30s
  depends_on:
    nats: { condition: service_healthy }
    mongodb-users: { condition: service_completed_successfully }
  healthcheck:
    <<: *often
    # bash, because starting Node for each check would cost more than the service does at rest.
    test:
      [
        CMD,
        bash,
        -c,
        'exec 3<>/dev/tcp/127.0.0.1/9464 && printf "GET /ready HTTP/1.0\r\n\r\n" >&3 && grep -q "^ready" <&3',
      ]

services:
  gateway:
    <<: *service
    command: [service, gateway]
    env_file: [*settings, secrets/gateway.env]
    build:
      <<: *build
      target: qifa
    environment:
      QIFA_HOST: 0.0.0.0 # where nginx looks, whatever .env says
      QIFA_PORT: 8080
      QIFA_TRUSTED_PROXIES: uniquelocal
    networks: [inside, front, outside]

  strategy:
    <<: *service
    command: [service, strategy]
    env_file: [*settings, secrets/strategy.env]

  safety:
    <<: *service
    command: [service, safety]
    env_file: [*settings, secrets/safety.env]
    networks: [inside, outside] # for alerts' webhooks

  classroom:
    <<: *service
    command: [service, classroom]
    env_file: [*settings, secrets/classroom.env]

  knowledge:
    <<: *service
    command: [service, knowledge]
    env_file: [*settings, secrets/knowledge.env]
    environment:
      QDRANT_URL: http://qdrant:6333
    networks: [inside, vectors]
    mem_limit: 4g

  report:
    <<: *service
    command: [service, report]
    env_file: [*settings, secrets/report.env]
    environment:
      QIFA_HOST: 0.0.0.0
      QIFA_GRPC_PLAINTEXT: "true" # nginx ends TLS
    networks: [inside, front]

  quality:
    <<: *service
    command: [service, quality]
    env_file: [*settings, secrets/quality.env]

  tool-executor:
    <<: *service
    command: [service, tool-executor]
    env_file: [*settings, secrets/tool-executor.env]
    image: qifa-tool-executor:0.1.0
    build:
      <<: *build
      target: tool-executor
    environment:
      QIFA_SANDBOX_SLOTS: ${QIFA_SANDBOX_SLOTS:-4}
    volumes: [sandbox:/var/cache/qifa]
    networks: [inside, outside] # for connectors; a pupil's program has no network at all
    mem_limit: 4g
    # bubblewrap makes user namespaces, which the engine's own filters forbid. Each cell has a seccomp filter of its own.
    security_opt: [no-new-privileges:true, seccomp=unconfined, apparmor=unconfined, systempaths=unconfined]

  memory:
    <<: *service
    command: [service, memory]
    env_file: [*settings, secrets/memory.env]

  identity:
    <<: *service
    command: [service, identity]
    env_file: [*settings, secrets/identity.env]
    networks: [inside, outside] # for a school's directory

  inference-proxy:
    <<: *service
    command: [service, inference-proxy]
    env_file: [*settings, secrets/inference-proxy.env]
    networks: [inside, outside] # for replicas on other hosts

  nginx:
    <<: *confined
    image: ${NGINX_IMAGE:-nginx:1.28-alpine}
    user: 101:101
    entrypoint: [sh, /etc/qifa/nginx/serve]
    ports: ["${HTTP_PORT:-80}:8080", "${HTTPS_PORT:-443}:8443"]
    environment:
      HTTPS_PORT: ${HTTPS_PORT:-443}
      QIFA_GRPC_PORT: ${QIFA_GRPC_PORT:-}
    volumes: [./infra/nginx:/etc/qifa/nginx:ro, ./secrets/tls:/etc/qifa/tls:ro]
    networks: [front]
    mem_limit: 256m
    depends_on: [gateway]
    healthcheck:
      <<: *often
      test: [CMD, wget, -qO-, "http://127.0.0.1:8081/"]

  nats:
    <<: *confined
    image: ${NATS_IMAGE:-nats:2.11-alpine}
    command: [--config, /etc/qifa/nats.conf]
    volumes:
      - nats:/data
      - ./infra/docker/nats.conf:/etc/qifa/nats.conf:ro
      - ./secrets/nats-users.conf:/etc/qifa/nats-users.conf:ro
    networks: [inside]
    mem_limit: 1g
    healthcheck:
      <<: *often
      test: [CMD, wget, -qO-, "http://127.0.0.1:8222/healthz"]

  mongodb:
    <<: *confined
    image: ${MONGODB_IMAGE:-mongo:8.0}
    user: 999:999
    env_file: secrets/mongodb.env
    # The slow-query log would quote pupils' words. A backup reads one snapshot, which must outlast it.
    entrypoint:
      - sh
      - -c
      - >-
        umask 077 && printenv MEMBER_KEY >/tmp/key &&
        exec mongod --dbpath /data/db --bind_ip_all --replSet qifa --keyFile /tmp/key --wiredTigerCacheSizeGB 1.5
        --quiet --slowOpSampleRate 0 --setParameter minSnapshotHistoryWindowInSeconds=1800
        --setParameter shutdownTimeoutMillisForSignaledShutdown=0
    volumes: [mongodb:/data/db]
    networks: [inside]
    mem_limit: 4g
    stop_grace_period: 1m
    healthcheck:
      <<: *often
      test: [CMD, bash, -c, "exec 3<>/dev/tcp/127.0.0.1/27017"]

  # Runs once at each start, on MongoDB's own loopback, from which alone its first user can be made.
  mongodb-users:
    <<: *confined
    image: qifa:0.1.0
    pull_policy: never
    command: [secrets, grant, --initiate, "127.0.0.1:27017"]
    env_file: secrets/admin.env
    restart: "no"
    network_mode: service:mongodb
    mem_limit: 512m

  qdrant:
    <<: *confined
    image: ${QDRANT_IMAGE:-qdrant/qdrant:v1.18.0-unprivileged}
    environment:
      QDRANT__TELEMETRY_DISABLED: "true"
      QDRANT__STORAGE__SNAPSHOTS_PATH: /qdrant/storage/snapshots
      QDRANT_INIT_FILE_PATH: /tmp/initialised
    volumes: [qdrant:/qdrant/storage]
    networks: [vectors]
    mem_limit: 2g
    healthcheck:
      <<: *often
      test: [CMD, bash, -c, "exec 3<>/dev/tcp/127.0.0.1/6333"]

  # docker compose run --rm --user "$(id -u)" --volume "$PWD:/work" admin backup
  admin:
    <<: *confined
    profiles: [by-hand]
    image: qifa:0.1.0
    pull_policy: never
    env_file: [*settings, secrets/admin.env]
    working_dir: /work
    networks: [inside, outside]
    restart: "no"
    mem_limit: 1g

networks:
  inside: { internal: true }
  vectors: { internal: true }
  front: {}
  outside: {}

volumes:
  mongodb: {}
  nats: {}
  qdrant: {}
  sandbox: {} # precompiled headers and JVM archives
