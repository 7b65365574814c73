# Puts the server on a Linux machine's own network, so that players on the LAN find it in their list:
#   docker compose -f docker/compose.yaml -f docker/compose.host.yaml up -d --build
# Docker then says that it discards the published port, which is not needed.
services:
  server:
    network_mode: host
    environment:
      # Here the server sees each player's real address.
      INTERLACE_MAX_PER_ADDRESS: "${INTERLACE_MAX_PER_ADDRESS:-16}"
