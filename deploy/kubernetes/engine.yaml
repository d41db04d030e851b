apiVersion: apps/v1
kind: Deployment
metadata:
  name: rummikub-engine
  labels: &labels
    app.kubernetes.io/name: rummikub
    app.kubernetes.io/component: engine
spec:
  # No `replicas`: the autoscaler owns it, and each apply would reset it.
  selector:
    matchLabels: *labels
  # Gateways must find a new engine in DNS, which is cached for 30 seconds, before an old one goes.
  minReadySeconds: 35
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
        - name: engine
          image: rummikub
          args: [engine]
          # The later source wins, so the Secret can override the settings in kustomization.yaml.
          envFrom:
            - configMapRef: {name: rummikub-engine}
            - secretRef: {name: rummikub, optional: true}
          ports:
            - {name: grpc, containerPort: 50051}
            - {name: metrics, containerPort: 9090}
          startupProbe:
            grpc: {port: 50051}
            periodSeconds: 1
            failureThreshold: 60
          readinessProbe:
            grpc: {port: 50051}
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            grpc: {port: 50051}
            periodSeconds: 10
            timeoutSeconds: 5
          resources:
            requests: {cpu: 500m, memory: 256Mi}
            # A core for verdicts and one for hints, so that hints never get verdicts throttled.
            limits: {cpu: "2", memory: 1Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
---
apiVersion: v1
kind: Service
metadata:
  name: rummikub-engine
  labels: &labels
    app.kubernetes.io/name: rummikub
    app.kubernetes.io/component: engine
spec:
  # Headless, so that clients see every pod and balance each call. Behind a cluster IP a gRPC
  # connection would stay with one pod.
  clusterIP: None
  selector: *labels
  ports:
    - {name: grpc, port: 50051, targetPort: grpc, appProtocol: grpc}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: rummikub-engine
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: rummikub-engine}
  minReplicas: 3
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
  name: rummikub-engine
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/name: rummikub
      app.kubernetes.io/component: engine
