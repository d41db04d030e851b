apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: rummikub
resources:
  - namespace.yaml
  - engine.yaml
  - gateway.yaml
  - network-policy.yaml
configMapGenerator:
  - name: rummikub-engine
    literals:
      - RUMMIKUB_WORKERS=1
      - RUMMIKUB_SEARCH_WORKERS=1
      - RUMMIKUB_METRICS_PORT=9090
      - RUMMIKUB_DRAIN_SECONDS=5
  - name: rummikub-gateway
    literals:
      - RUMMIKUB_ENGINE=dns:///rummikub-engine:50051
      - RUMMIKUB_WORKERS=1
      - RUMMIKUB_METRICS_PORT=9090
      - RUMMIKUB_DRAIN_SECONDS=5
images:
  - name: rummikub
    # Where you pushed the image.
    newName: rummikub
    newTag: 0.2.0
