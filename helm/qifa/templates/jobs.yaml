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

{{- with .Values.backup.restore }}
{{- $claim := required "backup.restore needs backup.claim" $.Values.backup.claim }}
---
apiVersion: batch/v1
kind: Job
metadata:
  {{- include "qifa.metadata" (list $ "restore") | nindent 2 }}
  annotations:
    # Never before an upgrade: the services must be stopped, and Helm may reuse this value.
    helm.sh/hook: pre-install
    helm.sh/hook-delete-policy: before-hook-creation
spec:
  backoffLimit: 0
  template:
    spec: {{- include "qifa.adminPod" (list $ (list "restore" "--replace" .) $claim) | nindent 6 }}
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
