# docker compose -f docker-compose.yml -f infra/docker/without-qdrant.yml up -d
# Each knowledge container keeps the vector index in its own memory.

services:
  knowledge:
    environment:
      QDRANT_URL: ""

  qdrant:
    profiles: [unused]
