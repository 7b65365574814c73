# The server alone. From the top of the tree: docker build -f docker/Dockerfile -t interlace-server .
ARG BASE=debian:bookworm-slim

FROM ${BASE} AS build
WORKDIR /src
COPY scripts/lib/packages.txt scripts/lib/
RUN apt-get -q update \
 && sed -n 's/^server://p' scripts/lib/packages.txt \
  | DEBIAN_FRONTEND=noninteractive xargs apt-get -q -y --no-install-recommends install
COPY . .
# The libraries are copied, because their packages have other names in each release of the base.
RUN cmake --preset server \
 && cmake --build --preset server --parallel "$(nproc)" \
 && install -D --strip build-server/bin/interlace-server /out/bin/interlace-server \
 && install -D -m 644 /usr/share/doc/fonts-league-spartan/copyright /out/share/doc/league-spartan.txt \
 && ldd /out/bin/interlace-server | awk '/libfmt|libspdlog|libutf8proc/ { print $3 }' | xargs -r install -D -m 644 -t /out/lib

FROM ${BASE}
COPY --from=build /out/ /usr/local/
RUN ldconfig && install -d -o 10001 -g 10001 /data
USER 10001:10001
ENV INTERLACE_DATA_DIR=/data
VOLUME /data
EXPOSE 27464/tcp 27464/udp
HEALTHCHECK --interval=30s --timeout=12s --start-period=5s CMD ["interlace-server", "status"]
ENTRYPOINT ["interlace-server"]
