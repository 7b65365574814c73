# For a server whose data is in the project called docker. A new one uses interlace/compose.yaml.
services:
  server:
    extends:
      file: interlace/compose.yaml
      service: server

volumes:
  interlace-data:
