# Each rule is quiet while all is well, and then fires.
rule_files: [alerts.yml]

tests:
  - name: first sentences slow down
    interval: 1m
    input_series:
      - { series: 'qifa_first_sentence_seconds_bucket{le="4"}', values: 0+10x15 155+5x20 }
      - { series: 'qifa_first_sentence_seconds_bucket{le="6"}', values: 0+10x36 }
      - { series: 'qifa_first_sentence_seconds_bucket{le="+Inf"}', values: 0+10x36 }
    alert_rule_test:
      - { alertname: FirstSentenceSlow, eval_time: 15m, exp_alerts: [] }
      - alertname: FirstSentenceSlow
        eval_time: 30m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations: { summary: "One pupil in twenty waits over 4 s for a first sentence." }

  - name: replies slow down
    interval: 1m
    input_series:
      - { series: 'qifa_reply_seconds_bucket{le="15"}', values: 0+10x15 155+5x20 }
      - { series: 'qifa_reply_seconds_bucket{le="30"}', values: 0+10x36 }
      - { series: 'qifa_reply_seconds_bucket{le="+Inf"}', values: 0+10x36 }
    alert_rule_test:
      - { alertname: ReplySlow, eval_time: 15m, exp_alerts: [] }
      - alertname: ReplySlow
        eval_time: 30m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations: { summary: "One reply in twenty takes over 15 s." }

  - name: an urgent incident waits, beside an older routine one
    interval: 1m
    input_series:
      - { series: 'qifa_incident_waiting_seconds{level="escalate"}', values: 0+60x20 }
      - { series: 'qifa_incident_waiting_seconds{level="caution"}', values: 9000+60x20 }
    alert_rule_test:
      - { alertname: IncidentUnacknowledged, eval_time: 9m, exp_alerts: [] }
      - alertname: IncidentUnacknowledged
        eval_time: 11m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations: { summary: "A pupil may be at risk, and for ten minutes no adult has acknowledged it." }

  - name: a replica loads, serves and fails
    interval: 1m
    input_series:
      - { series: 'qifa_replica_up{pool="chat",replica="a"}', values: 0+0x4 1+0x5 0+0x10 }
    alert_rule_test:
      - { alertname: ReplicaDown, eval_time: 5m, exp_alerts: [] }
      - alertname: ReplicaDown
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: warning, pool: chat, replica: a }
            exp_annotations: { summary: "Replica a is not answering." }

  - name: a replica leaves DNS
    interval: 1m
    input_series:
      - { series: 'qifa_replica_up{pool="chat",replica="a"}', values: 1+0x60 }
      - { series: 'qifa_replica_up{pool="chat",replica="b"}', values: 1+0x40 stale }
    alert_rule_test:
      - { alertname: ReplicaGone, eval_time: 40m, exp_alerts: [] }
      - alertname: ReplicaGone
        eval_time: 50m
        exp_alerts:
          - exp_labels: { severity: warning, pool: chat }
            exp_annotations: { summary: "The chat pool has fewer replicas than half an hour ago." }

  - name: drafts begin to fail
    interval: 1m
    input_series:
      - { series: 'qifa_replies_total{draft="written"}', values: 0+10x40 }
      - { series: 'qifa_replies_total{draft="failed"}', values: 0+1x15 25+10x25 }
    alert_rule_test:
      - { alertname: DraftsFailing, eval_time: 15m, exp_alerts: [] }
      - alertname: DraftsFailing
        eval_time: 40m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations: { summary: "Over 30% of replies fall back on prepared words." }

  - name: a consumer falls behind
    interval: 1m
    input_series:
      - { series: 'qifa_consumer_lag{consumer="c"}', values: 0+100x30 }
    alert_rule_test:
      - { alertname: ConsumerBehind, eval_time: 15m, exp_alerts: [] }
      - alertname: ConsumerBehind
        eval_time: 25m
        exp_alerts:
          - exp_labels: { severity: warning, consumer: c }
            exp_annotations: { summary: "c is over 1,000 events behind." }

  - name: the site stops answering
    interval: 1m
    input_series:
      - { series: 'probe_success{job="site"}', values: 1+0x5 0+0x5 }
    alert_rule_test:
      - { alertname: SiteDown, eval_time: 6m, exp_alerts: [] }
      - alertname: SiteDown
        eval_time: 10m
        exp_alerts:
          - exp_labels: { severity: critical, job: site }
            exp_annotations: { summary: "The site cannot serve a turn." }

  - name: the certificate comes within three weeks of its end
    interval: 1m
    input_series:
      - { series: "probe_ssl_earliest_cert_expiry", values: 1815000+0x20 }
    alert_rule_test:
      - { alertname: CertificateExpiring, eval_time: 5m, exp_alerts: [] }
      - alertname: CertificateExpiring
        eval_time: 15m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations: { summary: "The site's certificate expires within three weeks." }
