# Built in the folder that tools/release/build writes, which adds bin/ and rootfs/.

# With no shell, this is how to make an empty folder.
FROM scratch AS empty
WORKDIR /empty

FROM scratch
ARG TARGETARCH

COPY --chmod=755 rootfs/ /
COPY --chmod=755 bin/${TARGETARCH}/ /usr/bin/
# A new volume takes its owner from the folder that it covers.
COPY --from=empty --chown=1000:1000 /empty /data
COPY --from=empty --chown=1000:1000 /empty /config

# The first user of most hosts, who can then edit a mounted /config.
USER 1000:1000
ENV IRIS_LISTEN=0.0.0.0:8099 \
    IRIS_DATA_DIR=/data \
    IRIS_CONFIG_DIR=/config
EXPOSE 8099

HEALTHCHECK --start-period=60s --timeout=10s CMD ["/usr/bin/iris-narrator", "health"]
ENTRYPOINT ["/usr/bin/iris-narrator"]
