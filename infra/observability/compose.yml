# docker compose -f docker-compose.yml -f infra/observability/compose.yml up -d
# The three consoles listen on the host's loopback alone: reach them through SSH.

x-watcher: &watcher
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]
  logging: { driver: local }
  mem_limit: 1g

x-traced: &traced
  environment:
    OTEL_EXPORTER_OTLP_ENDPOINT: http://collector:4318

services:
  gateway: *traced
  strategy: *traced
  safety: *traced
  classroom: *traced
  knowledge: *traced
  report: *traced
  quality: *traced
  tool-executor: *traced
  memory: *traced
  identity: *traced
  inference-proxy: *traced

  collector:
    <<: *watcher
    image: ${COLLECTOR_IMAGE:-otel/opentelemetry-collector:0.135.0}
    command: [--config, /etc/qifa/collector.yml]
    volumes: [./infra/observability/collector.yml:/etc/qifa/collector.yml:ro]
    networks: [inside, consoles]

  jaeger:
    <<: *watcher
    image: ${JAEGER_IMAGE:-jaegertracing/jaeger:2.10.0}
    ports: ["127.0.0.1:16686:16686"]
    networks: [consoles]
    mem_limit: 2g

  # Sees the site as a browser does, which is how the certificate's expiry is known.
  blackbox:
    <<: *watcher
    image: ${BLACKBOX_IMAGE:-prom/blackbox-exporter:v0.27.0}
    command: [--config.file=/etc/qifa/blackbox.yml]
    user: 65534:65534
    volumes: [./infra/observability/blackbox.yml:/etc/qifa/blackbox.yml:ro]
    networks: [front, consoles]

  prometheus:
    <<: *watcher
    image: ${PROMETHEUS_IMAGE:-prom/prometheus:v3.5.0}
    command:
      [--config.file=/etc/qifa/prometheus.yml, --storage.tsdb.path=/prometheus, --storage.tsdb.retention.time=90d]
    volumes: [./infra/observability:/etc/qifa:ro, prometheus:/prometheus]
    ports: ["127.0.0.1:9090:9090"]
    networks: [inside, consoles]

  grafana:
    <<: *watcher
    image: ${GRAFANA_IMAGE:-grafana/grafana:12.1.1}
    env_file: secrets/grafana.env
    environment:
      GF_ANALYTICS_REPORTING_ENABLED: "false"
      GF_ANALYTICS_CHECK_FOR_UPDATES: "false"
      GF_ANALYTICS_CHECK_FOR_PLUGIN_UPDATES: "false"
      GF_NEWS_NEWS_FEED_ENABLED: "false"
      GF_PLUGINS_PREINSTALL_DISABLED: "true"
      GF_PLUGINS_PUBLIC_KEY_RETRIEVAL_DISABLED: "true"
      GF_SECURITY_DISABLE_GRAVATAR: "true"
    volumes:
      - grafana:/var/lib/grafana
      - ./infra/observability/grafana/sources.yml:/etc/grafana/provisioning/datasources/qifa.yml:ro
      - ./infra/observability/grafana/dashboards.yml:/etc/grafana/provisioning/dashboards/qifa.yml:ro
      - ./infra/observability/grafana/dashboard.json:/etc/qifa/dashboard.json:ro
    ports: ["127.0.0.1:3000:3000"]
    networks: [consoles]

networks:
  consoles: {}

volumes:
  grafana: {}
  prometheus: {}
