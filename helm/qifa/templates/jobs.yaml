{{- if .Values.grantUsers }}
---
apiVersion: batch/v1
kind: Job
metadata:
  {{- include "qifa.metadata" (list $ "grant-users") | nindent 2 }}
  annotations:
    helm.sh/hook: pre-install,pre-upgrade
    helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
spec:
  backoffLimit: 3
  template:
    spec: {{- include "qifa.adminPod" (list $ (list "secrets" "grant") "") | nindent 6 }}
{{- end }}

{{- if .Values.backup.claim }}
---
apiVersion: batch/v1
kind: CronJob
metadata: {{- include "qifa.metadata" (list $ "backup") | nindent 2 }}
spec:
  schedule: {{ quote .Values.backup.schedule }}
  timeZone: {{ .Values.backup.timeZone }}
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      backoffLimit: 2
      template:
        spec: {{- include "qifa.adminPod" (list $ (list "backup") .Values.backup.claim) | nindent 10 }}
{{- end }}
