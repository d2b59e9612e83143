{{- $policy := .Values.networkPolicy }}
{{- if $policy.enabled }}
{{- $pools := include "qifa.pools" . | fromYaml }}
{{- range $name, $service := include "qifa.services" . | fromYaml }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {{- include "qifa.metadata" (list $ $name) | nindent 2 }}
spec:
  podSelector:
    matchLabels: {{- include "qifa.selector" (list $ $name) | nindent 6 }}
  policyTypes: [Ingress, Egress]
  ingress:
    - from: {{ toJson $policy.monitoring }}
      ports: [{ port: metrics }]
    {{- range $portName, $_ := $service.ports }}
    - from: {{ toJson $policy.ingressFrom }}
      ports: [{ port: {{ $portName }} }]
    {{- end }}
  egress:
    - to:
        - namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: kube-system } }
      ports: [{ port: 53, protocol: UDP }, { port: 53, protocol: TCP }]
    - to: {{ toJson $policy.backing }}
      ports:
        - port: {{ $policy.ports.nats }}
        - port: {{ $policy.ports.mongodb }}
        {{- if eq $name "knowledge" }}
        - port: {{ $policy.ports.qdrant }}
        {{- end }}
    - to: {{ toJson $policy.monitoring }}
      ports: [{ port: {{ $policy.ports.traces }} }]
    {{- if eq $name "inference-proxy" }}
    {{- range $poolName, $_ := $pools }}
    - to:
        - podSelector:
            matchLabels: {{- include "qifa.selector" (list $ $poolName) | nindent 14 }}
      ports: [{ port: 8000 }]
    {{- end }}
    {{- end }}
    {{- range $service.egress }}
    - {{ toJson . }}
    {{- end }}
{{- end }}

{{- range $name, $_ := $pools }}
---
# Only the proxy can reach a replica, and a replica can reach nothing.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {{- include "qifa.metadata" (list $ $name) | nindent 2 }}
spec:
  podSelector:
    matchLabels: {{- include "qifa.selector" (list $ $name) | nindent 6 }}
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - podSelector:
            matchLabels: {{- include "qifa.selector" (list $ "inference-proxy") | nindent 14 }}
      ports: [{ port: 8000 }]
{{- end }}
{{- end }}
