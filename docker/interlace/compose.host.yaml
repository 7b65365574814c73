# Puts the server on a Linux machine's own network, so that players on the LAN find it in their list:
#   docker compose -f docker/interlace/compose.host.yaml up -d --build
services:
  server:
    extends:
      file: ../service.yaml
      service: server
    network_mode: host
    environment:
      INTERLACE_BIND:
      # Here the server sees each player's real address.
      INTERLACE_MAX_PER_ADDRESS: "${INTERLACE_MAX_PER_ADDRESS:-16}"
    security_opt:
      # Not spelled as in compose.yaml, so that Compose finds no duplicate when it is given both files.
      - no-new-privileges=true

volumes:
  interlace-data:
