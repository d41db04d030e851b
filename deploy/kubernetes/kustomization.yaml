apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: rummikub
resources:
  - namespace.yaml
  - engine.yaml
  - gateway.yaml
  - network-policy.yaml
images:
  - name: rummikub
    # Where you pushed the image.
    newName: rummikub
    newTag: 0.2.0
