apiVersion: apps/v1
kind: Deployment
metadata:
  name: rummikub-gateway
  labels: &labels
    app.kubernetes.io/name: rummikub
    app.kubernetes.io/component: gateway
spec:
  # No `replicas`: the autoscaler owns it, and each apply would reset it.
  selector:
    matchLabels: *labels
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 25%}
  template:
    metadata:
      labels: *labels
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "9090"
    spec:
      automountServiceAccountToken: false
      # A Service named rummikub would otherwise set RUMMIKUB_PORT to a URL.
      enableServiceLinks: false
      # The drain, and then 20 seconds for the calls in flight.
      terminationGracePeriodSeconds: 35
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: *labels
      containers:
        - name: gateway
          image: rummikub
          args: [gateway]
          # The later source wins, so the Secret can override the settings in kustomization.yaml.
          envFrom:
            - configMapRef: {name: rummikub-gateway}
            - secretRef: {name: rummikub, optional: true}
          ports:
            - {name: http, containerPort: 8080}
            - {name: metrics, containerPort: 9090}
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 1
            failureThreshold: 60
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 10
            timeoutSeconds: 5
          resources:
            requests: {cpu: 500m, memory: 256Mi}
            limits: {cpu: "2", memory: 1Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
---
apiVersion: v1
kind: Service
metadata:
  name: rummikub-gateway
  labels: &labels
    app.kubernetes.io/name: rummikub
    app.kubernetes.io/component: gateway
spec:
  selector: *labels
  ports:
    - {name: http, port: 8080, targetPort: http, appProtocol: http}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: rummikub-gateway
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: rummikub-gateway}
  minReplicas: 2
  maxReplicas: 20
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 80}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: rummikub-gateway
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/name: rummikub
      app.kubernetes.io/component: gateway
