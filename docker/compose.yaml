# docker compose -f docker/compose.yaml up -d --build
services:
  server:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    image: interlace-server
    restart: unless-stopped
    ports:
      - "${INTERLACE_PORT:-27464}:${INTERLACE_PORT:-27464}"
    volumes:
      - interlace-data:/data
    environment:
      INTERLACE_PORT: "${INTERLACE_PORT:-27464}"
      INTERLACE_NAME: "${INTERLACE_NAME:-Interlace}"
      # Behind a published port, every player can seem to come from one address.
      INTERLACE_MAX_PER_ADDRESS: "0"
      # These are passed on if they are set in the shell or in docker/.env.
      INTERLACE_PASSWORD:
      INTERLACE_ADMIN_PASSWORD:
      INTERLACE_HOST_ONLY:
      INTERLACE_PRESET:
      INTERLACE_RULES:
      INTERLACE_SEED:
      INTERLACE_BOTS:
      INTERLACE_MAX_PLAYERS:
      INTERLACE_COUNTDOWN:
      INTERLACE_TIMEOUT:
      INTERLACE_GRACE:
      INTERLACE_NO_DISCOVERY:
    read_only: true
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    logging:
      driver: local

volumes:
  interlace-data:
