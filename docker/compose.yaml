# docker compose -f docker/compose.yaml up -d --build
services:
  server:
    extends:
      file: service.yaml
      service: server
    ports:
      - "${INTERLACE_PORT:-27464}:${INTERLACE_PORT:-27464}"
    environment:
      # Behind a published port, every player can seem to come from one address.
      INTERLACE_MAX_PER_ADDRESS: "${INTERLACE_MAX_PER_ADDRESS:-0}"
    security_opt:
      - no-new-privileges:true

volumes:
  interlace-data:
