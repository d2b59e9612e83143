{{- range $name, $service := include "qifa.services" . | fromYaml }}
{{- $self := list $ $name }}
{{- $settings := dict }}
{{- if eq $name "inference-proxy" }}
  {{- range $poolName, $pool := include "qifa.pools" $ | fromYaml }}
    {{- $url := printf "dns+http://%s-%s.%s.svc:8000/v1" $.Release.Name $poolName $.Release.Namespace }}
    {{- $_ := set $settings (printf "%s_BASE_URL" $pool.setting) $url }}
    {{- $_ := set $settings (printf "%s_SLOTS" $pool.setting) $pool.slots }}
  {{- end }}
{{- end }}
{{- if and (eq $name "knowledge") $.Values.qdrantUrl }}
  {{- $_ := set $settings "QDRANT_URL" $.Values.qdrantUrl }}
{{- end }}
---
apiVersion: apps/v1
kind: Deployment
metadata: {{- include "qifa.metadata" $self | nindent 2 }}
spec:
  {{- if not $service.autoscaling.enabled }}
  replicas: {{ $service.replicas }}
  {{- end }}
  selector:
    matchLabels: {{- include "qifa.selector" $self | nindent 6 }}
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  template:
    metadata:
      labels: {{- include "qifa.selector" $self | nindent 8 }}
    spec:
      {{- include "qifa.pod" $ | nindent 6 }}
      {{- if $service.sandbox }}
      hostUsers: false
      {{- end }}
      securityContext: {{- include "qifa.user" $ | nindent 8 }}
      terminationGracePeriodSeconds: 45
      nodeSelector: {{ toJson $service.nodeSelector }}
      tolerations: {{ toJson $service.tolerations }}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {{- include "qifa.selector" $self | nindent 14 }}
      containers:
        - name: {{ $name }}
          image: {{ include "qifa.image" (list $ $service.image) }}
          args: [service, {{ $name }}]
          envFrom:
            - secretRef: { name: {{ $.Release.Name }}-{{ $name }} }
          {{- with mergeOverwrite $settings $.Values.settings $service.settings }}
          env:
            {{- range $setting, $value := . }}
            {{- /* Through JSON, since Helm would print a million as 1e+06. */}}
            - { name: {{ $setting }}, value: {{ kindIs "string" $value | ternary $value (toJson $value) | quote }} }
            {{- end }}
          {{- end }}
          ports:
            - { name: metrics, containerPort: 9464 }
            {{- range $portName, $port := $service.ports }}
            - { name: {{ $portName }}, containerPort: {{ $port }} }
            {{- end }}
          startupProbe:
            httpGet: { path: /live, port: metrics }
            periodSeconds: 2
            failureThreshold: 150
          livenessProbe:
            httpGet: { path: /live, port: metrics }
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: { path: /ready, port: metrics }
            timeoutSeconds: 5
          {{- if $service.ports }}
          # The ingress goes on sending requests for a moment after it is told of a pod's end.
          lifecycle:
            preStop: { sleep: { seconds: 5 } }
          {{- end }}
          resources: {{ toJson $service.resources }}
          securityContext:
            {{- include "qifa.confined" $ | nindent 12 }}
            {{- if $service.sandbox }}
            procMount: Unmasked
            seccompProfile: { type: Unconfined }
            appArmorProfile: { type: Unconfined }
            {{- end }}
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
            {{- if $service.sandbox }}
            - { name: cache, mountPath: /var/cache/qifa }
            {{- end }}
      volumes:
        - { name: tmp, emptyDir: { sizeLimit: 2Gi } }
        {{- if $service.sandbox }}
        - { name: cache, emptyDir: { sizeLimit: 4Gi } }
        {{- end }}
{{- end }}
