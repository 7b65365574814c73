# For a server whose data is in the project called docker. A new one uses interlace/compose.host.yaml.
services:
  server:
    extends:
      file: interlace/compose.host.yaml
      service: server

volumes:
  interlace-data:
