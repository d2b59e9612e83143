{{- range $name, $pool := include "qifa.pools" . | fromYaml }}
{{- $self := list $ $name }}
---
# Headless, so that the inference proxy sees each replica and does the routing itself.
apiVersion: v1
kind: Service
metadata: {{- include "qifa.metadata" $self | nindent 2 }}
spec:
  clusterIP: None
  selector: {{- include "qifa.selector" $self | nindent 4 }}
  ports:
    - { name: http, port: 8000 }
---
apiVersion: apps/v1
kind: Deployment
metadata: {{- include "qifa.metadata" $self | nindent 2 }}
spec:
  replicas: {{ $pool.replicas }}
  progressDeadlineSeconds: {{ mul (add $pool.loadMinutes 5) 60 }}
  selector:
    matchLabels: {{- include "qifa.selector" $self | nindent 6 }}
  strategy:
    # There is no spare card for a new replica to start on.
    rollingUpdate: { maxUnavailable: 1, maxSurge: 0 }
  template:
    metadata:
      labels: {{- include "qifa.selector" $self | nindent 8 }}
    spec:
      {{- include "qifa.pod" $ | nindent 6 }}
      terminationGracePeriodSeconds: 90
      nodeSelector: {{ toJson $pool.nodeSelector }}
      tolerations: {{ toJson $pool.tolerations }}
      containers:
        - name: vllm
          image: {{ $pool.image }}
          # Arguments only: the image's entry point sets up CANN's environment.
          args:
            {{- $own := list "--max-num-seqs" $pool.slots "--tensor-parallel-size" $pool.cards }}
            {{- range concat (list "vllm" "serve" "/model" "--served-model-name" $name) $own $pool.arguments }}
            - {{ quote . }}
            {{- end }}
          env:
            - { name: HF_HUB_OFFLINE, value: "1" }
            - { name: VLLM_NO_USAGE_STATS, value: "1" }
          ports:
            - { name: http, containerPort: 8000 }
          startupProbe:
            httpGet: { path: /health, port: http }
            periodSeconds: 10
            failureThreshold: {{ mul $pool.loadMinutes 6 }}
          readinessProbe:
            httpGet: { path: /health, port: http }
            timeoutSeconds: 5
          livenessProbe:
            httpGet: { path: /health, port: http }
            timeoutSeconds: 10
            failureThreshold: 6
          resources:
            limits:
              {{ $pool.resourceName }}: {{ quote $pool.cards }}
              memory: {{ $pool.memory }}
          securityContext:
            allowPrivilegeEscalation: false
          volumeMounts:
            - { name: model, mountPath: /model, subPath: {{ quote $pool.path }}, readOnly: true }
            - { name: shared-memory, mountPath: /dev/shm }
      volumes:
        - name: model
          persistentVolumeClaim:
            claimName: {{ required (printf "%s needs a claim that holds its weights" $name) $pool.claim }}
            readOnly: true
        - { name: shared-memory, emptyDir: { medium: Memory, sizeLimit: 1Gi } }
{{- end }}
