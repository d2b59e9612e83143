{{- if .Values.monitoring.podMonitor }}
---
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata: {{- include "qifa.metadata" (list $ "metrics") | nindent 2 }}
spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: qifa
      app.kubernetes.io/instance: {{ .Release.Name }}
  podMetricsEndpoints:
    - port: metrics
{{- end }}

{{- with .Values.monitoring.rules }}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata: {{- include "qifa.metadata" (list $ "alerts") | nindent 2 }}
spec: {{- nindent 2 . }}
{{- end }}
