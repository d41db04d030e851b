# From the project's root:  docker build -f deploy/Dockerfile -t rummikub .
# The base may be any Debian or Ubuntu whose python3 is 3.11 or later.
ARG BASE_IMAGE=debian:bookworm-slim

FROM ${BASE_IMAGE} AS runtime
RUN apt-get update \
 && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends python3 \
 && rm -rf /var/lib/apt/lists/* /var/cache/apt/* /var/log/apt

FROM runtime AS build
RUN apt-get update \
 && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
      gcc libc6-dev python3-dev python3-venv
WORKDIR /src
COPY tools/requirements/build.lock tools/requirements/run.lock requirements/
# A mirror and its authority (--secret id=ca,src=FILE) are optional, and stay in this stage.
ARG PIP_INDEX_URL
RUN --mount=type=secret,id=ca \
    if [ -s /run/secrets/ca ]; then export PIP_CERT=/run/secrets/ca; fi \
 && python3 -m venv /opt/build \
 && python3 -m venv --without-pip /opt/rummikub \
 && /opt/build/bin/pip install --quiet --no-compile --require-hashes -r requirements/build.lock \
 && /opt/build/bin/pip --python /opt/rummikub/bin/python install --quiet --require-hashes \
      -r requirements/run.lock
COPY . .
# The package falls back to plain Python when it cannot be compiled. The image must not.
RUN /opt/build/bin/pip wheel --quiet --no-index --no-deps --no-build-isolation --wheel-dir /dist . \
 && /opt/build/bin/pip --python /opt/rummikub/bin/python install --quiet --no-index /dist/*.whl \
 && /opt/rummikub/bin/python -I -c "from rummikub.engine.kernel import COMPILED; \
assert COMPILED, 'the kernel is not compiled'" \
 && install -m 755 deploy/healthcheck.py /opt/rummikub/bin/healthcheck

FROM runtime
LABEL org.opencontainers.image.title="rummikub" \
      org.opencontainers.image.description="A Rummikub rules service over REST and gRPC"
COPY --from=build /opt/rummikub /opt/rummikub
ENV PATH=/opt/rummikub/bin:/usr/bin:/bin \
    PYTHONDONTWRITEBYTECODE=1 \
    RUMMIKUB_HOST=0.0.0.0
# A number, so that Kubernetes can tell that it is not root.
USER 10001:10001
EXPOSE 8080 50051
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s CMD ["healthcheck"]
ENTRYPOINT ["rummikub"]
CMD ["serve"]
