{{- $services := include "qifa.services" . | fromYaml }}
{{- range $name, $service := $services }}
{{- if $service.autoscaling.enabled }}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {{- include "qifa.metadata" (list $ $name) | nindent 2 }}
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: {{ $.Release.Name }}-{{ $name }} }
  minReplicas: {{ $service.replicas }}
  maxReplicas: {{ max $service.replicas $service.autoscaling.maxReplicas }}
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: Utilization, averageUtilization: {{ $service.autoscaling.cpuPercent }} }
  behavior:
    # Longer than the break between two lessons.
    scaleDown: { stabilizationWindowSeconds: 1200 }
{{- end }}
{{- end }}

{{- range $name := concat (keys $services) (include "qifa.pools" . | fromYaml | keys) | sortAlpha }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {{- include "qifa.metadata" (list $ $name) | nindent 2 }}
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {{- include "qifa.selector" (list $ $name) | nindent 6 }}
{{- end }}
