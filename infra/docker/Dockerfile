# docker build -f infra/docker/Dockerfile --target qifa -t qifa .
# docker build -f infra/docker/Dockerfile --target tool-executor -t qifa-tool-executor .
# Nothing here names an architecture: it builds for amd64 or arm64, whichever the host or --platform says.

# Any Debian 12 image with Node.js 20.19 or newer.
ARG BASE=node:24-bookworm-slim

FROM ${BASE} AS sympy
RUN apt-get update \
 && apt-get install --yes --no-install-recommends ca-certificates python3-venv \
 && python3 -m venv /opt/sympy \
 && /opt/sympy/bin/pip install --no-cache-dir sympy==1.14.0

FROM ${BASE} AS compilers
RUN mkdir -p /usr/share/man/man1 \
 && apt-get update \
 && apt-get install --yes --no-install-recommends bubblewrap python3 g++ openjdk-17-jdk-headless \
 && rm -rf /var/lib/apt/lists/*
COPY --from=sympy /opt/sympy /opt/sympy

FROM ${BASE} AS build
WORKDIR /opt/qifa
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts --no-audit --no-fund

# Every service but one.
FROM ${BASE} AS qifa
COPY --from=build /opt/qifa /opt/qifa
ENV NODE_ENV=production HOME=/tmp QIFA_HOST=0.0.0.0 QIFA_METRICS_HOST=0.0.0.0 QIFA_METRICS_PORT=9464
USER 10001:10001
WORKDIR /tmp
ENTRYPOINT ["node", "/opt/qifa/infra/bin/qifa.js"]

# The one that runs SymPy and pupils' programs.
FROM compilers AS tool-executor
COPY --from=build /opt/qifa /opt/qifa
RUN install --directory --owner=10001 --group=10001 /var/cache/qifa
ENV NODE_ENV=production HOME=/tmp QIFA_METRICS_HOST=0.0.0.0 QIFA_METRICS_PORT=9464 \
    QIFA_PYTHON=/opt/sympy/bin/python3 QIFA_BWRAP=/usr/bin/bwrap QIFA_CACHE_DIR=/var/cache/qifa
USER 10001:10001
WORKDIR /tmp
ENTRYPOINT ["node", "/opt/qifa/infra/bin/qifa.js"]
