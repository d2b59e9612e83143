{{- range $name, $service := include "qifa.services" . | fromYaml }}
{{- with $service.ports }}
---
apiVersion: v1
kind: Service
metadata: {{- include "qifa.metadata" (list $ $name) | nindent 2 }}
spec:
  selector: {{- include "qifa.selector" (list $ $name) | nindent 4 }}
  ports:
    {{- range $portName, $port := . }}
    - { name: {{ $portName }}, port: {{ $port }} }
    {{- end }}
{{- end }}
{{- end }}

{{- if .Values.ingress.host }}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  {{- include "qifa.metadata" (list $ "gateway") | nindent 2 }}
  annotations: {{ toJson .Values.ingress.annotations }}
spec:
  ingressClassName: {{ .Values.ingress.className }}
  tls:
    - hosts: [{{ quote .Values.ingress.host }}]
      secretName: {{ .Values.ingress.tlsSecret }}
  rules:
    - host: {{ quote .Values.ingress.host }}
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service: { name: {{ .Release.Name }}-gateway, port: { name: http } }
{{- end }}
