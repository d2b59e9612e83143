# The image of the Docker sandbox: compilers and the harness, nothing else.
# docker build -f infra/docker/sandbox.Dockerfile -t qifa-sandbox services/tool-executor/harness
ARG BASE=debian:bookworm-slim
FROM ${BASE}

RUN mkdir -p /usr/share/man/man1 \
 && apt-get update \
 && apt-get install --yes --no-install-recommends python3 g++ openjdk-17-jdk-headless \
 && rm -rf /var/lib/apt/lists/* \
 && install --directory --owner=65534 --group=65534 /shelf

COPY . /qifa
RUN chmod -R a+rX /qifa
USER 65534:65534
