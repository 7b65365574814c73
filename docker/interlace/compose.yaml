# docker compose -f docker/interlace/compose.yaml up -d --build
# The folder gives the project its name, since Compose 1.29 refuses a file that has `name`.
services:
  server:
    extends:
      file: ../service.yaml
      service: server
    ports:
      # IPv4 alone: Docker would relay IPv6 from an address of its own, and strangers would pass for local.
      - "0.0.0.0:${INTERLACE_PORT:-27464}:${INTERLACE_PORT:-27464}"
    environment:
      # Behind a published port, every player can seem to come from one address.
      INTERLACE_MAX_PER_ADDRESS: "${INTERLACE_MAX_PER_ADDRESS:-0}"
    security_opt:
      - no-new-privileges:true

volumes:
  interlace-data:
