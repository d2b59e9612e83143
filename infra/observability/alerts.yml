groups:
  - name: qifa
    rules:
      - alert: FirstSentenceSlow
        expr: histogram_quantile(0.95, sum by (le) (rate(qifa_first_sentence_seconds_bucket[5m]))) > 4
        for: 5m
        labels: { severity: warning }
        annotations: { summary: "One pupil in twenty waits over 4 s for a first sentence." }

      - alert: ReplySlow
        expr: histogram_quantile(0.95, sum by (le) (rate(qifa_reply_seconds_bucket[5m]))) > 15
        for: 5m
        labels: { severity: warning }
        annotations: { summary: "One reply in twenty takes over 15 s." }

      - alert: IncidentUnacknowledged
        expr: max(qifa_incident_waiting_seconds{level="escalate"}) > 600
        labels: { severity: critical }
        annotations: { summary: "A pupil may be at risk, and for ten minutes no adult has acknowledged it." }

      - alert: ReplicaDown
        expr: max by (pool, replica) (qifa_replica_up) == 0
        # A replica takes up to five minutes to load.
        for: 6m
        labels: { severity: warning }
        annotations: { summary: "Replica {{ $labels.replica }} is not answering." }

      # A replica that is found through DNS leaves the list when it dies, and so cannot be reported as down.
      - alert: ReplicaGone
        expr: |
          count by (pool) (max by (pool, replica) (qifa_replica_up offset 30m))
          unless on (pool) (
            count by (pool) (max by (pool, replica) (qifa_replica_up))
            >= count by (pool) (max by (pool, replica) (qifa_replica_up offset 30m))
          )
        for: 6m
        labels: { severity: warning }
        annotations: { summary: "The {{ $labels.pool }} pool has fewer replicas than half an hour ago." }

      - alert: DraftsFailing
        expr: sum(rate(qifa_replies_total{draft=~"rejected|failed"}[10m])) / sum(rate(qifa_replies_total[10m])) > 0.3
        for: 10m
        labels: { severity: warning }
        annotations: { summary: "Over 30% of replies fall back on prepared words." }

      - alert: ConsumerBehind
        expr: max by (consumer) (qifa_consumer_lag) > 1000
        for: 10m
        labels: { severity: warning }
        annotations: { summary: "{{ $labels.consumer }} is over 1,000 events behind." }

      - alert: SiteDown
        expr: probe_success{job="site"} == 0
        for: 2m
        labels: { severity: critical }
        annotations: { summary: "The site cannot serve a turn." }

      - alert: CertificateExpiring
        expr: (probe_ssl_earliest_cert_expiry or certmanager_certificate_expiration_timestamp_seconds) - time() < 21 * 86400
        labels: { severity: warning }
        annotations: { summary: "The site's certificate expires within three weeks." }
