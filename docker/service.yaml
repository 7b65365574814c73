# What compose.yaml and compose.host.yaml share. It is a file apart because Compose cannot take an inherited
# `ports` away, and its version 1 refuses them together with host networking.
services:
  server:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    image: interlace-server
    restart: unless-stopped
    volumes:
      - interlace-data:/data
      - ./secrets:/secrets:ro,z
    environment:
      INTERLACE_PORT: "${INTERLACE_PORT:-27464}"
      INTERLACE_NAME: "${INTERLACE_NAME:-Interlace}"
      # These are passed on if they are set in the shell or in the .env beside the compose file.
      INTERLACE_NO_DISCOVERY:
      INTERLACE_NO_WEB:
      INTERLACE_PUBLIC_URL:
      INTERLACE_TRUSTED_PROXY:
      INTERLACE_PASSWORD:
      INTERLACE_PASSWORD_FILE:
      INTERLACE_OPEN:
      INTERLACE_ADMIN_PASSWORD:
      INTERLACE_ADMIN_PASSWORD_FILE:
      INTERLACE_HOST_ONLY:
      INTERLACE_PRESET:
      INTERLACE_RULES:
      INTERLACE_STAGE:
      INTERLACE_SEED:
      INTERLACE_BOTS:
      INTERLACE_MAX_PLAYERS:
      INTERLACE_TABLES:
      INTERLACE_NAMES:
      INTERLACE_AUTO_NEXT:
      INTERLACE_MAX_ROOMS:
      INTERLACE_ROOM_PREFIX:
      INTERLACE_COUNTDOWN:
      INTERLACE_CUP:
      INTERLACE_CUP_MIX:
      INTERLACE_TIMEOUT:
      INTERLACE_GRACE:
      INTERLACE_REPLAY_LIMIT:
    read_only: true
    cap_drop:
      - ALL
    logging:
      driver: local
