{{/* Takes (list $ component). */}}
{{- define "qifa.selector" -}}
app.kubernetes.io/name: qifa
app.kubernetes.io/instance: {{ (first .).Release.Name }}
app.kubernetes.io/component: {{ last . }}
{{- end }}

{{/* Takes (list $ component). */}}
{{- define "qifa.metadata" -}}
name: {{ (first .).Release.Name }}-{{ last . }}
labels:
  {{- include "qifa.selector" . | nindent 2 }}
  app.kubernetes.io/version: {{ (first .).Chart.AppVersion | quote }}
{{- end }}

{{/* Takes (list $ name). */}}
{{- define "qifa.image" -}}
{{- $root := first . -}}
{{ with $root.Values.image.registry }}{{ . }}/{{ end }}{{ last . }}:{{ $root.Values.image.tag | default $root.Chart.AppVersion }}
{{- end }}

{{/* Every service with the defaults filled in, as YAML. */}}
{{- define "qifa.services" -}}
{{- range $name, $own := .Values.services }}
{{ $name }}: {{ mergeOverwrite (deepCopy $.Values.defaults) (deepCopy $own) | toJson }}
{{- end }}
{{- end }}

{{/* The same for the vLLM pools that have replicas. */}}
{{- define "qifa.pools" -}}
{{- range $name, $own := .Values.vllm.pools }}
{{- $pool := mergeOverwrite (deepCopy $.Values.vllm.defaults) (deepCopy $own) }}
{{- if $pool.replicas }}
vllm-{{ $name }}: {{ toJson $pool }}
{{- end }}
{{- end }}
{{- end }}

{{- define "qifa.pod" -}}
automountServiceAccountToken: false
# A Service named qifa-proxy would otherwise set QIFA_PROXY_PORT.
enableServiceLinks: false
imagePullSecrets: {{ toJson .Values.image.pullSecrets }}
{{- end }}

{{- define "qifa.user" -}}
runAsNonRoot: true
runAsUser: 10001
runAsGroup: 10001
fsGroup: 10001
seccompProfile: { type: RuntimeDefault }
{{- end }}

{{- define "qifa.confined" -}}
allowPrivilegeEscalation: false
readOnlyRootFilesystem: true
capabilities: { drop: [ALL] }
{{- end }}

{{/* A pod that runs one command as MongoDB's administrator. Takes (list $ arguments claim). */}}
{{- define "qifa.adminPod" -}}
{{- $root := first . -}}
{{ include "qifa.pod" $root }}
restartPolicy: Never
securityContext: {{- include "qifa.user" $root | nindent 2 }}
containers:
  - name: admin
    image: {{ include "qifa.image" (list $root "qifa") }}
    args: {{ index . 1 | toJson }}
    workingDir: /work
    envFrom:
      - secretRef: { name: {{ $root.Release.Name }}-admin }
    securityContext: {{- include "qifa.confined" $root | nindent 6 }}
    resources:
      requests: { cpu: 100m, memory: 256Mi }
      limits: { memory: 1Gi }
    volumeMounts:
      - { name: work, mountPath: /work }
volumes:
  - name: work
    {{- with last . }}
    persistentVolumeClaim: { claimName: {{ quote . }} }
    {{- else }}
    emptyDir: {}
    {{- end }}
{{- end }}
