global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: qifa
    # A name has an address for each container of that service.
    dns_sd_configs:
      - type: A
        port: 9464
        names:
          - gateway
          - strategy
          - safety
          - classroom
          - knowledge
          - report
          - quality
          - tool-executor
          - memory
          - identity
          - inference-proxy
    relabel_configs:
      - { source_labels: [__meta_dns_name], target_label: container }

  - job_name: site
    metrics_path: /probe
    params: { module: [site], target: ["https://nginx:8443/api/health"] }
    static_configs:
      - targets: [blackbox:9115]
