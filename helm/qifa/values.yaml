image:
  # Such as registry.district.lan/qifa. It holds the images `qifa` and `qifa-tool-executor`.
  registry: ""
  # The chart's appVersion, if empty.
  tag: ""
  pullSecrets: []

# For every service: any name in docs/settings.md. Credentials come from the Secret <release>-<service> instead.
settings: {}

# Each entry under `services` is laid over these.
defaults:
  image: qifa
  # The autoscaler's least, or the fixed number without one.
  replicas: 2
  autoscaling: { enabled: true, maxReplicas: 6, cpuPercent: 70 }
  resources:
    requests: { cpu: 250m, memory: 256Mi }
    limits: { memory: 1Gi }
  settings: {}
  # Named ports that get a Service, and that `networkPolicy.ingressFrom` may reach.
  ports: {}
  # NetworkPolicy rules for whatever else it may call, such as a webhook for safety or a directory for identity.
  egress: []
  nodeSelector: {}
  tolerations: []

services:
  gateway:
    ports: { http: 8080 }
    settings: { QIFA_TRUSTED_PROXIES: uniquelocal }
  strategy:
    autoscaling: { maxReplicas: 10 }
  safety: {}
  classroom: {}
  knowledge:
    resources:
      limits: { memory: 4Gi }
  report: {}
  quality: {}
  tool-executor:
    image: qifa-tool-executor
    # Lets bubblewrap make namespaces, inside a user namespace of the pod's own. No socket, no privileged container.
    sandbox: true
    settings: { QIFA_SANDBOX_SLOTS: 4 }
    autoscaling: { maxReplicas: 10 }
    resources:
      requests: { cpu: "2", memory: 2Gi }
      limits: { memory: 4Gi }
  memory: {}
  identity: {}
  inference-proxy:
    # Instances divide each replica's slots among them, so there must be at most half as many as it has slots.
    autoscaling: { maxReplicas: 4 }

# Such as http://qdrant:6333. If empty, each knowledge pod keeps an index of its own.
qdrantUrl: ""

# Creates each service's MongoDB user before an install or upgrade, with the Secret <release>-admin.
grantUsers: true

backup:
  # An existing PersistentVolumeClaim. If empty, no backup is made.
  claim: ""
  schedule: "0 2 * * *"
  timeZone: Asia/Shanghai
  # A file on that claim, which `helm install` puts in place of all data. Give it with --set, never in a values file.
  restore: ""

ingress:
  # If empty, there is no Ingress.
  host: ""
  className: nginx
  tlsSecret: qifa-tls
  annotations:
    nginx.ingress.kubernetes.io/proxy-buffering: "off"
    nginx.ingress.kubernetes.io/proxy-request-buffering: "off"
    nginx.ingress.kubernetes.io/proxy-read-timeout: "600"
    nginx.ingress.kubernetes.io/proxy-body-size: "0"

vllm:
  defaults:
    image: quay.io/ascend/vllm-ascend:v0.23.0
    replicas: 0
    # An existing claim that every replica can mount, and the weights' folder in it.
    claim: ""
    path: ""
    # huawei.com/ascend-1980 on Huawei Cloud.
    resourceName: huawei.com/Ascend910
    cards: 1
    slots: 10
    memory: 96Gi
    loadMinutes: 20
    arguments: [--quantization, ascend, --max-model-len, "8192", --enable-prefix-caching]
    nodeSelector: {}
    tolerations: []
  # Each is laid over the defaults, and exists once it has replicas. `setting` begins the names that the proxy reads.
  pools:
    chat: { setting: MODEL }
    safety: { setting: SAFETY_MODEL }
    embedding: { setting: EMBEDDING, arguments: [--runner, pooling] }

networkPolicy:
  enabled: true
  ingressFrom:
    - namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: ingress-nginx } }
  # Where Prometheus and the OpenTelemetry Collector are.
  monitoring:
    - namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: monitoring } }
  # Where NATS, MongoDB and Qdrant are: by default, in this namespace. Use an ipBlock for servers outside.
  backing:
    - podSelector: {}
  ports: { nats: 4222, mongodb: 27017, qdrant: 6333, traces: 4318 }

# Both need the Prometheus operator.
monitoring:
  podMonitor: false
  # --set-file monitoring.rules=infra/observability/alerts.yml
  rules: ""
